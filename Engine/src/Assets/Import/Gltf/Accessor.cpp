#include "Assets/Import/Gltf/Accessor.h"

#include "Assets/Import/Gltf/Document.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <limits>

namespace Facet::Gltf {
namespace {

static_assert(std::endian::native == std::endian::little, "glTF's numbers are copied as they are");

/// Calls `visit` with a value of the C++ type.
template <class Visit>
auto VisitComponentType(int type, Visit&& visit) {
    switch (type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE: return visit(std::int8_t{});
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return visit(std::uint8_t{});
    case TINYGLTF_COMPONENT_TYPE_SHORT: return visit(std::int16_t{});
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return visit(std::uint16_t{});
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT: return visit(std::uint32_t{});
    case TINYGLTF_COMPONENT_TYPE_FLOAT: return visit(float{});
    default: Refuse("glTF has no component type {}", type);
    }
}

std::size_t GetComponentSize(int type) {
    return VisitComponentType(type, [](auto component) { return sizeof component; });
}

template <class Stored, class Number>
void ReadElement(const Accessor& accessor, const char* bytes, Number* numbers) {
    for (std::size_t component = 0; component < accessor.Width; ++component) {
        Stored stored{};
        if (bytes)
            std::memcpy(&stored, bytes + component * sizeof stored, sizeof stored);
        numbers[component] = static_cast<Number>(stored); // NOLINT(bugprone-signed-char-misuse): it is a number.
        if constexpr (std::is_integral_v<Stored> && std::is_floating_point_v<Number>) {
            if (accessor.IsNormalized)
                numbers[component] =
                    std::max(numbers[component] / static_cast<float>(std::numeric_limits<Stored>::max()), -1.0f);
        }
    }
}

template <class Stored, class Number>
void ReadElements(const Accessor& accessor, Picks picks, Number* numbers, std::size_t step) {
    const std::vector<std::uint32_t>& places = accessor.Sparse.Places;
    auto substitute = places.begin();
    const std::size_t count = accessor.CountOf(picks);
    for (std::size_t index = 0; index < count; ++index) {
        const std::size_t place = picks.empty() ? index : picks[index];
        const char* bytes = accessor.Data ? accessor.Data + place * accessor.Stride : nullptr;
        if (substitute != places.end() && *substitute < place)
            substitute = std::lower_bound(substitute, places.end(), place);
        if (substitute != places.end() && *substitute == place)
            bytes = accessor.Sparse.Values +
                    static_cast<std::size_t>(substitute++ - places.begin()) * accessor.Width * sizeof(Stored);
        ReadElement<Stored>(accessor, bytes, numbers + index * step);
    }
}

const char* Locate(Document& document, int view, std::size_t offset, std::size_t count, std::size_t stride,
                   std::size_t elementSize) {
    const std::string_view bytes = document.GetView(view);
    const std::size_t end = count == 0 ? offset : offset + (count - 1) * stride + elementSize;
    if (end > bytes.size())
        Refuse("it is out of range: its {} elements end at byte {} of buffer view {}, which has {}", count, end, view,
               bytes.size());
    return bytes.data() + offset;
}

Accessor::Substitutes OpenSparse(Document& document, const tinygltf::Accessor& source, std::size_t elementSize) {
    const auto& [count, isSparse, indices, values] = source.sparse;
    Accessor places{.Count = static_cast<std::size_t>(count), .ComponentType = indices.componentType};
    places.Stride = GetComponentSize(indices.componentType);
    places.Data = Locate(document, indices.bufferView, static_cast<std::size_t>(indices.byteOffset), places.Count,
                         places.Stride, places.Stride);
    Accessor::Substitutes sparse{.Values =
                                     Locate(document, values.bufferView, static_cast<std::size_t>(values.byteOffset),
                                            places.Count, elementSize, elementSize)};
    sparse.Places = document.Read<std::uint32_t>(places, "sparse indices");
    if (std::ranges::adjacent_find(sparse.Places, std::greater_equal()) != sparse.Places.end())
        Refuse("its sparse indices do not rise");
    if (!sparse.Places.empty() && sparse.Places.back() >= source.count)
        Refuse("sparse index {} is out of range, as it has {} elements", sparse.Places.back(), source.count);
    return sparse;
}

} // namespace

Accessor Accessor::Open(Document& document, const tinygltf::Accessor& source) {
    // Theirs are the only columns that can be padded. They may stand in a file, but nothing in glTF refers to one.
    if (source.type == TINYGLTF_TYPE_MAT2 || source.type == TINYGLTF_TYPE_MAT3)
        Refuse("it holds 2x2 or 3x3 matrices, which fit no use of an accessor");

    Accessor accessor{
        .Count = source.count,
        .Width = static_cast<std::size_t>(tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(source.type))),
        .ComponentType = source.componentType,
        .IsNormalized = source.normalized};
    const std::size_t elementSize = accessor.Width * GetComponentSize(source.componentType);
    if (source.bufferView >= 0) {
        const std::size_t stride = At(document.Objects.bufferViews, source.bufferView, "buffer view").byteStride;
        accessor.Stride = stride == 0 ? elementSize : stride;
        if (accessor.Stride < elementSize)
            Refuse("its elements of {} bytes overlap, at a stride of {}", elementSize, stride);
        accessor.Data =
            Locate(document, source.bufferView, source.byteOffset, source.count, accessor.Stride, elementSize);
    }
    if (source.sparse.isSparse)
        accessor.Sparse = OpenSparse(document, source, elementSize);
    return accessor;
}

void Accessor::Read(Picks picks, float* numbers, std::size_t step) const {
    VisitComponentType(ComponentType, [&]<class Stored>(Stored) { ReadElements<Stored>(*this, picks, numbers, step); });
}

void Accessor::Read(Picks picks, std::uint32_t* numbers, std::size_t step) const {
    VisitComponentType(ComponentType, [&]<class Stored>(Stored) {
        if constexpr (std::is_unsigned_v<Stored>)
            ReadElements<Stored>(*this, picks, numbers, step);
        else
            Refuse("indices and joints must be unsigned integers, not of component type {}", ComponentType);
    });
}

} // namespace Facet::Gltf
