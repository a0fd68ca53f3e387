#pragma once

#include "Assets/Text/Shaper.h"

#include <Facet/Assets/Image.h>
#include <Facet/Assets/Text/Font.h>

#include <mutex>
#include <string>

struct FT_FaceRec_;    // NOLINT(readability-identifier-naming)
struct FT_LibraryRec_; // NOLINT(readability-identifier-naming)

namespace Facet {

struct GlyphImage {
    Image Texels{.Format = PixelFormat::R8}; ///< Empty if the glyph draws nothing.
    glm::ivec2 Corner{0};                    ///< Its bottom left, from the glyph's origin.
    int TexelsPerEm = 1;
};

/// In ems. The descender is negative.
struct FontMetrics {
    float Ascender = 0.0f;
    float Descender = 0.0f;
    float LineHeight = 0.0f;
};

/// One font file: FreeType draws its glyphs, and HarfBuzz chooses and places them. For any thread.
class FontFace : public std::enable_shared_from_this<FontFace> {
public:
    /// No glyph's image is wider or taller.
    static constexpr int MaxImageSize = 1000;

    static Result<Ref<FontFace>> TryCreate(std::string file, std::string_view name, const FontOptions& options);
    static const Ref<FontFace>& GetBuiltIn();

    FontFace(std::string file, int pixelSize) : m_File(std::move(file)), m_PixelSize(pixelSize) {}
    FontFace(const FontFace&) = delete;
    FontFace& operator=(const FontFace&) = delete;
    ~FontFace();

    /// Zero unless it is a pixel font.
    int GetPixelSize() const { return m_PixelSize; }
    const FontMetrics& GetMetrics() const { return m_Metrics; }
    bool Has(char32_t character) const { return m_Shaper->Has(character); }
    /// Rounds a length in ems to the pixels of a pixel font.
    float Snap(float ems) const;

    /// Appends the run's glyphs in the order of its characters.
    void Shape(const TextRun& run, std::vector<ShapedGlyph>& glyphs);

    /// Distances from the outline: 1 at `spread` texels inside it, and 0 at as many outside.
    GlyphImage DrawDistances(std::uint32_t glyph, int texelsPerEm, int spread);
    /// For a pixel font: texels that are 0 or 1, grown by `spread` on each side.
    GlyphImage DrawPixels(std::uint32_t glyph, int spread);

private:
    Result<> Open(int index);

    std::string m_File;
    int m_PixelSize;
    FontMetrics m_Metrics;
    std::mutex m_Mutex;
    FT_LibraryRec_* m_Library = nullptr; ///< One each, because a library is for one thread at a time.
    FT_FaceRec_* m_Face = nullptr;
    Scope<Shaper> m_Shaper;
};

} // namespace Facet
