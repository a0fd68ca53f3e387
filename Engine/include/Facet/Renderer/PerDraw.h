#pragma once

#include <Facet/Renderer/ValueTypes.h>

#include <glm/ext/vector_uint4_sized.hpp>

#include <array>
#include <cstddef>
#include <span>
#include <string_view>
#include <type_traits>

namespace Facet {

/// One field of a per-draw struct, at a byte offset.
struct PerDrawField {
    std::string_view Name;
    DataType Type;
    std::uint32_t Offset;
};

/// The fields of a per-draw struct. Its address is its identity, so it lives as long as the program.
struct PerDrawLayout {
    std::span<const PerDrawField> Fields;
    std::uint32_t Size = 0;
};

/// A struct that lists its fields with FACET_PER_DRAW.
template <class T>
concept PerDrawStruct = std::is_trivially_copyable_v<T> && requires { T::GetPerDrawFields(); };

/// The storage behind PerDrawLayoutOf.
template <PerDrawStruct T>
inline constexpr auto PerDrawFieldsOf = T::GetPerDrawFields();

/// The one layout of a struct.
template <PerDrawStruct T>
inline constexpr PerDrawLayout PerDrawLayoutOf{PerDrawFieldsOf<T>, sizeof(T)};

/// For FACET_PER_DRAW.
template <class T>
constexpr PerDrawField MakePerDrawField(std::string_view name, std::size_t offset) {
    if constexpr (std::is_same_v<T, glm::u8vec4>)
        return {name, DataType::UByte4Norm, static_cast<std::uint32_t>(offset)};
    else
        return {name, DataTypeOf<T>::Value, static_cast<std::uint32_t>(offset)};
}

} // namespace Facet

/// Inside a struct, lists up to 12 fields that are named after a shader's plain uniforms or vertex inputs:
///
///     struct Cube {
///         glm::mat4 u_Model;
///         glm::vec4 u_Color;
///         FACET_PER_DRAW(Cube, u_Model, u_Color)
///     };
///
/// A field is a ShaderValue, or a glm::u8vec4, which the shader reads as a vec4 in 0..1.
#define FACET_PER_DRAW(Struct, ...)                                                                                    \
    static constexpr auto GetPerDrawFields() {                                                                         \
        using FacetStruct = Struct;                                                                                    \
        return std::array{FACET_EXPAND(FACET_PICK_13TH(__VA_ARGS__, FACET_FIELDS_12, FACET_FIELDS_11, FACET_FIELDS_10, \
                                                       FACET_FIELDS_9, FACET_FIELDS_8, FACET_FIELDS_7, FACET_FIELDS_6, \
                                                       FACET_FIELDS_5, FACET_FIELDS_4, FACET_FIELDS_3, FACET_FIELDS_2, \
                                                       FACET_FIELDS_1, unused)(__VA_ARGS__))};                         \
    }

// Counted rather than recursive, and expanded twice, so that MSVC's traditional preprocessor can follow.
#define FACET_EXPAND(...) __VA_ARGS__
#define FACET_PICK_13TH(a, b, c, d, e, f, g, h, i, j, k, l, picked, ...) picked
#define FACET_FIELDS_1(field) ::Facet::MakePerDrawField<decltype(field)>(#field, offsetof(FacetStruct, field))
#define FACET_FIELDS_2(field, ...) FACET_FIELDS_1(field), FACET_EXPAND(FACET_FIELDS_1(__VA_ARGS__))
#define FACET_FIELDS_3(field, ...) FACET_FIELDS_1(field), FACET_EXPAND(FACET_FIELDS_2(__VA_ARGS__))
#define FACET_FIELDS_4(field, ...) FACET_FIELDS_1(field), FACET_EXPAND(FACET_FIELDS_3(__VA_ARGS__))
#define FACET_FIELDS_5(field, ...) FACET_FIELDS_1(field), FACET_EXPAND(FACET_FIELDS_4(__VA_ARGS__))
#define FACET_FIELDS_6(field, ...) FACET_FIELDS_1(field), FACET_EXPAND(FACET_FIELDS_5(__VA_ARGS__))
#define FACET_FIELDS_7(field, ...) FACET_FIELDS_1(field), FACET_EXPAND(FACET_FIELDS_6(__VA_ARGS__))
#define FACET_FIELDS_8(field, ...) FACET_FIELDS_1(field), FACET_EXPAND(FACET_FIELDS_7(__VA_ARGS__))
#define FACET_FIELDS_9(field, ...) FACET_FIELDS_1(field), FACET_EXPAND(FACET_FIELDS_8(__VA_ARGS__))
#define FACET_FIELDS_10(field, ...) FACET_FIELDS_1(field), FACET_EXPAND(FACET_FIELDS_9(__VA_ARGS__))
#define FACET_FIELDS_11(field, ...) FACET_FIELDS_1(field), FACET_EXPAND(FACET_FIELDS_10(__VA_ARGS__))
#define FACET_FIELDS_12(field, ...) FACET_FIELDS_1(field), FACET_EXPAND(FACET_FIELDS_11(__VA_ARGS__))
