#pragma once

#include <Facet/Renderer2D/Drawing.h>
#include <Facet/Renderer2D/Shapes.h>
#include <Facet/Renderer2D/Sprite.h>
#include <Facet/Renderer2D/SpriteMaterial.h>
#include <Facet/Renderer2D/Text/TextStyle.h>

#include <bit>
#include <cmath>
#include <functional>

namespace Facet {

class CanvasRecorder;
class Renderer2D;
class Renderer2DCore;

enum class Blend2D : std::uint8_t {
    Alpha,
    Add,
    Subtract,
    Multiply,
    Screen,
    Erase, ///< Makes the target as transparent as the draw is opaque.
};

/// Scales, then turns, then moves.
struct Transform2D {
    glm::vec2 Position{0.0f};
    glm::vec2 Scale{1.0f};
    float RotationDegrees = 0.0f;
};

/// Takes 2D draws for one target and camera, and batches them by itself. +Y is up, and angles run counter-clockwise. A
/// draw with a NaN in it, or a shape whose size is not positive, draws nothing. For the renderer's thread.
class [[nodiscard]] Canvas {
public:
    Canvas(Canvas&& other) noexcept;
    Canvas& operator=(Canvas&& other) noexcept;
    ~Canvas() { End(); }

    // Sprites

    void DrawSprite(const Sprite& sprite, const SpriteOptions& options = {});
    void DrawSprite(const Ref<Texture>& texture, const SpriteOptions& options = {});
    /// A window on a sprite, in its pixels, for one that moves or grows. Sprite::Crop is for one that stays.
    void DrawSpritePart(const Sprite& sprite, const Rect2D& part, const SpriteOptions& options = {});
    /// Repeats it over `options.Size`. The pixel at `offset` is at the bottom left.
    void DrawTiled(const Sprite& sprite, const SpriteOptions& options, glm::vec2 offset = glm::vec2(0.0f));
    /// Stretches all but its edges to `options.Size`.
    void DrawNineSlice(const Sprite& sprite, const NineSlice& edges, const SpriteOptions& options);

    void DrawSprite(const Sprite& sprite, const SpriteOptions& options, const SpriteMaterial& material);
    /// The fields of `values` are named after the shader's uniforms. Sprites that differ only in them still batch.
    template <PerDrawStruct T>
    void DrawSprite(const Sprite& sprite, const SpriteOptions& options, const SpriteMaterial& material,
                    const T& values) {
        AddMaterialSprite(sprite, options, material, Detail::SpriteValues::Of(values));
    }

    // Shapes

    void DrawRect(const Rect2D& rect, const ShapeStyle& style = {});
    void DrawCircle(glm::vec2 centre, float radius, const ShapeStyle& style = {});
    /// The radius is that of the band's middle.
    void DrawRing(glm::vec2 centre, float radius, float width, const ShapeStyle& style = {});
    /// A part of a ring, with angles from +X. As wide as twice its radius, it is a slice of pie. Square caps are flat.
    void DrawArc(glm::vec2 centre, float radius, float width, float startDegrees, float sweepDegrees,
                 const ShapeStyle& style = {}, LineCap cap = LineCap::Flat);
    /// These have a corner at the top, `radius` from the centre.
    void DrawRegularPolygon(glm::vec2 centre, float radius, int sides, const ShapeStyle& style = {});
    void DrawStar(glm::vec2 centre, float radius, float innerRadius, int tips, const ShapeStyle& style = {});
    void DrawTriangle(glm::vec2 first, glm::vec2 second, glm::vec2 third, const ShapeStyle& style = {});
    void DrawLine(glm::vec2 from, glm::vec2 to, const LineStyle& style = {});
    /// A translucent one is even across its joins. It has a gap at each point that is not finite.
    void DrawPolyline(std::span<const glm::vec2> points, const LineStyle& style = {});

    // Text, with the component FACET_TEXT

    /// Takes UTF-8.
    void DrawString(std::string_view text, glm::vec2 position, const TextStyle& style = {});
    /// Text that is laid out already. Only the style's colours, outline and shadow count.
    void DrawString(const TextLayout& layout, glm::vec2 position, const TextStyle& style = {});

    // Other things, at this point in the order

    /// Under the current transform and clip. What it blends as Alpha takes the current blend.
    void Draw(const Drawing& drawing, PackedColor tint = {});

    /// Calls `draw` with the canvas's pass, whose camera is the canvas's, and with the current transform. A sorted
    /// canvas calls it when it ends, and a drawing each time that it is drawn.
    void DrawRaw(std::function<void(Pass& pass, const glm::mat4& transform)> draw);

