#include "Renderer2D/CanvasRecorder.h"

#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

namespace Facet {
namespace {

/// How a sprite's texels are laid over its rectangle.
struct Mapping {
    InstanceKind Kind = InstanceKind::Image;
    glm::vec2 Size;   ///< Before scaling.
    glm::vec2 Extent; ///< The texels that it spans.
    glm::vec4 Numbers{0.0f};
};

void AddImage(CanvasRecorder& recorder, SpriteCell& cell, const Ref<Texture>& texture, glm::vec2 pivot,
              const SpriteOptions& options, const Mapping& mapping) {
    if (!recorder.Use(cell, texture))
        return;
    const glm::vec2 size = options.Scale * mapping.Size;
    glm::vec2 toCentre = (0.5f - options.Pivot.value_or(pivot)) * size;
    if (options.RotationDegrees != 0.0f && toCentre != glm::vec2(0.0f)) {
        const float angle = glm::radians(options.RotationDegrees);
        toCentre = std::cos(angle) * toCentre + std::sin(angle) * glm::vec2(-toCentre.y, toCentre.x);
    }
    const Instance instance{options.Position + toCentre,
                            {options.FlipX ? -size.x : size.x, options.FlipY ? -size.y : size.y},
                            options.RotationDegrees,
                            options.Tint,
                            cell.Place,
                            cell.Form | Form::Of(mapping.Kind)};

    const glm::vec2 scale = glm::abs(size / mapping.Extent);
    Needs needs{.Image = cell.Slot.Page.get(),
                .Features = cell.Features,
                .Finest = std::min(scale.x, scale.y) * cell.MinifiedAt};
    if (mapping.Kind == InstanceKind::Image) {
        recorder.Add(needs, instance, nullptr, options.Position);
        recorder.OpenCursorTo(cell);
    } else {
        needs.Features |= Feature::Mapped;
        const Extra extra{.Numbers = mapping.Numbers, .Style = mapping.Extent};
        if (const glm::vec4 all = extra.Numbers + glm::vec4(extra.Style, 0.0f, 0.0f);
            std::isfinite(all.x + all.y + all.z + all.w))
            recorder.Add(needs, instance, &extra, options.Position);
    }
}

} // namespace

void Canvas::AddSprite(const Sprite& sprite, const SpriteOptions& options) {
    if (CanvasRecorder* const recorder = GetRecorder(); recorder && sprite.m_Texture)
        AddImage(*recorder, m_Core->Sprites.Find(sprite), sprite.m_Texture, sprite.m_Pivot, options,
                 {.Size = options.Size.value_or(sprite.m_Size), .Extent = sprite.m_Size});
}

void Canvas::DrawSprite(const Ref<Texture>& texture, const SpriteOptions& options) {
    if (!texture)
        return;
    const glm::vec2 pixels = texture->GetSize();
    const SpriteCell* const recent = m_Core->Sprites.Recall(texture.get());
    if (recent && TryAppend(*recent, pixels, options.Pivot.value_or(glm::vec2(0.5f)), options))
        return;
    if (CanvasRecorder* const recorder = GetRecorder())
        AddImage(*recorder, m_Core->Sprites.Find(texture, CellUse::Sprite), texture, glm::vec2(0.5f), options,
                 {.Size = options.Size.value_or(pixels), .Extent = pixels});
}

void Canvas::DrawSpritePart(const Sprite& sprite, const Rect2D& part, const SpriteOptions& options) {
    const glm::vec2 low = glm::max(part.Position, 0.0f);
    const glm::vec2 extent = glm::min(part.GetTopRight(), sprite.m_Size) - low;
    if (CanvasRecorder* const recorder = GetRecorder(); recorder && extent.x > 0.0f && extent.y > 0.0f)
        AddImage(*recorder, m_Core->Sprites.Find(sprite), sprite.m_Texture, sprite.m_Pivot, options,
                 {InstanceKind::Part, options.Size.value_or(extent), extent, {low, 0.0f, 0.0f}});
}

void Canvas::DrawTiled(const Sprite& sprite, const SpriteOptions& options, glm::vec2 offset) {
    const glm::vec2 size = options.Size.value_or(sprite.m_Size);
    if (CanvasRecorder* const recorder = GetRecorder(); recorder && sprite.m_Texture)
        AddImage(*recorder, *m_Core->Sprites.Find(sprite.m_Texture, sprite.m_Region, CellUse::Tiling), sprite.m_Texture,
                 sprite.m_Pivot, options,
                 {InstanceKind::Tiled, size, glm::abs(size), {glm::mod(offset, sprite.m_Size), 0.0f, 0.0f}});
}

void Canvas::DrawNineSlice(const Sprite& sprite, const NineSlice& edges, const SpriteOptions& options) {
    const glm::vec2 size = options.Size.value_or(sprite.m_Size);
    const glm::vec2 low = glm::clamp({edges.Left, edges.Bottom}, glm::vec2(0.0f), sprite.m_Size);
    const glm::vec2 high = glm::clamp({edges.Right, edges.Top}, glm::vec2(0.0f), sprite.m_Size - low);
    // Edges that do not fit are squeezed.
    if (CanvasRecorder* const recorder = GetRecorder(); recorder && sprite.m_Texture)
        AddImage(*recorder, m_Core->Sprites.Find(sprite), sprite.m_Texture, sprite.m_Pivot, options,
                 {InstanceKind::NineSlice, size, glm::max(glm::abs(size), low + high), {low, high}});
}

} // namespace Facet
