#pragma once

#include "Platform/OpenGL/OpenGLApi.h"

#include <Facet/Renderer/Packets.h>
#include <Facet/Shaders/ShaderCompiler.h>

namespace Facet {

struct OpenGLPixelFormat {
    GLenum Internal;
    GLenum Channels; ///< With Type, how pixels lie in memory.
    GLenum Type;
};

struct OpenGLVertexFormat {
    GLint Components;
    GLenum Type;
    bool Normalized = false;
    bool Integer = false;
};

OpenGLPixelFormat ToOpenGL(PixelFormat format);
OpenGLVertexFormat ToOpenGL(DataType type);
GLenum ToOpenGL(TextureType type);
GLenum ToOpenGL(ShaderStage stage);
GLenum ToOpenGL(Primitive primitive);
GLenum ToOpenGL(BlendFactor factor);
GLenum ToOpenGL(BlendOp operation);
GLenum ToOpenGL(Compare test);
GLenum ToOpenGL(StencilOp operation);
GLenum ToOpenGL(Wrap wrap);

} // namespace Facet
