#include "Assets/Import/Gltf/Meshopt.h"

#include <meshoptimizer.h>

#include <algorithm>

namespace Facet::Gltf {
namespace {

using Decoder = int (*)(void*, std::size_t, std::size_t, const unsigned char*, std::size_t);
using DecodeFilter = void (*)(void*, std::size_t, std::size_t);

// The library asserts on the counts and strides that these two refuse.
Decoder ChooseDecoder(std::string_view mode, std::size_t count, std::size_t stride) {
    const bool isIndexSize = stride == 2 || stride == 4;
    if (mode == "ATTRIBUTES" && stride > 0 && stride <= 256 && stride % 4 == 0)
        return meshopt_decodeVertexBuffer;
    if (mode == "TRIANGLES" && isIndexSize && count % 3 == 0)
        return meshopt_decodeIndexBuffer;
    if (mode == "INDICES" && isIndexSize)
        return meshopt_decodeIndexSequence;
    Refuse("meshopt compression has no mode '{:.40}' for {} elements of {} bytes", mode, count, stride);
}

DecodeFilter ChooseFilter(std::string_view filter, std::size_t stride) {
    if (filter.empty() || filter == "NONE")
        return nullptr;
    if (filter == "OCTAHEDRAL" && (stride == 4 || stride == 8))
        return meshopt_decodeFilterOct;
    if (filter == "QUATERNION" && stride == 8)
        return meshopt_decodeFilterQuat;
    if (filter == "EXPONENTIAL" && stride % 4 == 0)
        return meshopt_decodeFilterExp;
    Refuse("meshopt compression has no filter '{:.40}' for elements of {} bytes", filter, stride);
}

} // namespace

std::string DecodeMeshopt(Document& document, const tinygltf::Value& extension) {
    const auto getSize = [&](const char* name) {
        return static_cast<std::size_t>(std::max(GetIndex(extension, name), 0));
    };
    const std::size_t count = getSize("count");
    const std::size_t stride = getSize("byteStride");
    const Decoder decode = ChooseDecoder(GetMember(extension, "mode").Get<std::string>(), count, stride);
    const DecodeFilter filter = ChooseFilter(GetMember(extension, "filter").Get<std::string>(), stride);
    const std::string_view packed =
        document.GetBufferRange(GetIndex(extension, "buffer"), getSize("byteOffset"), getSize("byteLength"));

    // No mode packs more than 64 bytes into one.
    if (count * stride > 64 * packed.size())
        Refuse("its meshopt data is cut off: {} bytes cannot hold {} elements", packed.size(), count);
    document.Charge(count, stride);
    std::string bytes(count * stride, '\0');
    if (decode(bytes.data(), count, stride, reinterpret_cast<const unsigned char*>(packed.data()), packed.size()) != 0)
        Refuse("its meshopt data is damaged");
    if (filter)
        filter(bytes.data(), count, stride);
    return bytes;
}

} // namespace Facet::Gltf
