#ifndef __clang_analyzer__ // Its findings inside tinygltf are not ours to mend.
#include <fstream>         // tinygltf's writer needs it, but leaves it out with the file system.
#include <nlohmann/json.hpp>
#define TINYGLTF_IMPLEMENTATION
#endif
#include "Assets/Import/Gltf/TinyGltf.h"
