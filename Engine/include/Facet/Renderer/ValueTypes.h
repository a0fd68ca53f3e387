#pragma once

#include <Facet/Core/Color.h>
#include <Facet/Shaders/DataType.h>

#include <glm/mat2x2.hpp>
#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>

#include <cstdint>

namespace Facet {

/// The DataType whose bytes are those of the C++ type T.
template <class T>
struct DataTypeOf;

/// The base of each DataTypeOf.
template <DataType Type>
struct DataTypeConstant {
    static constexpr DataType Value = Type;
};

// clang-format off
template <> struct DataTypeOf<float> : DataTypeConstant<DataType::Float> {};
template <> struct DataTypeOf<std::int32_t> : DataTypeConstant<DataType::Int> {};
template <> struct DataTypeOf<std::uint32_t> : DataTypeConstant<DataType::UInt> {};
template <> struct DataTypeOf<Color> : DataTypeConstant<DataType::Float4> {};
// clang-format on

template <glm::length_t Length, class Scalar, glm::qualifier Qualifier>
    requires(requires { DataTypeOf<Scalar>::Value; } &&
             sizeof(glm::vec<Length, Scalar, Qualifier>) == Length * sizeof(Scalar))
struct DataTypeOf<glm::vec<Length, Scalar, Qualifier>>
    : DataTypeConstant<static_cast<DataType>(static_cast<int>(DataTypeOf<Scalar>::Value) + Length - 1)> {};

template <glm::length_t Columns, glm::length_t Rows, glm::qualifier Qualifier>
    requires(sizeof(glm::mat<Columns, Rows, float, Qualifier>) == Columns * Rows * sizeof(float))
struct DataTypeOf<glm::mat<Columns, Rows, float, Qualifier>>
    : DataTypeConstant<static_cast<DataType>(static_cast<int>(DataType::Mat2) + (Columns - 2) * 3 + Rows - 2)> {};

/// A float, a 32-bit integer, a GLM vector or matrix of them, or a Color.
template <class T>
concept ShaderValue = requires { DataTypeOf<T>::Value; };

} // namespace Facet
