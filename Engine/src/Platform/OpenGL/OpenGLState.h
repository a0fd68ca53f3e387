#pragma once

#include "Platform/OpenGL/OpenGLApi.h"

#include <Facet/Renderer/Framebuffer.h>

#include <array>

namespace Facet {

GLint GetInteger(const OpenGLApi& gl, GLenum name);
GLint GetInteger(const OpenGLApi& gl, GLenum name, GLuint index);
void SetEnabled(const OpenGLApi& gl, GLenum capability, bool enabled);

/// Sets the state that the backend relies on and never changes. A pass sets all the rest.
void ApplyBaseline(const OpenGLApi& gl, bool isCompatibility);

/// How many units of each kind are in use.
struct BindingCounts {
    static constexpr int MaxEach = 32;

    GLuint Samplers = 0;
    GLuint Images = 0;
    GLuint UniformBlocks = 0;
    GLuint StorageBlocks = 0;
};

/// All the state that the backend can change, which the destructor puts back.
class SavedHostState {
public:
    SavedHostState(const OpenGLApi& gl, const BindingCounts& counts, bool isCompatibility);
    SavedHostState(const SavedHostState&) = delete;
    SavedHostState& operator=(const SavedHostState&) = delete;
    ~SavedHostState();

    GLuint GetDrawFramebuffer() const { return m_DrawFramebuffer; }

private:
    /// Reads state into m_Values, or writes it from there, so that each piece is named once.
    void Transfer(bool restore);

    const OpenGLApi& m_Api;
    BindingCounts m_Counts;
    bool m_IsCompatibility;
    GLuint m_DrawFramebuffer;
    std::array<double, 1024> m_Values; ///< A double holds any enum, name, offset or float exactly.
};

} // namespace Facet
