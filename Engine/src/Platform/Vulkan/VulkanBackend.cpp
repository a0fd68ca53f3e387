#define FACET_NO_VULKAN
#include "Platform/Disabled/DisabledBackends.cpp"
