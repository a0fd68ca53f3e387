#pragma once

#include "Renderer3D/SceneResources.h"
#include "Renderer3D/SceneView.h"
#include "Renderer3D/ViewTargets.h"

namespace Facet {

/// The full-screen work of one scene.
class ScreenPasses {
public:
    ScreenPasses(SceneResources& resources, ViewTargets& targets, const SceneDesc& desc)
        : m_Renderer(resources.Device), m_Shaders(resources.Shaders), m_Targets(targets), m_Desc(desc) {}

    /// From the half-size depth, for ambient.glsl.
    Ref<Texture> FindOcclusion(const SceneView& view, const Ref<Texture>& environment,
                               const glm::mat3& worldToEnvironment);
    /// With mipmaps, for transmission.
    Ref<Texture> CopyBehind(const Ref<Texture>& picture);

    /// Whether the finished picture would reach the target as it is.
    bool IsPlainCopy() const;

    // To the scene's target and viewport.
    void FinishLinear(Ref<Texture> picture);
    void FinishShown(Ref<Texture> picture);

private:
    Ref<Texture> MakeGlow(const Ref<Texture>& picture);
    void Draw(Material& material, const Ref<Texture>& source, const Ref<Framebuffer>& target,
              std::optional<Rect> viewport = {});
    const Ref<Framebuffer>& EnsureWhole(Ref<Framebuffer>& slot, PixelFormat format);

    Renderer& m_Renderer;
    ShaderLibrary& m_Shaders;
    ViewTargets& m_Targets;
    const SceneDesc& m_Desc;
};

inline glm::vec4 Premultiply(Color color) {
    return {glm::vec3(color.R, color.G, color.B) * color.A, color.A};
}

inline Features GetToneFeatures(ToneMapping tone) {
    return static_cast<Features>(tone) << Feature::ToneShift;
}

} // namespace Facet
