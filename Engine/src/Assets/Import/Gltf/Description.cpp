// tinygltf cannot be given a file as it is. It recurses without a limit, passes over fields of the wrong type, reads
// every buffer and image at once, and refuses both Draco's indices and meshopt's fallback buffers for having no data.
// So the JSON is checked first, and tinygltf gets it without those parts.
#include "Assets/Import/Gltf/Description.h"

#include "Assets/Import/Gltf/Limits.h"
#include "Assets/Import/Gltf/Refusal.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace Facet::Gltf {
namespace {

using Json = nlohmann::json;
using Names = std::initializer_list<std::string_view>;

bool IsAmong(std::string_view name, Names names) {
    return std::ranges::find(names, name) != names.end();
}

/// Measures the text without building anything from it.
void CheckExtent(std::string_view text) {
    std::size_t depth = 0;
    std::size_t objects = 0;
    std::size_t values = 0;
    bool inString = false;
    for (std::size_t place = 0; place < text.size(); ++place) {
        const char letter = text[place];
        if (letter == '"') {
            inString = !inString;
        } else if (inString) {
            place += letter == '\\' ? 1 : 0;
        } else if (letter == '{' || letter == '[') {
            objects += letter == '{' ? 1 : 0;
            ++values;
            if (++depth > MaxJsonDepth)
                Refuse("its JSON is nested more than {} deep", MaxJsonDepth);
        } else if (letter == '}' || letter == ']') {
            depth -= depth > 0 ? 1 : 0;
        } else if (letter == ',') {
            ++values;
        }
    }
    if (objects > MaxJsonObjects || values > MaxJsonValues)
        Refuse("its JSON is too large, at {} objects and {} values; the limits are {} and {}", objects, values,
               MaxJsonObjects, MaxJsonValues);
}

Json Parse(std::string_view text) {
    try {
        return Json::parse(text);
    } catch (const Json::parse_error& error) {
        if (error.byte > text.size())
            Refuse("it is cut off: its JSON ends early, after {} bytes", text.size());
        // The rest of the message quotes the file, perhaps megabytes of it.
        std::string_view cause = error.what();
        cause = cause.substr(0, cause.find("; last read"));
        Refuse("it is neither GLB nor JSON in UTF-8: {}", cause.substr(cause.find(']') + 2));
    }
}

/// The specification lets an integer be written as 1.0 or 1e2, which tinygltf does not take for one. It also cuts the
/// integers in extensions to 32 bits.
void SettleNumber(Json& value) {
    const auto number = value.get<double>();
    if (std::abs(number) > std::numeric_limits<float>::max())
        Refuse("the number {} is out of range", number);
    if (number >= 0.0 && number <= std::numeric_limits<int>::max() && number == std::floor(number))
        value = static_cast<unsigned>(number);
    else
        value = number;
}

void CheckWholeNumber(const Json& value, std::string_view key) {
    if (!value.is_number_unsigned())
        Refuse("'{}' is out of range: it must be a whole number from 0 to {}, not {:.40}", key,
               std::numeric_limits<int>::max(), value.dump());
}

void CheckMember(std::string_view key, const Json& value) {
    if (value.is_primitive()) {
        if (IsAmong(
                key,
                {"buffer", "bufferView", "byteLength", "byteOffset", "byteStride", "camera",   "count",
                 "index",  "indices",    "input",      "light",      "material",   "mesh",     "node",
                 "output", "sampler",    "scene",      "skin",       "source",     "texCoord", "inverseBindMatrices"}))
            CheckWholeNumber(value, key);
    } else if (IsAmong(key, {"attributes", "children", "joints"})) {
        for (const Json& element : value)
            CheckWholeNumber(element, key);
    } else if (IsAmong(key, {"matrix", "rotation", "scale", "translation", "weights"}) || key.ends_with("Factor")) {
        if (!std::ranges::all_of(value, &Json::is_number))
            Refuse("'{}' must hold numbers, not {:.40}", key, value.dump());
    }
}

/// Also drops what is never read, which may use any key for anything.
void Clean(Json& value, std::string_view key) {
    if (value.is_number()) {
        SettleNumber(value);
    } else if (value.is_array()) {
        for (std::size_t index = 0; index < value.size(); ++index)
            Within(key, index, [&] { Clean(value[index], key); });
    } else if (value.is_object()) {
        auto& members = value.get_ref<Json::object_t&>();
        std::erase_if(members, [&](const auto& member) {
            return member.second.is_null() || IsAmong(member.first, {"extras", "min", "max"}) ||
                   (key == "extensions" && !IsSupportedExtension(member.first));
        });
        for (auto& [name, member] : members) {
            Clean(member, name);
            CheckMember(name, member);
        }
    }
}

/// A list of objects; the member is added if it is missing.
Json::array_t& GetList(Json& owner, const char* key) {
    Json& list = owner[key];
    if (list.is_null())
        list = Json::array();
    if (!list.is_array() || !std::ranges::all_of(list, &Json::is_object))
        Refuse("'{}' must be a list of objects", key);
    return list.get_ref<Json::array_t&>();
}

std::string TakeText(Json& object, const char* key) {
    Json& text = object[key];
    return text.is_string() ? std::move(text.get_ref<std::string&>()) : std::string();
}

void CheckVersion(Json& root) {
    if (!root.is_object() || !root["asset"].is_object())
        Refuse("it is JSON, but has no 'asset' as a glTF file must");
    const std::string version = TakeText(root["asset"], "version");
    const std::string least = TakeText(root["asset"], "minVersion");
    if (!version.starts_with('2') || (!least.empty() && least != "2.0"))
        Refuse("it is version '{:.20}' of glTF, and only 2.0 is supported", least.empty() ? version : least);
    for (const Json& name : root["extensionsRequired"]) {
        if (!name.is_string() || !IsSupportedExtension(name.get_ref<const std::string&>()))
            Refuse("it requires the extension {:.100}, which is not supported", name.dump());
    }
}

std::vector<tinygltf::Buffer> TakeBuffers(Json& root) {
    std::vector<tinygltf::Buffer> buffers;
    for (Json& source : std::exchange(GetList(root, "buffers"), {})) {
        buffers.emplace_back().uri = TakeText(source, "uri");
        buffers.back().extras = tinygltf::Value(source.value("byteLength", 0));
    }
    return buffers;
}

std::vector<tinygltf::Image> TakeImages(Json& root) {
    std::vector<tinygltf::Image> images;
    for (Json& source : std::exchange(GetList(root, "images"), {})) {
        images.emplace_back().uri = TakeText(source, "uri");
        images.back().name = TakeText(source, "name");
        images.back().bufferView = source.value("bufferView", -1);
    }
    return images;
}

/// Moves each primitive's indices to its extras, which tinygltf copies without a look.
void HideIndices(Json& root) {
    for (Json& mesh : GetList(root, "meshes")) {
        for (Json& primitive : GetList(mesh, "primitives")) {
            if (!primitive["attributes"].is_object())
                Refuse("a mesh's primitive has no 'attributes'");
            primitive["extras"]["indices"] = std::exchange(primitive["indices"], nullptr);
        }
    }
}

void RestoreIndices(tinygltf::Model& model) {
    for (tinygltf::Mesh& mesh : model.meshes) {
        for (tinygltf::Primitive& primitive : mesh.primitives)
            primitive.indices = GetIndex(std::exchange(primitive.extras, {}), "indices");
    }
}

tinygltf::Model ParseWithTinyGltf(const std::string& text) {
    tinygltf::Model model;
    std::string errors;
    std::string warnings;
    if (!tinygltf::TinyGLTF().LoadASCIIFromString(&model, &errors, &warnings, text.data(),
                                                  static_cast<unsigned>(text.size()), "", tinygltf::NO_REQUIRE)) {
        // Faults that it got past come first.
        errors.erase(errors.find_last_not_of(".\n") + 1);
        Refuse("{:.200}", errors.empty() ? "an object lacks a field" : errors.substr(errors.rfind('\n') + 1));
    }
    return model;
}

} // namespace

