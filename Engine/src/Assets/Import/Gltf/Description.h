#pragma once

#include "Assets/Import/Gltf/TinyGltf.h"

#include <string_view>

namespace Facet::Gltf {

/// The file's objects. Buffers and images are described but not read: a buffer's `byteLength` is in its `extras`, and
/// its `uri` may hold data. Indices are not yet checked against the lists that they refer to.
tinygltf::Model ParseDescription(std::string_view json);

bool IsSupportedExtension(std::string_view name);

/// A member of an object. Null, like the results below, where the file has none.
const tinygltf::Value& GetMember(const tinygltf::Value& object, const std::string& name);
const tinygltf::Value& GetExtension(const tinygltf::ExtensionMap& extensions, const std::string& name);

/// -1 where there is none, as in tinygltf's own fields.
int GetIndex(const tinygltf::Value& object, const std::string& name);
float GetNumber(const tinygltf::Value& object, const std::string& name, float otherwise);

} // namespace Facet::Gltf
