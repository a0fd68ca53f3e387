#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace Facet {

/// The type of a uniform, a shader input or a vertex attribute. MatCxR has C columns and R rows, as in GLSL.
// clang-format off
enum class DataType : std::uint8_t {
    Float, Float2, Float3, Float4,
    Int, Int2, Int3, Int4,
    UInt, UInt2, UInt3, UInt4,
    Bool, Bool2, Bool3, Bool4,
    Mat2, Mat2x3, Mat2x4, Mat3x2, Mat3, Mat3x4, Mat4x2, Mat4x3, Mat4,
    // Packed, for vertex data alone. A shader reads halves and the normalised ones as floats.
    Half2, Half4,
    UByte4Norm, Byte4Norm, UShort2Norm, UShort4Norm, Short2Norm, Short4Norm,
    UByte4, UShort2, UShort4,
};
// clang-format on

/// What a shader sees in each component.
enum class ScalarKind : std::uint8_t { Float, Int, UInt, Bool };

struct DataTypeInfo {
    std::string_view Name; ///< GLSL's, or for a packed type the enumerator's.
    ScalarKind Kind;
    std::uint8_t Columns;
    std::uint8_t Rows;
    std::uint8_t ComponentSize; ///< In bytes; a bool has four, as in a uniform block.

    constexpr std::uint32_t GetColumnSize() const { return std::uint32_t{Rows} * ComponentSize; }
    constexpr std::uint32_t GetSize() const { return Columns * GetColumnSize(); }
};

const DataTypeInfo& Describe(DataType type);

/// The GLSL type of that shape, if there is one. A vector is one column.
std::optional<DataType> FindDataType(ScalarKind kind, int columns, int rows);

} // namespace Facet
