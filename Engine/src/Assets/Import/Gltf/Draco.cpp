#include "Assets/Import/Gltf/Draco.h"

#include <draco/compression/decode.h>

namespace Facet::Gltf {
namespace {

int GetComponentType(draco::DataType type) {
    switch (type) {
    case draco::DT_INT8: return TINYGLTF_COMPONENT_TYPE_BYTE;
    case draco::DT_UINT8: return TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE;
    case draco::DT_INT16: return TINYGLTF_COMPONENT_TYPE_SHORT;
    case draco::DT_UINT16: return TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT;
    case draco::DT_INT32:
    case draco::DT_UINT32: return TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
    case draco::DT_FLOAT32: return TINYGLTF_COMPONENT_TYPE_FLOAT;
    default: Refuse("its Draco data has an attribute of a type that glTF lacks");
    }
}

Accessor Unpack(Document& document, const draco::PointAttribute& attribute, std::uint32_t count, std::string& bytes) {
    Accessor accessor{.Count = count,
                      .Width = static_cast<std::uint8_t>(attribute.num_components()),
                      .ComponentType = GetComponentType(attribute.data_type())};
    accessor.Stride = accessor.Width * static_cast<std::size_t>(draco::DataTypeLength(attribute.data_type()));
    document.Charge(count, accessor.Stride);
    bytes.reserve(count * accessor.Stride);
    for (draco::PointIndex point(0); point < count; ++point) {
        const draco::AttributeValueIndex value = attribute.mapped_index(point);
        if (value.value() >= attribute.size())
            Refuse("its Draco data is damaged: a vertex has no value");
        bytes.append(reinterpret_cast<const char*>(attribute.GetAddress(value)), accessor.Stride);
    }
    accessor.Data = bytes.data();
    return accessor;
}

} // namespace

DracoPrimitive DecodeDraco(Document& document, const tinygltf::Primitive& primitive, const tinygltf::Value& extension) {
    const std::string_view packed = document.GetView(GetIndex(extension, "bufferView"));
    draco::DecoderBuffer buffer;
    buffer.Init(packed.data(), packed.size());
    draco::Mesh mesh;
    if (const draco::Status status = draco::Decoder().DecodeBufferToGeometry(&buffer, &mesh); !status.ok())
        Refuse("its Draco data is damaged: {}", status.error_msg());

    DracoPrimitive decoded;
    document.Charge(mesh.num_faces(), 3 * sizeof(std::uint32_t));
    decoded.Triangles.reserve(std::size_t{3} * mesh.num_faces());
    for (draco::FaceIndex face(0); face < mesh.num_faces(); ++face) {
        for (const draco::PointIndex& corner : mesh.face(face))
            decoded.Triangles.push_back(corner.value());
    }
    for (const auto& [name, id] : GetMember(extension, "attributes").Get<tinygltf::Value::Object>()) {
        const auto declared = primitive.attributes.find(name);
        if (declared == primitive.attributes.end())
            continue;
        const draco::PointAttribute* attribute =
            mesh.GetAttributeByUniqueId(static_cast<std::uint32_t>(id.GetNumberAsInt()));
        if (!attribute)
            Refuse("its Draco data lacks {:.40}", name);
        Accessor accessor = Unpack(document, *attribute, mesh.num_points(), decoded.Storage.emplace_back());
        accessor.IsNormalized = At(document.Objects.accessors, declared->second, "accessor").normalized;
        decoded.Attributes.emplace(name, std::move(accessor));
    }
    return decoded;
}

} // namespace Facet::Gltf
