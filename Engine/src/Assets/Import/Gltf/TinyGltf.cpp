#ifndef __clang_analyzer__ // Its findings inside tinygltf are not ours to mend.
#include <nlohmann/json.hpp>
#define TINYGLTF_IMPLEMENTATION
#endif
#include "Assets/Import/Gltf/TinyGltf.h"
