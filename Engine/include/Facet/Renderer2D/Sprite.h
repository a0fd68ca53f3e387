#pragma once

#include <Facet/Core/Ref.h>
#include <Facet/Renderer/Rect.h>
#include <Facet/Renderer2D/Instance.h>

#include <optional>
#include <vector>

namespace Facet {

class Texture;

/// A grid of frames, in pixels.
struct SheetLayout {
    glm::ivec2 FrameSize{0};
    glm::ivec2 Margin{0};  ///< Before the first column and row.
    glm::ivec2 Spacing{0}; ///< Between frames.
};

/// A texture, or a rectangle of one, which is then filtered as if it were a texture of its own. It is a value that is
/// cheap to copy, and is drawn fastest when kept. For the renderer's thread.
class Sprite {
public:
    /// Draws nothing.
    Sprite() = default;
    explicit Sprite(Ref<Texture> texture);

    /// A part of it, in pixels from its bottom left. What lies outside it is left out.
    Sprite Crop(const Rect& part) const;
    /// The same from its top left, as image editors and sheet packers count.
    Sprite CropFromTop(const Rect& part) const;
    /// The frames of a sheet, in reading order from the top left.
    std::vector<Sprite> Split(const SheetLayout& layout) const;

    /// The pivot is the point that is placed, turned and scaled about: (0, 0) is the bottom left and (1, 1) the top
    /// right. It starts in the middle, and parts inherit it.
    Sprite WithPivot(glm::vec2 pivot) const;

    const Ref<Texture>& GetTexture() const { return m_Texture; }
    const Rect& GetRegion() const { return m_Region; }
    glm::vec2 GetSize() const { return m_Size; }
    glm::vec2 GetPivot() const { return m_Pivot; }

private:
    friend class Canvas;
    friend class SpriteCache;

    mutable Ref<Detail::CellView> m_Cell; ///< Found by the first draw.
    glm::vec2 m_Size{0.0f};
    glm::vec2 m_Pivot{0.5f};
    Ref<Texture> m_Texture;
    Rect m_Region;
};

/// Frames that follow each other at a steady rate.
struct SpriteAnimation {
    std::vector<Sprite> Frames{};
    float FramesPerSecond = 10.0f;
    bool Loops = true; ///< Otherwise it stays on its last frame.

    const Sprite& GetFrame(double seconds) const;
};

struct SpriteOptions {
    glm::vec2 Position{0.0f};
    std::optional<glm::vec2> Size{}; ///< Before scaling. By default a unit for each pixel.
    glm::vec2 Scale{1.0f};           ///< A negative one mirrors about the pivot.
    float RotationDegrees = 0.0f;    ///< Counter-clockwise.
    std::optional<glm::vec2> Pivot{};
    PackedColor Tint{};
    /// These mirror the picture within its rectangle.
    bool FlipX = false;
    bool FlipY = false;
};

/// The edges of a sprite, in pixels, that keep their thickness when it is stretched.
struct NineSlice {
    float Left = 0.0f;
    float Bottom = 0.0f;
    float Right = 0.0f;
    float Top = 0.0f;
};

} // namespace Facet
