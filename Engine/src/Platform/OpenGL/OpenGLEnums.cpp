#include "Platform/OpenGL/OpenGLEnums.h"

namespace Facet {
namespace {

template <class Enum>
GLenum Pick(Enum value, std::initializer_list<GLenum> inOrder) {
    return inOrder.begin()[static_cast<std::size_t>(value)];
}

} // namespace

OpenGLPixelFormat ToOpenGL(PixelFormat format) {
    switch (format) {
    case PixelFormat::R8: return {GL_R8, GL_RED, GL_UNSIGNED_BYTE};
    case PixelFormat::RG8: return {GL_RG8, GL_RG, GL_UNSIGNED_BYTE};
    case PixelFormat::RGBA8: return {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE};
    case PixelFormat::SRGBA8: return {GL_SRGB8_ALPHA8, GL_RGBA, GL_UNSIGNED_BYTE};
    case PixelFormat::R16F: return {GL_R16F, GL_RED, GL_HALF_FLOAT};
    case PixelFormat::RG16F: return {GL_RG16F, GL_RG, GL_HALF_FLOAT};
    case PixelFormat::RGBA16F: return {GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT};
    case PixelFormat::R32F: return {GL_R32F, GL_RED, GL_FLOAT};
    case PixelFormat::RG32F: return {GL_RG32F, GL_RG, GL_FLOAT};
    case PixelFormat::RGBA32F: return {GL_RGBA32F, GL_RGBA, GL_FLOAT};
    case PixelFormat::R32I: return {GL_R32I, GL_RED_INTEGER, GL_INT};
    case PixelFormat::R32UI: return {GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT};
    case PixelFormat::Depth32F: return {GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT};
    case PixelFormat::DepthStencil: break;
    }
    return {GL_DEPTH24_STENCIL8, GL_DEPTH_COMPONENT, GL_FLOAT};
}

OpenGLVertexFormat ToOpenGL(DataType type) {
    using enum DataType;
    const DataTypeInfo& info = Describe(type);
    const bool isSigned = info.Kind == ScalarKind::Int || type == Byte4Norm || type == Short2Norm || type == Short4Norm;
    const GLenum whole = info.ComponentSize == 1   ? (isSigned ? GL_BYTE : GL_UNSIGNED_BYTE)
                         : info.ComponentSize == 2 ? (isSigned ? GL_SHORT : GL_UNSIGNED_SHORT)
                                                   : (isSigned ? GL_INT : GL_UNSIGNED_INT);
    if (info.Kind != ScalarKind::Float)
        return {.Components = info.Rows, .Type = whole, .Integer = true};
    if (type == Half2 || type == Half4)
        return {info.Rows, GL_HALF_FLOAT};
    if (info.ComponentSize == 4)
        return {info.Rows, GL_FLOAT};
    return {.Components = info.Rows, .Type = whole, .Normalized = true};
}

GLenum ToOpenGL(TextureType type) {
    return Pick(type, {GL_TEXTURE_2D, GL_TEXTURE_2D_ARRAY, GL_TEXTURE_3D, GL_TEXTURE_CUBE_MAP});
}

GLenum ToOpenGL(ShaderStage stage) {
    return Pick(stage, {GL_VERTEX_SHADER, GL_GEOMETRY_SHADER, GL_FRAGMENT_SHADER, GL_COMPUTE_SHADER});
}

GLenum ToOpenGL(Primitive primitive) {
    return Pick(primitive, {GL_POINTS, GL_LINES, GL_LINE_STRIP, GL_TRIANGLES, GL_TRIANGLE_STRIP, GL_LINES_ADJACENCY,
                            GL_LINE_STRIP_ADJACENCY, GL_TRIANGLES_ADJACENCY});
}

GLenum ToOpenGL(BlendFactor factor) {
    return Pick(factor, {GL_ZERO, GL_ONE, GL_SRC_COLOR, GL_ONE_MINUS_SRC_COLOR, GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA,
                         GL_DST_COLOR, GL_ONE_MINUS_DST_COLOR, GL_DST_ALPHA, GL_ONE_MINUS_DST_ALPHA});
}

GLenum ToOpenGL(BlendOp operation) {
    return Pick(operation, {GL_FUNC_ADD, GL_FUNC_SUBTRACT, GL_FUNC_REVERSE_SUBTRACT, GL_MIN, GL_MAX});
}

GLenum ToOpenGL(Compare test) {
    return Pick(test, {GL_NEVER, GL_LESS, GL_EQUAL, GL_LEQUAL, GL_GREATER, GL_NOTEQUAL, GL_GEQUAL, GL_ALWAYS});
}

GLenum ToOpenGL(StencilOp operation) {
    return Pick(operation, {GL_KEEP, GL_ZERO, GL_REPLACE, GL_INCR, GL_DECR, GL_INVERT, GL_INCR_WRAP, GL_DECR_WRAP});
}

GLenum ToOpenGL(Wrap wrap) {
    return Pick(wrap, {GL_REPEAT, GL_MIRRORED_REPEAT, GL_CLAMP_TO_EDGE});
}

} // namespace Facet
