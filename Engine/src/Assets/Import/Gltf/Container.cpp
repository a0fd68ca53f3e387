#include "Assets/Import/Gltf/Container.h"

#include "Assets/Import/Gltf/Refusal.h"

#include <cstring>

namespace Facet::Gltf {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t HeaderSize = 12;
constexpr std::size_t ChunkHeaderSize = 8;

std::uint32_t ReadWord(std::string_view bytes, std::size_t offset) {
    std::uint32_t word = 0;
    std::memcpy(&word, bytes.data() + offset, sizeof word);
    return word;
}

} // namespace

Container OpenContainer(std::string_view file) {
    if (!file.starts_with("glTF"))
        return {file};
    if (file.size() < HeaderSize + ChunkHeaderSize)
        Refuse("it is cut off, after {} bytes", file.size());
    if (ReadWord(file, 4) != 2)
        Refuse("it is version {} of GLB, and only version 2 is supported", ReadWord(file, 4));
    const std::size_t length = ReadWord(file, 8);
    if (length > file.size())
        Refuse("it is cut off, after {} of its {} bytes", file.size(), length);

    Container container;
    for (std::size_t offset = HeaderSize; offset + ChunkHeaderSize <= length;) {
        const std::size_t size = ReadWord(file, offset);
        const std::string_view type = file.substr(offset + 4, 4);
        offset += ChunkHeaderSize;
        if (size > length - offset)
            Refuse("a chunk is cut off, after {} of its {} bytes", length - offset, size);
        if (type == "JSON" && container.Json.empty())
            container.Json = file.substr(offset, size);
        else if (type == "BIN\0"sv && !container.Binary)
            container.Binary = file.substr(offset, size);
        offset += size;
    }
    if (container.Json.empty())
        Refuse("it has no JSON chunk");
    return container;
}

} // namespace Facet::Gltf
