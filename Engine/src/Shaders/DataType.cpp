#include <Facet/Shaders/DataType.h>

#include <array>

namespace Facet {
namespace {

using enum ScalarKind;

// clang-format off
constexpr auto Types = std::to_array<DataTypeInfo>({
    {"float", Float, 1, 1, 4}, {"vec2", Float, 1, 2, 4}, {"vec3", Float, 1, 3, 4}, {"vec4", Float, 1, 4, 4},
    {"int", Int, 1, 1, 4},     {"ivec2", Int, 1, 2, 4},  {"ivec3", Int, 1, 3, 4},  {"ivec4", Int, 1, 4, 4},
    {"uint", UInt, 1, 1, 4},   {"uvec2", UInt, 1, 2, 4}, {"uvec3", UInt, 1, 3, 4}, {"uvec4", UInt, 1, 4, 4},
    {"bool", Bool, 1, 1, 4},   {"bvec2", Bool, 1, 2, 4}, {"bvec3", Bool, 1, 3, 4}, {"bvec4", Bool, 1, 4, 4},
    {"mat2", Float, 2, 2, 4},   {"mat2x3", Float, 2, 3, 4}, {"mat2x4", Float, 2, 4, 4},
    {"mat3x2", Float, 3, 2, 4}, {"mat3", Float, 3, 3, 4},   {"mat3x4", Float, 3, 4, 4},
    {"mat4x2", Float, 4, 2, 4}, {"mat4x3", Float, 4, 3, 4}, {"mat4", Float, 4, 4, 4},
    {"Half2", Float, 1, 2, 2},       {"Half4", Float, 1, 4, 2},
    {"UByte4Norm", Float, 1, 4, 1},  {"Byte4Norm", Float, 1, 4, 1},
    {"UShort2Norm", Float, 1, 2, 2}, {"UShort4Norm", Float, 1, 4, 2},
    {"Short2Norm", Float, 1, 2, 2},  {"Short4Norm", Float, 1, 4, 2},
    {"UByte4", UInt, 1, 4, 1},       {"UShort2", UInt, 1, 2, 2}, {"UShort4", UInt, 1, 4, 2},
});
// clang-format on
static_assert(Types.size() == static_cast<std::size_t>(DataType::UShort4) + 1);

} // namespace

const DataTypeInfo& Describe(DataType type) {
    return Types[static_cast<std::size_t>(type)];
}

std::optional<DataType> FindDataType(ScalarKind kind, int columns, int rows) {
    for (std::size_t i = 0; i <= static_cast<std::size_t>(DataType::Mat4); ++i)
        if (Types[i].Kind == kind && Types[i].Columns == columns && Types[i].Rows == rows)
            return static_cast<DataType>(i);
    return std::nullopt;
}

} // namespace Facet
