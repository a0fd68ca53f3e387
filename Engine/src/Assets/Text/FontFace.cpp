#include "Assets/Text/FontFace.h"

#include "Assets/Formats/Inspection.h"
#include "Assets/Text/Outline.h"
#include "Core/Format.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace Facet {
namespace {

constexpr int MaxPixelSize = 256;

/// Takes FreeType's curves, in the font's units.
struct Pen {
    Outline Path;
    float Scale;

    static Outline& PathOf(void* pen) { return static_cast<Pen*>(pen)->Path; }
    static glm::vec2 At(const FT_Vector* point, void* pen) {
        return glm::vec2(point->x, point->y) * static_cast<Pen*>(pen)->Scale;
    }
};

constexpr FT_Outline_Funcs PenFunctions{
    [](const FT_Vector* to, void* pen) { return Pen::PathOf(pen).MoveTo(Pen::At(to, pen)), 0; },
    [](const FT_Vector* to, void* pen) { return Pen::PathOf(pen).LineTo(Pen::At(to, pen)), 0; },
    [](const FT_Vector* control, const FT_Vector* to, void* pen) {
        return Pen::PathOf(pen).CurveTo(Pen::At(control, pen), Pen::At(to, pen)), 0;
    },
    [](const FT_Vector* first, const FT_Vector* second, const FT_Vector* to, void* pen) {
        return Pen::PathOf(pen).CurveTo(Pen::At(first, pen), Pen::At(second, pen), Pen::At(to, pen)), 0;
    },
    0,
    0};

/// `y` counts from the top.
bool IsSet(const FT_Bitmap& bitmap, int x, int y) {
    const unsigned char* const row = bitmap.buffer + std::ptrdiff_t{y} * bitmap.pitch;
    return (row[x / 8] & (0x80 >> x % 8)) != 0;
}

/// FreeType and HarfBuzz pass over a table that the file does not hold whole, and so lose widths or kerning silently.
bool HoldsAllTables(std::string_view file, std::size_t index) {
    constexpr std::uint64_t Padding = 3; // Some fonts count it in a table's length, and yet leave it out at their end.
    const std::size_t directory = file.starts_with("ttcf") ? ReadBig(file, 12 + 4 * index, 4) : 0;
    for (std::size_t table = 0; table < ReadBig(file, directory + 4, 2); ++table) {
        const std::size_t record = directory + 12 + 16 * table;
        if (std::uint64_t{ReadBig(file, record + 8, 4)} + ReadBig(file, record + 12, 4) > file.size() + Padding)
            return false;
    }
    return true;
}

} // namespace

Result<Ref<FontFace>> FontFace::TryCreate(std::string file, std::string_view name, const FontOptions& options) {
    auto face = std::make_shared<FontFace>(std::move(file), options.PixelSize);
    if (const Result<> opened = face->Open(options.Index); !opened)
        return MakeError("Cannot load the font '{}': {}.", name, opened.GetError().Message);
    return face;
}

Result<> FontFace::Open(int index) {
    if (m_PixelSize < 0 || m_PixelSize > MaxPixelSize)
        return MakeError("its pixel size is {}, and must be from 0 to {}", m_PixelSize, MaxPixelSize);
    if (m_File.empty())
        return Error{"the file is empty"};
    if (FT_Init_FreeType(&m_Library) != 0)
        return Error{"FreeType did not start"};
    const auto* const bytes = reinterpret_cast<const FT_Byte*>(m_File.data());
    // FreeType reads the upper half of an index as a variation.
    if (index < 0 || index > 0xFFFF ||
        FT_New_Memory_Face(m_Library, bytes, static_cast<FT_Long>(m_File.size()), index, &m_Face) != 0)
        return index == 0 ? Error{"it is damaged, or is neither TrueType nor OpenType"}
                          : MakeError("it has no font number {}", index);
    if (!FT_IS_SCALABLE(m_Face))
        return Error{"it has no outlines: it is cut short, or holds only bitmaps"};
    m_Shaper = std::make_unique<Shaper>(m_File, index);
    if (m_Shaper->IsEmpty())
        return Error{"it has no TrueType or OpenType table of characters"};
    if (!HoldsAllTables(m_File, index))
        return Error{"it is cut short: one of its tables passes the file's end"};
    if (m_PixelSize != 0 && FT_Set_Pixel_Sizes(m_Face, 0, m_PixelSize) != 0)
        return MakeError("it cannot be scaled to {} pixels", m_PixelSize);

    const auto toEms = [&](FT_Short units) {
        return Snap(static_cast<float>(units) / static_cast<float>(m_Face->units_per_EM));
    };
    m_Metrics = {toEms(m_Face->ascender), toEms(m_Face->descender), toEms(m_Face->height)};
    return {};
}

