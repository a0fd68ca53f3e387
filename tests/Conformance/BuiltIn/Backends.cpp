#include "Conformance/BackendsUnderTest.h"

#include <Facet/Platform/Backends.h>

namespace Facet::Testing {

std::vector<Backend> GetBackendsUnderTest() {
    return {
#ifdef FACET_TEST_OPENGL
        OpenGLBackend(),
#endif
#ifdef FACET_TEST_VULKAN
        VulkanBackend(),
#endif
    };
}

} // namespace Facet::Testing
