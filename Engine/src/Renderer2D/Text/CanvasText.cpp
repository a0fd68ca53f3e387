#include "Renderer2D/CanvasRecorder.h"
#include "Renderer2D/Text/GlyphCache.h"

#include <glm/common.hpp>

namespace Facet {
namespace {

// A distance field rounds corners by about a texel, so the text's size on the screen picks among a few resolutions.
constexpr int CoarsestEm = 32;
constexpr int FinestEm = 256;
constexpr int LeastSpread = 4;
constexpr int MostSpread = 64;

/// One coat of paint over all the glyphs: the shadow, the outline or the text itself.
struct Coat {
    PackedColor Color;
    glm::vec2 Offset{0.0f};
    float Growth = 0.0f;
    float Softness = 0.0f;
    bool IsHollow = false;
};

class Lettering {
public:
    Lettering(CanvasRecorder& recorder, GlyphCache& cache, const TextLayout& layout, glm::vec2 position)
        : m_Recorder(recorder), m_Cache(cache), m_Layout(layout), m_Position(position),
          m_PixelsPerEm(layout.Size * recorder.GetZoom()) {}

    void Paint(const Coat& coat) const {
        if (coat.Color.A == 0)
            return;
        const Extra extra{.Style = {coat.Growth, coat.Softness}};
        const Extra* const style = extra.Style != glm::vec2(0.0f) ? &extra : nullptr;
        GlyphSet* set = nullptr;
        for (const TextLine& line : m_Layout.Lines) {
            const glm::vec2 origin = m_Position + coat.Offset + glm::vec2(0.0f, AlignToPixels(line.Position.y));
            for (const PlacedGlyph& glyph : std::span(m_Layout.Glyphs).subspan(line.FirstGlyph, line.GlyphCount)) {
                if (!set || set->Face != glyph.Face)
                    set = &ChooseSet(*glyph.Face, coat);
                const GlyphCell& cell = m_Cache.Find(*set, glyph.Index);
                if (!cell.Page)
                    continue;
                const bool isPixels = glyph.Face->GetPixelSize() != 0;
                m_Recorder.Add({.Glyphs = cell.Page, .Features = Feature::Glyphs | (isPixels ? Feature::Nearest : 0)},
                               {origin + glyph.Position + cell.Centre * m_Layout.Size, cell.Size * m_Layout.Size, 0.0f,
                                coat.Color, cell.Place, cell.Form | (coat.IsHollow ? Form::GlyphIsHollow : 0)},
                               style, m_Position);
            }
        }
    }

private:
    /// Small text is crisper on a baseline between two rows of pixels. Moving each line to a whole number of pixels
    /// from the text's position gives that wherever the position allows, and still lets the text glide.
    float AlignToPixels(float baseline) const {
        if (baseline == 0.0f || !m_Recorder.IsLevel() || m_PixelsPerEm > CoarsestEm)
            return 0.0f;
        return std::round(baseline * m_Recorder.GetZoom()) / m_Recorder.GetZoom() - baseline;
    }

    GlyphSet& ChooseSet(FontFace& face, const Coat& coat) const {
        if (m_Recorder.IsRecording())
            m_Recorder.KeepIfDeferred(face.shared_from_this());
        if (const int pixels = face.GetPixelSize(); pixels != 0) {
            const auto growth = static_cast<int>(std::lround(coat.Growth / m_Layout.Size * static_cast<float>(pixels)));
            return m_Cache.FindSet(face, pixels, std::clamp(growth, coat.Growth > 0.0f ? 1 : 0, MostSpread));
        }
        const float reach = (coat.Growth + 0.5f * coat.Softness) / m_Layout.Size;
        const auto spreadAt = [&](int em) { return reach * static_cast<float>(em) + LeastSpread - 1; };
        int em = CoarsestEm;
        while (em < FinestEm && static_cast<float>(em) < m_PixelsPerEm && spreadAt(2 * em) <= MostSpread)
            em *= 2;
        int spread = LeastSpread;
        while (static_cast<float>(spread) < spreadAt(em))
            spread *= 2;
        return m_Cache.FindSet(face, em, spread);
    }

    CanvasRecorder& m_Recorder;
    GlyphCache& m_Cache;
    const TextLayout& m_Layout;
    glm::vec2 m_Position;
    float m_PixelsPerEm;
};

/// NaN gives zero too.
float Limit(float value, float most) {
    return value > 0.0f ? std::min(value, most) : 0.0f;
}

} // namespace

void Canvas::DrawString(std::string_view text, glm::vec2 position, const TextStyle& style) {
    if (!GetRecorder())
        return;
    TextLayout& layout = GlyphCache::Of(*m_Core).Scratch;
    if (const Result<> laidOut = layout.Set(text, style.GetFormat()); !laidOut)
        return m_Core->Complain(laidOut.GetError().Message);
    DrawString(layout, position, style);
}

void Canvas::DrawString(const TextLayout& layout, glm::vec2 position, const TextStyle& style) {
    CanvasRecorder* const recorder = GetRecorder();
    if (!recorder)
        return;
    const Lettering lettering(*recorder, GlyphCache::Of(*m_Core), layout, position);
    const float outline = Limit(style.OutlineWidth, layout.Size);
    lettering.Paint(
        {style.Shadow, style.ShadowOffset, outline, Limit(style.ShadowSoftness, 2.0f * (layout.Size - outline))});
    // All the outlines come first, so that none covers the glyph before it. It must not show through the text.
    if (outline > 0.0f)
        lettering.Paint({.Color = style.Outline, .Growth = outline, .IsHollow = style.Color.A < 255});
    lettering.Paint({style.Color});
}

Rect2D MeasureString(std::string_view text, const TextStyle& style) {
    thread_local TextLayout layout;
    const bool isLaidOut = static_cast<bool>(layout.Set(text, style.GetFormat()));
    layout.Source = {};
    return isLaidOut ? Rect2D{layout.Min, layout.Max - layout.Min} : Rect2D();
}

Result<Font> Renderer2D::TryLoadFont(const std::filesystem::path& path, const FontOptions& options) {
    return Font::TryLoad(GetRenderer().ResolvePath(path), options);
}

Font Renderer2D::LoadFont(const std::filesystem::path& path, const FontOptions& options) {
    Result<Font> font = TryLoadFont(path, options);
    if (!font)
        m_Core->Complain(font.GetError().Message);
    return font ? std::move(*font) : Font();
}

} // namespace Facet
