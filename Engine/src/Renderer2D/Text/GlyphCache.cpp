#include "Renderer2D/Text/GlyphCache.h"

#include "Renderer2D/Form.h"

#include <algorithm>
#include <bit>

namespace Facet {
namespace {

/// The slot may hold what an earlier glyph left, which the filter would reach.
std::vector<std::byte> AddBorder(const Image& image) {
    const glm::ivec2 size = image.Size + 2;
    std::vector<std::byte> texels(size.x * size.y);
    for (int y = 0; y < image.Size.y; ++y)
        std::copy_n(&image.Pixels[y * image.Size.x], image.Size.x, &texels[(y + 1) * size.x + 1]);
    return texels;
}

} // namespace

GlyphCache& GlyphCache::Of(Renderer2DCore& core) {
    if (!core.Text)
        core.Text = std::make_unique<GlyphCache>(core);
    return static_cast<GlyphCache&>(*core.Text);
}

GlyphSet& GlyphCache::FindSet(FontFace& face, int texelsPerEm, int spread) {
    for (const Scope<GlyphSet>& set : m_Sets)
        if (set->Face == &face && set->TexelsPerEm == texelsPerEm && set->Spread == spread && !set->Life.expired())
            return *set;
    return *m_Sets.emplace_back(
        std::make_unique<GlyphSet>(GlyphSet{&face, face.weak_from_this(), texelsPerEm, spread}));
}

void GlyphCache::Add(GlyphSet& set, std::uint32_t glyph) {
    GlyphCell& cell = set.Cells.emplace_back();
    set.Places.resize(std::max<std::size_t>(set.Places.size(), glyph + std::size_t{1}));
    set.Places[glyph] = static_cast<std::uint32_t>(set.Cells.size());

    const bool isPixels = set.Face->GetPixelSize() != 0;
    const GlyphImage image = isPixels ? set.Face->DrawPixels(glyph, set.Spread)
                                      : set.Face->DrawDistances(glyph, set.TexelsPerEm, set.Spread);
    const glm::ivec2 size = image.Texels.Size;
    if (image.Texels.Pixels.empty())
        return;
    const Result<AtlasSlot> slot = m_Atlas.Allocate(size + 2);
    if (!slot)
        return m_Core.Complain("Cannot draw text: " + slot.GetError().Message);
    set.Slots.push_back(*slot);

    const glm::ivec2 corner(slot->Area.X, slot->Area.Y);
    const auto em = static_cast<float>(image.TexelsPerEm);
    const auto spreadBits = static_cast<std::uint32_t>(std::countr_zero(static_cast<unsigned>(set.Spread)));
    cell = {slot->Page.get(), (glm::vec2(image.Corner) + 0.5f * glm::vec2(size)) / em, glm::vec2(size) / em,
            Form::PlaceAt(corner + 1),
            Form::OfSize(size) | (isPixels ? Form::Of(InstanceKind::PixelGlyph)
                                           : Form::Of(InstanceKind::Glyph) | spreadBits << Form::OptionShift)};
    slot->Page->GetTexture()->Update(AddBorder(image.Texels), {{corner, 0}, {size + 2, 1}});
}

void GlyphCache::Sweep() {
    Scratch.Source = {};
    std::erase_if(m_Sets, [&](const Scope<GlyphSet>& set) {
        if (!set->Life.expired())
            return false;
        for (const AtlasSlot& slot : set->Slots)
            m_Atlas.Free(slot);
        return true;
    });
}

} // namespace Facet
