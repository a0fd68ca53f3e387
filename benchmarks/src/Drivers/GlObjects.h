#pragma once

#include "Drivers/MeshData.h"

#include <Facet/Assets/Image.h>

#include <glad/gl.h>

#include <array>

// All of this works on the current context.
namespace Bench {

/// Aborts with the driver's log if it does not link.
GLuint MakeProgram(const char* vertex, const char* fragment);

/// With the vertices at binding 0.
GLuint MakeVertexArray(const MeshData& mesh);
void AddAttribute(GLuint vertexArray, GLuint binding, GLuint location, int floats, std::size_t offset);

/// From RGBA8: bilinear, clamped and without mipmaps.
GLuint MakeTexture(const Facet::Image& image);

/// Facet's default depth test, and no back faces.
void UseSolidState();

/// A persistently mapped buffer with a section for each frame in flight.
class GlRing {
public:
    explicit GlRing(std::size_t sectionSize);

    GLuint GetBuffer() const { return m_Buffer; }
    /// Where the current section starts in the buffer.
    GLintptr GetOffset() const { return static_cast<GLintptr>(m_Section * m_SectionSize); }

    /// Gives the current section, once the GPU has finished with it.
    void* Acquire();
    /// Call after the last draw that reads the section.
    void Release();

private:
    std::array<GLsync, 3> m_Fences{};
    std::size_t m_SectionSize;
    std::size_t m_Section = 0;
    GLuint m_Buffer = 0;
    std::byte* m_Memory = nullptr;
};

} // namespace Bench
