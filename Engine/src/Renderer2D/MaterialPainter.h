#pragma once

#include "Renderer2D/Batch.h"

namespace Facet {

struct SpriteMaterialState : std::enable_shared_from_this<SpriteMaterialState> {
    explicit SpriteMaterialState(Ref<Shader> shader) : Values(shader), Program(std::move(shader)) {}

    Material Values;
    Ref<Shader> Program;
    std::optional<BlendMode> Blend;
    BlendMode ShadersBlend; ///< What its dialect asked for, at that revision.
    std::optional<std::uint32_t> ShaderRevision;
    bool HasChanged = true;            ///< Since it was last drawn with.
    const void* LastPainter = nullptr; ///< Whose texture and blending it holds.
};

/// Where a material's sprite is drawn.
struct MaterialContext {
    Pass& Into;
    const Framebuffer& Target;
    Rect Viewport;
    Rect Scissor;
    Affine ToWorld;
    glm::vec4 Tint;
    Blend2D Blend;
};

/// Draws sprites with custom materials, as per-draw structs that the pass merges by itself.
class MaterialPainter {
public:
    explicit MaterialPainter(Renderer2DCore& core) : m_Core(core) {}

    /// If the last draw in the pass was also one of these, returns why this one does not merge with it.
    std::optional<BatchEnd> Draw(const MaterialDraw& draw, const MaterialContext& context, bool followsAnother);

    /// Takes the sprites' textures out of the materials again, so that one which the game has dropped is freed.
    void ForgetResources();

private:
    /// What sprites must share to merge.
    struct Run {
        const SpriteMaterialState* Look = nullptr;
        const Texture* Picture = nullptr;
        decltype(Detail::SpriteValues::Draw) ValueType = nullptr;
        Blend2D Blend = Blend2D::Alpha;
        Rect Scissor;
    };

    std::optional<BatchEnd> Compare(const Run& next) const;
    void SetUp(SpriteMaterialState& look, const Ref<Texture>& picture, const MaterialContext& context);
    void SupplyScreen(SpriteMaterialState& look, const MaterialContext& context);

    Renderer2DCore& m_Core;
    Mesh m_Quad = Mesh::WithoutBuffers(4, Primitive::TriangleStrip);
    Run m_Run;
    bool m_Premultiplies = false; ///< Whether the run's shader gets premultiplied colours.
    std::vector<std::weak_ptr<SpriteMaterialState>> m_Used;
    Ref<Framebuffer> m_Screen;
};

} // namespace Facet
