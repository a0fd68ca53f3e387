#pragma once

#include "Assets/Text/FontFace.h"
#include "Renderer2D/Core.h"

namespace Facet {

/// A glyph's image in the atlas.
struct GlyphCell {
    const TexturePage* Page = nullptr; ///< Null if it draws nothing.
    glm::vec2 Centre{0.0f};            ///< From the glyph's origin, in ems.
    glm::vec2 Size{0.0f};
    std::uint32_t Place = 0;
    std::uint32_t Form = 0;
};

/// The glyphs of one face, at one size and spread, each drawn when it is first needed.
struct GlyphSet {
    FontFace* Face;
    std::weak_ptr<FontFace> Life;
    int TexelsPerEm;
    int Spread;
    std::vector<std::uint32_t> Places{}; ///< For each glyph, one more than its place in Cells, or zero.
    std::vector<GlyphCell> Cells{};
    std::vector<AtlasSlot> Slots{};
};

class GlyphCache final : public TextExtension {
public:
    /// The core's own, made when first asked for.
    static GlyphCache& Of(Renderer2DCore& core);

    explicit GlyphCache(Renderer2DCore& core)
        : m_Core(core), m_Atlas(core.Copies, PixelFormat::R8, core.Options.MaxAtlasSize) {}

    /// For a smooth face the spread is a power of two.
    GlyphSet& FindSet(FontFace& face, int texelsPerEm, int spread);

    const GlyphCell& Find(GlyphSet& set, std::uint32_t glyph) {
        if (glyph >= set.Places.size() || set.Places[glyph] == 0) [[unlikely]]
            Add(set, glyph);
        return set.Cells[set.Places[glyph] - 1];
    }

    void Sweep() override;
    const Atlas& GetAtlas() const override { return m_Atlas; }

    TextLayout Scratch;

private:
    void Add(GlyphSet& set, std::uint32_t glyph);

    Renderer2DCore& m_Core;
    Atlas m_Atlas;
    std::vector<Scope<GlyphSet>> m_Sets;
};

} // namespace Facet
