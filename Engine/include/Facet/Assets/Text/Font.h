#pragma once

#include <Facet/Core/ByteView.h>
#include <Facet/Core/Ref.h>
#include <Facet/Core/Result.h>

#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

namespace Facet {

class FontFace;

inline constexpr std::size_t MaxFontBytes = 256 << 20;

struct FontOptions {
    /// For a pixel font: the size that it was designed at, from 1 to 256. Its glyphs are then whole, hard-edged pixels,
    /// which look best at multiples of that size. Zero gives smooth glyphs at any size.
    int PixelSize = 0;
    int Index = 0; ///< Which font of a collection.
};

/// A typeface, and those to try for the characters that it lacks. The built-in font is always tried last. It is a value
/// whose copies share the data, needs no GPU, and may be used on any thread.
class Font {
public:
    /// The built-in font.
    Font() = default;

    /// Reads TrueType or OpenType. Errors name the file and the cause.
    static Result<Font> TryLoad(const std::filesystem::path& path, const FontOptions& options = {});
    static Result<Font> TryDecode(ByteView file, std::string_view name, const FontOptions& options = {});

    /// This font, followed by another and its fallbacks.
    Font WithFallback(const Font& fallback) const;

    /// Whether it, or any fallback, has a glyph for the character.
    bool Has(char32_t character) const;

    /// In the order in which they are tried, without the built-in font that follows them.
    std::span<const Ref<FontFace>> GetFaces() const;

private:
    explicit Font(std::vector<Ref<FontFace>> faces);

    Ref<const std::vector<Ref<FontFace>>> m_Faces;
};

} // namespace Facet
