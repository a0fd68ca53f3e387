#pragma once

#include <Facet/Renderer/Renderer.h>

#include <list>

namespace Facet {

/// The pictures on the way to a target, at one size. Each is made when it is first needed.
struct ViewTargets {
    std::weak_ptr<Framebuffer> Owner; ///< The latest target. When it is gone, as a resized screen is, so are they.
    glm::ivec2 Size{0};
    std::uint64_t LastScene = 0;

    Ref<Framebuffer> Linear{}, Shown{}; ///< With depth and samples, for the scene's own pass.
    Ref<Framebuffer> Borrowing{};       ///< Likewise, around the colour texture of the lender.
    std::weak_ptr<Framebuffer> Lender{};
    Ref<Framebuffer> Behind{};
    Ref<Framebuffer> HalfDepth{}, Occlusion{}, OcclusionScratch{};
    Ref<Framebuffer> Hooked{}, Mapped{}, MappedAndHooked{};
    std::vector<Ref<Framebuffer>> Glow{};
};

struct TargetSpec {
    glm::ivec2 Size;
    std::optional<PixelFormat> Color{};
    std::optional<PixelFormat> Depth{};
    int Samples = 1;
    Mipmaps Mips = Mipmaps::None;
};

/// Fills the slot if it is empty, or has another format or other samples.
const Ref<Framebuffer>& Ensure(Renderer& renderer, Ref<Framebuffer>& slot, const TargetSpec& spec);

/// Keeps the pictures of the views that are still drawn: the halves of a split screen, say, and a mirror.
class ViewTargetPool {
public:
    ViewTargets& Find(const Ref<Framebuffer>& target, glm::ivec2 size);

private:
    std::list<ViewTargets> m_Views; ///< The latest first.
    std::uint64_t m_Scene = 0;
};

} // namespace Facet
