#pragma once

#include <Facet/Assets/Image.h>
#include <Facet/Core/Ref.h>

#include <string>

namespace Bench {

enum class GlProfile : std::uint8_t { Core, Compatibility };

/// An OpenGL 4.5 context without a surface, which draws to a framebuffer like Facet's screen. Its objects need no
/// deleting: they go with it.
class GlContext {
public:
    /// Leaves it current.
    static Facet::Result<Facet::Scope<GlContext>> TryCreate(glm::ivec2 size, GlProfile profile = GlProfile::Core);

    GlContext(void* display, void* context, glm::ivec2 size) : m_Display(display), m_Context(context), m_Size(size) {}
    GlContext(const GlContext&) = delete;
    GlContext& operator=(const GlContext&) = delete;
    ~GlContext();

    bool MakeCurrent() const;
    std::string GetDevice() const;
    Facet::Image ReadPicture() const;

private:
    void* m_Display;
    void* m_Context;
    glm::ivec2 m_Size;
};

} // namespace Bench