tinygltf::Model ParseDescription(std::string_view json) try {
    CheckExtent(json);
    Json root = Parse(json);
    CheckVersion(root);
    Clean(root, {});
    if (const std::size_t count = GetList(root, "materials").size(); count > MaxMaterials)
        Refuse("it has {} materials; the limit is {}", count, MaxMaterials);
    for (Json& scene : GetList(root, "scenes")) {
        for (const Json& node : scene["nodes"])
            CheckWholeNumber(node, "nodes");
    }

    std::vector<tinygltf::Buffer> buffers = TakeBuffers(root);
    std::vector<tinygltf::Image> images = TakeImages(root);
    HideIndices(root);
    const std::string rest = std::exchange(root, {}).dump();
    tinygltf::Model model = ParseWithTinyGltf(rest);
    model.buffers = std::move(buffers);
    model.images = std::move(images);
    RestoreIndices(model);
    return model;
} catch (const Json::exception& error) {
    Refuse("its JSON is not that of a glTF file: {:.200}", error.what());
}

bool IsSupportedExtension(std::string_view name) {
    return IsAmong(name,
                   {"EXT_mesh_gpu_instancing", "EXT_meshopt_compression", "KHR_draco_mesh_compression",
                    "KHR_lights_punctual", "KHR_materials_clearcoat", "KHR_materials_emissive_strength",
                    "KHR_materials_ior", "KHR_materials_sheen", "KHR_materials_specular", "KHR_materials_transmission",
                    "KHR_materials_unlit", "KHR_mesh_quantization", "KHR_texture_transform"});
}

const tinygltf::Value& GetMember(const tinygltf::Value& object, const std::string& name) {
    return GetExtension(object.Get<tinygltf::Value::Object>(), name);
}

const tinygltf::Value& GetExtension(const tinygltf::ExtensionMap& extensions, const std::string& name) {
    static const tinygltf::Value Null;
    const auto found = extensions.find(name);
    return found == extensions.end() ? Null : found->second;
}

int GetIndex(const tinygltf::Value& object, const std::string& name) {
    const tinygltf::Value& member = GetMember(object, name);
    return member.IsInt() ? member.GetNumberAsInt() : -1;
}

float GetNumber(const tinygltf::Value& object, const std::string& name, float otherwise) {
    const tinygltf::Value& member = GetMember(object, name);
    return member.IsNumber() ? static_cast<float>(member.GetNumberAsDouble()) : otherwise;
}

} // namespace Facet::Gltf
