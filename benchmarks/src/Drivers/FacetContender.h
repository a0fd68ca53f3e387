#pragma once

#include "Harness/Contender.h"

#include <Facet/Platform/Backends.h>
#include <Facet/Renderer/Renderer.h>

namespace Bench {

/// Runs a `Painter` on a headless renderer with default settings.
template <class SceneType, class Painter>
class FacetContender final : public Contender {
public:
    FacetContender(Facet::Ref<Facet::Renderer> renderer, const SceneType& scene)
        : m_Renderer(std::move(renderer)), m_Scene(scene), m_Painter(*m_Renderer, scene) {}

    std::string GetDevice() const override { return m_Renderer->GetDevice().Name; }
    void Finish() override { m_Renderer->Finish(); }
    Facet::Image ReadPicture() override { return m_Renderer->GetScreen()->ReadColor(); }

    void DrawFrame() override {
        m_Renderer->BeginFrame();
        m_Painter.Draw(*m_Renderer, m_Scene);
        m_Renderer->EndFrame();
    }

private:
    Facet::Ref<Facet::Renderer> m_Renderer;
    const SceneType& m_Scene;
    Painter m_Painter;
};

/// Define one at namespace scope to enter a painter on every backend. It is made from `(renderer, scene)`, and has
/// `Draw(renderer, scene)`.
template <class SceneType, class Painter>
struct FacetRegistration {
    FacetRegistration() {
        std::vector<Entrant>& entrants = GetEntrants<SceneType>();
        entrants.push_back({.Name = "facet-opengl", .Start = StartOn<Facet::OpenGLBackend>});
        entrants.push_back({.Name = "facet-vulkan", .Start = StartOn<Facet::VulkanBackend>, .HasSubmitMode = false});
        entrants.push_back({.Name = "facet-null", .Start = StartOn<Facet::NullBackend>, .HasFrameMode = false});
    }

    template <Facet::Backend (*GetBackend)()>
    static Facet::Result<Facet::Scope<Contender>> StartOn(const Scene& scene) {
        const auto renderer = Facet::Renderer::TryCreate(GetBackend(), {.Size = ScreenSize, .VSync = false});
        if (!renderer)
            return renderer.GetError();
        return std::make_unique<FacetContender<SceneType, Painter>>(*renderer, static_cast<const SceneType&>(scene));
    }
};

} // namespace Bench
