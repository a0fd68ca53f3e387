#pragma once

#include "Assets/Import/Gltf/Accessor.h"
#include "Assets/Import/Gltf/Description.h"
#include "Assets/Import/Gltf/Refusal.h"
#include "Assets/Import/ModelFormat.h"

#include <map>
#include <set>

namespace Facet::Gltf {

/// A file that is being loaded: its objects, and checked access to its data. Buffers are read and unpacked when they
/// are first needed, so meshopt's fallback buffers never are.
class Document {
public:
    Document(ModelFile& file, std::string_view json, std::optional<std::string_view> binaryChunk);

    const tinygltf::Model Objects;

    std::string ReadUri(const std::string& uri);
    std::string_view GetBufferRange(int buffer, std::size_t offset, std::size_t length);
    std::string_view GetView(int index);
    const Accessor& GetAccessor(int index);

    /// An accessor's elements as numbers, vectors or matrices; `use` names them in a refusal. An element of `T` may be
    /// wider than the file's by `spare` components, which are zero.
    template <class T, class Number = std::conditional_t<std::is_integral_v<T>, T, float>>
    std::vector<T> Read(const Accessor& accessor, std::string_view use, Picks picks = {}, std::size_t spare = 0) {
        constexpr std::size_t Width = std::is_arithmetic_v<T> ? 1 : sizeof(T) / 4;
        if (accessor.Width > Width || accessor.Width + spare < Width)
            Refuse("the accessor of {} has {} components, not {}", use, accessor.Width, Width);
        Charge(accessor.CountOf(picks), sizeof(T));
        std::vector<T> elements(accessor.CountOf(picks));
        accessor.Read(picks, reinterpret_cast<Number*>(elements.data()), Width);
        return elements;
    }

    /// To be called before allocating anything whose size the file states. Refuses what passes the limits.
    void Charge(std::uint64_t count, std::uint64_t size);

    /// Refuses once the load is cancelled.
    void Report(float done);

    /// Each text is kept once.
    void Warn(const std::string& text);
    std::vector<std::string> TakeWarnings() { return std::move(m_Warnings); }

private:
    std::string_view GetBuffer(int index);

    ModelFile& m_File;
    std::optional<std::string_view> m_BinaryChunk;
    std::map<std::string_view, std::string> m_BuffersByUri;
    std::map<int, std::string_view> m_Buffers;
    std::map<int, std::string> m_UnpackedViews;
    std::map<int, Accessor> m_Accessors;
    std::uint64_t m_BytesRead = 0;
    std::uint64_t m_BytesUnpacked = 0;
    std::vector<std::string> m_Warnings;
    std::set<std::string> m_Warned;
};

/// Refuses NaNs and infinities among the floats that the elements are made of.
void CheckFinite(ByteView floats, std::string_view use);

} // namespace Facet::Gltf
