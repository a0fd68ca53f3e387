#pragma once

#include "Renderer2D/Batch.h"
#include "Renderer2D/Core.h"
#include "Renderer2D/MaterialPainter.h"

namespace Facet {

/// Draws batches and commands into a pass. Reused, with its buffers.
class Painter final : public BatchSink {
public:
    explicit Painter(Renderer2DCore& core);

    /// The clips may grow until it ends.
    void Begin(const CanvasDesc& desc, const std::vector<Clip>& clips);
    void Take(const Needs& needs, DrawState state, std::span<const Instance> instances, std::span<const Extra> extras,
              BatchEnd reason) override;
    void Take(const Command& command) override;
    /// Runs the draws so far.
    void Flush(BatchEnd reason);
    /// Ends a run of material sprites, as far as the statistics go.
    void Interrupt(BatchEnd reason);
    void End();

    /// From the world to the target's pixels.
    const Affine& GetView() const { return m_Canvas.ToPixels; }
    /// The pixels that draws with this clip can reach.
    Rect GetScissor(std::uint32_t clipIndex) const { return Resolve(m_Canvas, clipIndex).Scissor; }

private:
    /// Clips as pixels. The scissor is exact for upright ones, and lies around the others.
    struct ClipRegion {
        Rect Scissor;
        std::size_t TurnedCount = 0;
        std::array<glm::vec3, 2 * MaxTurnedClips> TurnedRows{};
    };

    /// Where batches are: on the canvas itself, or in a drawing on it.
    struct Placement {
        Affine ToWorld;
        Affine ToPixels;
        const std::vector<Clip>* Clips = nullptr;
        ClipRegion Outer;
        glm::vec4 Tint{1.0f};
        Blend2D Blend = Blend2D::Alpha; ///< In place of Alpha.
    };

    ClipRegion Resolve(const Placement& placement, std::uint32_t clipIndex) const;
    void Draw(const Placement& placement, const Needs& needs, DrawState state, const Mesh& quads,
              const Ref<StorageBuffer>& extras, BatchRecord record);
    void Run(const Placement& placement, const Command& command);
    void Run(const Placement& placement, const DrawingData& drawing);
    void Count(BatchRecord record);

    Renderer2DCore& m_Core;
    std::optional<Pass> m_Pass;
    Ref<Framebuffer> m_Target;
    Rect m_Viewport;
    Placement m_Canvas;
    bool m_HasUnsent = false;
    Ref<VertexBuffer> m_Instances;
    Ref<StorageBuffer> m_Extras;
    Ref<StorageBuffer> m_NoExtras;
    Mesh m_Quads;
    MaterialPainter m_Materials;
    std::uint32_t m_MaterialSprites = 0; ///< In the run that is not counted yet.
};

/// Four vertices for each instance in the buffer.
Mesh MakeQuads(Ref<VertexBuffer> instances);
RenderState GetRenderState(Blend2D blend);

} // namespace Facet
