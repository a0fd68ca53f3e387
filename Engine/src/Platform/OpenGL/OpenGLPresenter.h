#pragma once

#include "Platform/OpenGL/OpenGLEncoder.h"

namespace Facet {

/// Copies the screen to the window with a draw. A blit would be shorter, but Mesa compiles its shaders for that anew
/// in each run, which costs a start on llvmpipe over 20 ms, whereas ours come from its cache.
class OpenGLPresenter {
public:
    static Result<Scope<OpenGLPresenter>> Create(OpenGLDevice& device);

    explicit OpenGLPresenter(Scope<OpenGLProgram> program);

    void CopyToWindow(const OpenGLApi& gl, OpenGLVertexArray& vertexArray, Texture& screen, NativeHandle sampler) const;

private:
    Scope<OpenGLProgram> m_Program;
    OpenGLPipeline m_Pipeline;
};

} // namespace Facet