    // State, for the draws that follow

    /// Inside the current transform. The matrix is affine, as GLM's 2D functions make it.
    void PushTransform(const Transform2D& transform);
    void PushMatrix(const glm::mat3& matrix);
    void PopTransform();

    /// Limits drawing to what is inside this rectangle, under the current transform, and inside all earlier ones.
    void PushClip(const Rect2D& rect);
    void PopClip();

    void SetBlend(Blend2D blend);

    /// In a sorted canvas, higher layers are drawn later. The first is zero.
    void SetLayer(int layer);
    /// Sorts draws as if they stood at this height, which keeps the parts of one figure together.
    void SetSortY(std::optional<float> y);

    /// An upright rectangle around all that can be seen, under the current transform. While recording, everything.
    Rect2D GetVisibleArea() const;
    Renderer2D GetRenderer2D() const;

    /// Ends the batch, which is never needed. A sorted canvas sorts what comes before and after apart.
    void Flush();
    /// Sends the draws to the GPU. The destructor calls it.
    void End();

private:
    friend class Renderer2D;

    Canvas(Ref<Renderer2DCore> core, CanvasRecorder& recorder);

    /// Null, after logging it, once the canvas has ended.
    CanvasRecorder* GetRecorder() const;
    void Detach();
    bool TryAppend(const Detail::CellView& cell, glm::vec2 pixels, glm::vec2 pivot, const SpriteOptions& options);
    void AddSprite(const Sprite& sprite, const SpriteOptions& options);
    void AddCircle(glm::vec2 centre, float radius, const ShapeStyle& style);
    void AddMaterialSprite(const Sprite& sprite, const SpriteOptions& options, const SpriteMaterial& material,
                           const Detail::SpriteValues& values);

    Detail::BatchCursor* m_Cursor = nullptr;
    CanvasRecorder* m_Recorder = nullptr;
    Ref<Renderer2DCore> m_Core;
};

// Inlined, the tests of options that a call leaves out fold away, and what is left is a copy of 32 bytes. The slow
// paths get copies, so that the options need not exist in memory.

inline bool Canvas::TryAppend(const Detail::CellView& cell, glm::vec2 pixels, glm::vec2 pivot,
                              const SpriteOptions& options) {
    Detail::BatchCursor& cursor = *m_Cursor;
    Detail::Instance* const next = cursor.Next;
    const glm::vec2 scale = options.Size ? options.Scale * *options.Size / pixels : options.Scale;
    if (cell.Key != cursor.SpriteKey || next == cursor.End ||
        !(std::min(std::abs(scale.x), std::abs(scale.y)) >= cursor.LeastScale)) [[unlikely]]
        return false;

    const glm::vec2 size = options.Scale * options.Size.value_or(pixels);
    glm::vec2 centre = options.Position;
    if (std::bit_cast<std::uint64_t>(pivot) != std::bit_cast<std::uint64_t>(glm::vec2(0.5f))) {
        if (options.RotationDegrees != 0.0f)
            return false;
        centre += (0.5f - pivot) * size;
    }
    *next = {centre + cursor.Offset,
             {options.FlipX ? -size.x : size.x, options.FlipY ? -size.y : size.y},
             options.RotationDegrees,
             options.Tint,
             cell.Place,
             cell.Form | cursor.Form};
    cursor.Next = next + 1;
    return true;
}

inline void Canvas::DrawSprite(const Sprite& sprite, const SpriteOptions& options) {
    if (!sprite.m_Cell || !TryAppend(*sprite.m_Cell, sprite.m_Size, options.Pivot.value_or(sprite.m_Pivot), options))
        [[unlikely]]
        AddSprite(sprite, SpriteOptions(options));
}

inline void Canvas::DrawCircle(glm::vec2 centre, float radius, const ShapeStyle& style) {
    Detail::BatchCursor& cursor = *m_Cursor;
    Detail::Instance* const next = cursor.Next;
    if (!cursor.TakesDiscs || next == cursor.End || style.OutlineWidth != 0.0f || style.Softness != 0.0f) [[unlikely]]
        return AddCircle(centre, radius, ShapeStyle(style));
    *next = {centre + cursor.Offset, glm::vec2(2.0f * radius), 0.0f, style.Fill, 0, Detail::DiscForm | cursor.Form};
    cursor.Next = next + 1;
}

} // namespace Facet
