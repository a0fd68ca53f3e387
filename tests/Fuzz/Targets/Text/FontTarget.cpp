#include "Assets/Text/FontFace.h"
#include "Fuzz/Target.h"

#include <Facet/Assets/Text/TextLayout.h>

#include <gmock/gmock.h>

namespace Facet::Testing {
namespace {

Result<std::uint64_t> DecodeFont(const FuzzInput& input) {
    const Result<Font> font = Font::TryDecode(input.Bytes, input.Name);
    if (!font) {
        EXPECT_THAT(font.GetError().Message, testing::HasSubstr(input.Name));
        return font.GetError();
    }
    TextLayout layout;
    EXPECT_TRUE(layout.Set("AV fié\n&ש", {.Font = &*font, .WrapWidth = 30.0f}));
    std::uint64_t hash = 0;
    for (const PlacedGlyph& glyph : layout.Glyphs) {
        const Image texels = glyph.Face->DrawDistances(glyph.Index, 8, 1).Texels;
        EXPECT_LE(std::max(texels.Size.x, texels.Size.y), FontFace::MaxImageSize);
        Digest(hash, texels.Pixels);
        Digest(hash, glyph.Position);
    }
    return hash;
}

Error LoadFontFile(const std::filesystem::path& path) {
    return Font::TryLoad(path).GetError();
}

const FuzzRegistration FontTarget({"Font",
                                   DecodeFont,
                                   LoadFontFile,
                                   MaxFontBytes,
                                   {"/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf",
                                    "/usr/share/fonts/opentype/urw-base35/NimbusRoman-Regular.otf"}});

} // namespace
} // namespace Facet::Testing