FontFace::~FontFace() {
    FT_Done_FreeType(m_Library); // Closes the face too.
}

float FontFace::Snap(float ems) const {
    const auto pixels = static_cast<float>(m_PixelSize);
    return m_PixelSize == 0 ? ems : std::round(ems * pixels) / pixels;
}

void FontFace::Shape(const TextRun& run, std::vector<ShapedGlyph>& glyphs) {
    const std::size_t first = glyphs.size();
    {
        const std::scoped_lock lock(m_Mutex);
        m_Shaper->Shape(run, glyphs);
    }
    for (ShapedGlyph& glyph : std::span(glyphs).subspan(first)) {
        glyph.Face = this;
        glyph.Cluster += run.Start;
        glyph.Advance = Snap(glyph.Advance);
        glyph.Offset = {Snap(glyph.Offset.x), Snap(glyph.Offset.y)};
    }
}

GlyphImage FontFace::DrawDistances(std::uint32_t glyph, int texelsPerEm, int spread) {
    const std::scoped_lock lock(m_Mutex);
    if (FT_Load_Glyph(m_Face, glyph, FT_LOAD_NO_SCALE) != 0 || m_Face->glyph->outline.n_points == 0)
        return {};
    FT_BBox box;
    FT_Outline_Get_CBox(&m_Face->glyph->outline, &box);
    const auto em = static_cast<float>(m_Face->units_per_EM);
    const glm::vec2 low = glm::vec2(box.xMin, box.yMin) / em;
    const glm::vec2 high = glm::vec2(box.xMax, box.yMax) / em;
    const float room = static_cast<float>(MaxImageSize - 2 * spread - 2) / std::max(high.x - low.x, high.y - low.y);
    const float scale = std::min(static_cast<float>(texelsPerEm), std::floor(room));

    Pen pen{.Path = Outline(scale / 16.0f), .Scale = scale / em};
    if (scale < 1.0f || FT_Outline_Decompose(&m_Face->glyph->outline, &PenFunctions, &pen) != 0)
        return {};
    const glm::ivec2 corner = glm::ivec2(glm::floor(low * scale)) - spread;
    const glm::ivec2 size = glm::ivec2(glm::ceil(high * scale)) + spread - corner;
    return {pen.Path.DrawDistances(corner, size, static_cast<float>(spread)), corner, static_cast<int>(scale)};
}

GlyphImage FontFace::DrawPixels(std::uint32_t glyph, int spread) {
    const std::scoped_lock lock(m_Mutex);
    if (FT_Load_Glyph(m_Face, glyph, FT_LOAD_TARGET_MONO | FT_LOAD_NO_AUTOHINT | FT_LOAD_NO_BITMAP) != 0 ||
        FT_Render_Glyph(m_Face->glyph, FT_RENDER_MODE_MONO) != 0 || m_Face->glyph->outline.n_points == 0)
        return {};
    const FT_Bitmap& bitmap = m_Face->glyph->bitmap;
    const glm::ivec2 inner(bitmap.width, bitmap.rows);
    const glm::ivec2 size = inner + 2 * spread;
    if (std::max(size.x, size.y) > MaxImageSize)
        return {};

    Image image{size, PixelFormat::R8, std::vector<std::byte>(size.x * size.y)};
    for (int y = 0; y < inner.y; ++y)
        for (int x = 0; x < inner.x; ++x)
            if (IsSet(bitmap, x, inner.y - 1 - y))
                for (int row = y; row <= y + 2 * spread; ++row)
                    std::fill_n(&image.Pixels[row * size.x + x], 2 * spread + 1, std::byte{255});
    const glm::ivec2 corner(m_Face->glyph->bitmap_left, m_Face->glyph->bitmap_top - inner.y);
    return {std::move(image), corner - spread, m_PixelSize};
}

} // namespace Facet
