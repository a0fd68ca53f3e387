#include "Assets/Import/Gltf/Document.h"

#include "Assets/Import/Gltf/Limits.h"
#include "Assets/Import/Gltf/Meshopt.h"
#include "Assets/Import/Gltf/Uri.h"

#include <algorithm>
#include <cmath>

namespace Facet::Gltf {

Document::Document(ModelFile& file, std::string_view json, std::optional<std::string_view> binaryChunk)
    : Objects(ParseDescription(json)), m_File(file), m_BinaryChunk(binaryChunk), m_BytesRead(file.GetBytes().size()) {}

std::string Document::ReadUri(const std::string& uri) {
    if (IsDataUri(uri))
        return DecodeDataUri(uri);
    Result<std::string> bytes = m_File.FindNeighbour(GetRelativePath(uri));
    if (!bytes)
        Refuse("{}", bytes.GetError().Message);
    m_BytesRead += bytes->size();
    if (m_BytesRead > MaxBytesRead)
        Refuse("the files that the model names are too large together; the limit is {} bytes", MaxBytesRead);
    return *std::move(bytes);
}

std::string_view Document::GetBuffer(int index) {
    const tinygltf::Buffer& buffer = At(Objects.buffers, index, "buffer");
    if (const auto known = m_Buffers.find(index); known != m_Buffers.end())
        return known->second;
    return m_Buffers[index] = Within("buffer", index, [&] {
               if (buffer.uri.empty() && (index != 0 || !m_BinaryChunk))
                   Refuse("it is missing: it has no URI, and no binary chunk holds it");
               if (!buffer.uri.empty() && !m_BuffersByUri.contains(buffer.uri))
                   m_BuffersByUri.emplace(buffer.uri, ReadUri(buffer.uri));
               const std::string_view bytes = buffer.uri.empty() ? *m_BinaryChunk : m_BuffersByUri[buffer.uri];
               const auto length = static_cast<std::size_t>(buffer.extras.GetNumberAsInt());
               if (bytes.size() < length)
                   Refuse("{} is cut off, after {} of its {} bytes",
                          buffer.uri.empty() || IsDataUri(buffer.uri) ? "it" : "'" + buffer.uri + "'", bytes.size(),
                          length);
               return bytes.substr(0, length);
           });
}

std::string_view Document::GetBufferRange(int buffer, std::size_t offset, std::size_t length) {
    const std::string_view bytes = GetBuffer(buffer);
    if (offset > bytes.size() || length > bytes.size() - offset)
        Refuse("it is out of range: it ends at byte {} of buffer {}, which has {}", offset + length, buffer,
               bytes.size());
    return bytes.substr(offset, length);
}

std::string_view Document::GetView(int index) {
    const tinygltf::BufferView& view = At(Objects.bufferViews, index, "buffer view");
    return Within("buffer view", index, [&]() -> std::string_view {
        const tinygltf::Value& meshopt = GetExtension(view.extensions, "EXT_meshopt_compression");
        if (!meshopt.IsObject())
            return GetBufferRange(view.buffer, view.byteOffset, view.byteLength);
        if (!m_UnpackedViews.contains(index))
            m_UnpackedViews.emplace(index, DecodeMeshopt(*this, meshopt));
        return m_UnpackedViews[index];
    });
}

const Accessor& Document::GetAccessor(int index) {
    const tinygltf::Accessor& source = At(Objects.accessors, index, "accessor");
    if (!m_Accessors.contains(index))
        m_Accessors.emplace(index, Within("accessor", index, [&] { return Accessor::Open(*this, source); }));
    return m_Accessors[index];
}

void Document::Charge(std::uint64_t count, std::uint64_t size) {
    const std::uint64_t limit =
        std::min(MaxUnpackedBytes, UnpackedBytesForAnyFile + UnpackedBytesPerFileByte * m_BytesRead);
    if (size != 0 && count > (limit - m_BytesUnpacked) / size)
        Refuse("it is too large: with {} more elements of {} bytes the model would pass the limit, which is {} bytes "
               "for a file of its size",
               count, size, limit);
    m_BytesUnpacked += count * size;
}

void Document::Report(float done) {
    if (!m_File.Report(done))
        Refuse("the load was cancelled");
}

void Document::Warn(const std::string& text) {
    if (m_Warned.insert(text).second)
        m_Warnings.push_back(text);
}

void CheckFinite(ByteView floats, std::string_view use) {
    const std::span numbers(reinterpret_cast<const float*>(floats.data()), floats.size() / sizeof(float));
    if (!std::ranges::all_of(numbers, [](float number) { return std::isfinite(number); }))
        Refuse("there is a NaN or an infinity among its {}", use);
}

} // namespace Facet::Gltf
