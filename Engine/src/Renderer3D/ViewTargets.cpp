#include "Renderer3D/ViewTargets.h"

#include <algorithm>

namespace Facet {
namespace {

constexpr std::size_t MostViews = 16;
constexpr std::uint64_t LongestIdle = 64; ///< In scenes.

} // namespace

const Ref<Framebuffer>& Ensure(Renderer& renderer, Ref<Framebuffer>& slot, const TargetSpec& spec) {
    if (slot && slot->GetFormat().Samples == spec.Samples && (!spec.Color || slot->GetFormat().Colors[0] == spec.Color))
        return slot;
    FramebufferDesc desc{
        .Size = spec.Size, .Colors = {}, .Depth = spec.Depth, .Samples = spec.Samples, .Name = "scene"};
    if (spec.Color)
        desc.Colors = {renderer.CreateTexture({.Size = spec.Size, .Format = *spec.Color, .Mips = spec.Mips})};
    slot = renderer.CreateFramebuffer(desc);
    return slot;
}

ViewTargets& ViewTargetPool::Find(const Ref<Framebuffer>& target, glm::ivec2 size) {
    ++m_Scene;
    m_Views.remove_if([&](const ViewTargets& view) {
        return view.Size != size && (view.Owner.expired() || m_Scene - view.LastScene > LongestIdle);
    });
    if (const auto found = std::ranges::find(m_Views, size, &ViewTargets::Size); found != m_Views.end())
        m_Views.splice(m_Views.begin(), m_Views, found);
    else
        m_Views.push_front({target, size});
    if (m_Views.size() > MostViews)
        m_Views.pop_back();

    ViewTargets& view = m_Views.front();
    view.Owner = target;
    view.LastScene = m_Scene;
    return view;
}

} // namespace Facet
