#include "Conformance/Fixture.h"

#include <glm/gtc/packing.hpp>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <random>

namespace Facet::Testing {
namespace {

/// Seeded pixels that the format stores exactly.
std::vector<std::byte> MakeNoise(PixelFormat format, int pixels, std::mt19937& random) {
    const PixelFormatInfo& info = Describe(format);
    const std::size_t channelSize = info.PixelSize / info.Channels;
    std::vector<std::byte> bytes(static_cast<std::size_t>(pixels) * info.PixelSize);
    for (std::size_t offset = 0; offset < bytes.size(); offset += channelSize) {
        auto bits = static_cast<std::uint32_t>(random());
        const float fraction = static_cast<float>(bits % 1024) / 1024.0f;
        if (info.Kind == ChannelKind::Half)
            bits = glm::packHalf1x16(fraction);
        else if (info.Kind == ChannelKind::Float || info.IsDepth())
            bits = glm::floatBitsToUint(fraction);
        std::memcpy(&bytes[offset], &bits, channelSize);
    }
    return bytes;
}

class Textures : public ConformanceTest {
protected:
    /// For the quad: shows `color`, an expression of `u_Texture`.
    Material Sample(const std::string& type, const std::string& color, const Ref<Texture>& texture) {
        Material material = Paint("uniform " + type + " u_Texture; void main() { o_Color = " + color + "; }");
        material.Set("u_Texture", texture);
        return material;
    }
};
FACET_CONFORMANCE_SUITE(Textures);

TEST_P(Textures, EveryFormatAtEveryWidthReadsBackExactly) {
    std::mt19937 random(28);
    for (int index = 0; index <= static_cast<int>(PixelFormat::Depth32F); ++index) {
        const auto format = static_cast<PixelFormat>(index);
        const std::size_t pixelSize = Describe(format).PixelSize;
        for (int width = 1; width <= 9; ++width) {
            SCOPED_TRACE(std::string(Describe(format).Name) + ", width " + std::to_string(width));
            std::vector<std::byte> pixels = MakeNoise(format, width * 5, random);
            const Ref<Texture> texture =
                m_Renderer->CreateTexture({.Size = {width, 5}, .Format = format, .Mips = Mipmaps::Manual}, pixels);
            ASSERT_EQ(texture->Read().Pixels, pixels);

            const TextureRegion part{.Offset = {width / 3, 1, 0}, .Size = {(width + 1) / 2, 3, 1}};
            const std::vector<std::byte> patch = MakeNoise(format, part.Size.x * 3, random);
            texture->Update(patch, part);
            for (int row = 0; row < 3; ++row)
                std::memcpy(&pixels[((row + 1) * width + part.Offset.x) * pixelSize],
                            &patch[row * part.Size.x * pixelSize], part.Size.x * pixelSize);
            ASSERT_EQ(texture->Read(part).Pixels, patch);

            const std::vector<std::byte> level = MakeNoise(format, std::max(width / 2, 1) * 2, random);
            ASSERT_EQ(texture->Read({.Level = 1}).Pixels, std::vector<std::byte>(level.size()));
            texture->Update(level, {.Level = 1});
            ASSERT_EQ(texture->Read({.Level = 1}).Pixels, level);
            ASSERT_EQ(texture->Read().Pixels, pixels);
        }
    }
}

TEST_P(Textures, ANewTextureIsZeroEvenInReusedMemory) {
    const Image white = ToImage(Sketch(16, "WWWWWWWWWWWWWWWW"));
    for (const TextureType type :
         {TextureType::Texture2D, TextureType::Array, TextureType::Texture3D, TextureType::Cube}) {
        for (int frame = 0; frame < 4; ++frame)
            RunFrame([&] { m_Renderer->CreateTextureFromImage(white); });
        const Ref<Texture> texture = m_Renderer->CreateTexture(
            {.Size = {16, 16}, .Depth = type == TextureType::Texture2D ? 1 : 6, .Type = type, .Mips = Mipmaps::Manual});
        ASSERT_EQ(texture->GetLevelCount(), 5);
        for (int level = 0; level < 5; ++level)
            EXPECT_TRUE(IsAll(texture->Read({.Level = level}), Color::Transparent, Exact));
    }
}

TEST_P(Textures, UploadedDepthsAreClamped) {
    const Ref<Texture> texture = m_Renderer->CreateTexture({.Size = {4, 1}, .Format = PixelFormat::Depth32F},
                                                           std::array{-2.0f, 0.25f, 3.0f, NAN});
    EXPECT_TRUE(std::ranges::equal(texture->Read().Pixels, ByteView(std::array{0.0f, 0.25f, 1.0f, 0.0f})));
}

TEST_P(Textures, ANearestFilterStaysSharpWhateverTheAnisotropy) {
    Sampler sampling = Sampler::Of(Filter::Nearest, Wrap::Clamp);
    sampling.Anisotropy = 16;
    Material material = Textured(nullptr);
    material.Set("u_Texture", m_Renderer->CreateTextureFromImage(ToImage({"RG", "BW"})), sampling);
    EXPECT_TRUE(LooksLike(Render(material), {"RG", "BW"}));
}

TEST_P(Textures, EveryFormatSamplesAsItsValues) {
    const Ref<Framebuffer> target = MakeTarget(PixelFormat::RGBA32F);
    std::mt19937 random(1);
    for (const PixelFormat format :
         {PixelFormat::R8, PixelFormat::RG8, PixelFormat::RGBA8, PixelFormat::R16F, PixelFormat::RG16F,
          PixelFormat::RGBA16F, PixelFormat::R32F, PixelFormat::RG32F, PixelFormat::RGBA32F}) {
        const Image image{{Side, Side}, format, MakeNoise(format, Side * Side, random)};
        const Ref<Texture> texture = m_Renderer->CreateTexture(
            {.Size = image.Size, .Format = format, .Sampling = Sampler::Of(Filter::Nearest, Wrap::Clamp)},
            image.Pixels);
        EXPECT_TRUE(Equals(Render(Textured(texture), {.Target = target}), image, 1e-4f)) << Describe(format).Name;
    }
    // The default sampling filters, which integers must not.
    for (const auto& [format, type] :
         {std::pair(PixelFormat::R32I, "isampler2D"), {PixelFormat::R32UI, "usampler2D"}}) {
        const Ref<Texture> texture = m_Renderer->CreateTexture({.Size = {2, 1}, .Format = format}, std::array{5, 900});
        EXPECT_TRUE(Shows(Render(Sample(type, "vec4(texture(u_Texture, v_UV))", texture), {.Target = target}),
                          [](int x, int) { return glm::vec4(x < 4 ? 5 : 900, 0, 0, 1); }));
    }
}

TEST_P(Textures, SamplersWrapAndFilterAsAsked) {
    const Ref<Texture> stripes = MakeTexture({"RG"});
    Material across = Sample("sampler2D", "texture(u_Texture, v_UV * 4.0 - 1.0)", stripes);
    for (const auto& [wrap, row] :
         {std::pair(Wrap::Repeat, "RGRGRGRG"), {Wrap::Mirror, "GRRGGRRG"}, {Wrap::Clamp, "RRRGGGGG"}}) {
        across.Set("u_Texture", stripes, Sampler::Of(Filter::Nearest, wrap));
        EXPECT_TRUE(LooksLike(Render(across), {row}));
    }
    across.Set("u_Texture", MakeTexture({"BW", "RG"}),
               Sampler{Filter::Nearest, Filter::Nearest, {}, Wrap::Clamp, Wrap::Repeat});
    EXPECT_TRUE(LooksLike(Render(across), {"BBBWWWWW", "RRRGGGGG", "BBBWWWWW", "RRRGGGGG", //
                                           "BBBWWWWW", "RRRGGGGG", "BBBWWWWW", "RRRGGGGG"}));

    Material smooth = Textured(stripes);
    for (const std::uint8_t anisotropy : {std::uint8_t{1}, std::uint8_t{200}}) {
        smooth.Set("u_Texture", MakeTexture({"GG"}), Sampler{.Anisotropy = anisotropy});
        EXPECT_TRUE(IsAll(Render(smooth), Color::Green));
    }
    smooth.Set("u_Texture", stripes, Sampler{});
    const auto gradient = [](int x, int) {
        const float green = glm::clamp((static_cast<float>(x) + 0.5f) / 4.0f - 0.5f, 0.0f, 1.0f);
        return Color{1.0f - green, green, 0.0f};
    };
    EXPECT_TRUE(Shows(Render(smooth), gradient, 2 * OneStep));
}

TEST_P(Textures, ArraysAndVolumesAreSampledByLayer) {
    const Image layers = ToImage({"WW", "BB", "GY", "RM"});
    const auto make = [&](TextureType type) {
        return m_Renderer->CreateTexture(
            {.Size = {2, 1}, .Depth = 4, .Type = type, .Sampling = Sampler::Of(Filter::Nearest, Wrap::Clamp)},
            layers.Pixels);
    };
    for (const auto& [type, sampler, lookup] :
         {std::tuple(TextureType::Array, "sampler2DArray", "texture(u_Texture, vec3(v_UV, floor(v_UV.y * 4.0)))"),
          {TextureType::Texture3D, "sampler3D", "texture(u_Texture, v_UV.xyy)"}}) {
        const Ref<Texture> texture = make(type);
        EXPECT_TRUE(Equals(texture->Read(), layers));
        texture->Update(ToImage({"C", "."}).Pixels, {.Offset = {1, 0, 2}, .Size = {1, 1, 2}});
        EXPECT_TRUE(LooksLike(Render(Sample(sampler, lookup, texture)), {"WC", "B.", "GY", "RM"}));
    }
}

TEST_P(Textures, CubeFacesFollowTheirDirections) {
    const Ref<Texture> cube =
        m_Renderer->CreateTexture({.Type = TextureType::Cube}, ToImage({"Y", "B", "M", "G", "C", "R"}).Pixels);
    Material material = Paint(R"(
        uniform samplerCube u_Cube;
        void main() {
            int face = int(gl_FragCoord.x) % 6;
            vec3 direction = vec3(0);
            direction[face / 2] = face % 2 == 0 ? 1.0 : -1.0;
            o_Color = textureLod(u_Cube, direction, 0.0);
        })");
    material.Set("u_Cube", cube);
    EXPECT_TRUE(LooksLike(Render(material), {"RCGMBYRC"}));
}

TEST_P(Textures, ASkyBoxShowsItsSidesUpright) {
    std::array<Image, 6> faces;
    faces.fill(ToImage(LetterF));
    const Result<Ref<Texture>> sky = m_Renderer->TryCreateCubeTexture(
        faces, {.Mips = Mipmaps::None, .Sampling = Sampler::Of(Filter::Nearest, Wrap::Clamp)});
    ASSERT_TRUE(sky) << sky.GetError().Message;
    // The cube map selection table: on +Z, s follows +X; on +X, s follows -Z; on both, the picture's top is at +Y.
    EXPECT_TRUE(
        LooksLike(Render(Sample("samplerCube", "texture(u_Texture, vec3(v_UV * 2.0 - 1.0, 1))", *sky)), LetterF));
    EXPECT_TRUE(LooksLike(
        Render(Sample("samplerCube", "texture(u_Texture, vec3(1, v_UV.y * 2.0 - 1.0, 1.0 - v_UV.x * 2.0))", *sky)),
        LetterF));
}

TEST_P(Textures, AutomaticMipmapsFollowUpdatesAndPasses) {
    const Ref<Texture> texture = m_Renderer->CreateTextureFromImage(ToImage({"RG", "GR"}));
    const Material smallest = Sample("sampler2D", "textureLod(u_Texture, v_UV, 1.0)", texture);
    EXPECT_TRUE(IsAll(Render(smallest), {0.5f, 0.5f, 0, 1}));
    texture->Update(ToImage({"BB"}).Pixels, {.Size = {2, 1, 1}});
    EXPECT_TRUE(IsAll(texture->Read({.Level = 1}), {0.25f, 0.25f, 0.5f, 1}));

    const Ref<Framebuffer> target = m_Renderer->CreateFramebuffer({.Colors = {texture}});
    for (const Color color : {Color::Green, Color::Magenta}) {
        const Image image = Render([&](Pass& pass) {
            m_Renderer->BeginPass({.Target = target}).Draw(Solid(color), m_Quad);
            pass.Draw(smallest, m_Quad);
        });
        EXPECT_TRUE(IsAll(image, color));
    }
}

TEST_P(Textures, AutomaticMipmapsKeepLayersApartAndAverageLight) {
    const Ref<Texture> array =
        m_Renderer->CreateTexture({.Size = {2, 1}, .Depth = 2, .Type = TextureType::Array, .Mips = Mipmaps::Automatic},
                                  ToImage({"GG", "RR"}).Pixels);
    EXPECT_TRUE(Equals(array->Read({.Level = 1}), ToImage({"G", "R"})));
    const Ref<Texture> volume = m_Renderer->CreateTexture(
        {.Size = {2, 2}, .Depth = 2, .Type = TextureType::Texture3D, .Mips = Mipmaps::Automatic},
        ToImage({"GG", "GG", "RR", "RR"}).Pixels);
    EXPECT_TRUE(IsAll(volume->Read({.Level = 1}), {0.5f, 0.5f, 0, 1}));
    const Ref<Texture> srgb = m_Renderer->CreateTextureFromImage(ToImage({"W.", ".W"}), {.SRGB = true});
    EXPECT_TRUE(IsAll(Render(Sample("sampler2D", "textureLod(u_Texture, v_UV, 1.0)", srgb)), {0.5f, 0.5f, 0.5f, 1},
                      2 * OneStep));
}

TEST_P(Textures, ManualMipmapsAreChosenBySizeAndBlended) {
    const Ref<Texture> texture = m_Renderer->CreateTexture({.Size = {16, 16}, .Mips = Mipmaps::Manual});
    texture->Update(ToImage(Sketch(8, "GGGGGGGG")).Pixels, {.Level = 1});
    texture->Update(ToImage(Sketch(16, "RRRRRRRRRRRRRRRR")).Pixels);
    EXPECT_TRUE(IsAll(Render(Textured(texture)), Color::Green));
    Material between = Sample("sampler2D", "textureLod(u_Texture, v_UV, 0.25)", texture);
    EXPECT_TRUE(IsAll(Render(between), {0.75f, 0.25f, 0, 1}, 2 * OneStep));
    between.Set("u_Texture", texture, Sampler{.BetweenLevels = Filter::Nearest});
    EXPECT_TRUE(IsAll(Render(between), Color::Red));
}

TEST_P(Textures, APremultipliedSpriteHasNoDarkFringe) {
    const Ref<Texture> sprite =
        m_Renderer->CreateTextureFromImage(ToImage({"    ", " WW ", " WW ", "    "}), {.PremultiplyAlpha = true});
    Material material = Textured(sprite, {.Blend = BlendMode::Premultiplied});
    for (const float size : {8.0f, 3.0f, 1.0f}) {
        material.Set("u_Rect", glm::vec4(0, 0, size, size));
        EXPECT_TRUE(IsAll(Render(material, {.Clear = Color::White}), Color::White)) << size;
        EXPECT_GT(Render(material).GetPixel(static_cast<int>(size / 2), static_cast<int>(size / 2)).r, 0.2f) << size;
    }
}

TEST_P(Textures, ADrawSeesATextureAsItWasWhenRecorded) {
    const Ref<Texture> texture = m_Renderer->CreateTextureFromImage(ToImage({"..", ".."}));
    Material material = Sample("sampler2D", "textureLod(u_Texture, v_UV, 1.0)", texture);
    const auto draw = [&](Pass& pass) {
        float x = 0.0f;
        for (const std::string_view row : {"RR", "GG", "BB"}) {
            texture->Update(ToImage({row, row}).Pixels);
            material.Set("u_Rect", glm::vec4(x++ * 2, 0, 2, 8));
            pass.Draw(material, m_Quad);
        }
        texture->Update(ToImage({"WW", "WW"}).Pixels);
    };
    for (const DrawOrder order : {DrawOrder::Submitted, DrawOrder::Sorted})
        EXPECT_TRUE(LooksLike(Render(draw, {.Clear = Color::Magenta, .Order = order}), {"RGBM"}));
}

TEST_P(Textures, SamplersInArraysStructsAndBothStagesKeepTheirOwnTextures) {
    Material material = MakeMaterial(R"(
        in vec2 a_Position;
        uniform sampler2D u_InVertex;
        out vec4 v_Color;
        void main() { v_Color = texelFetch(u_InVertex, ivec2(0), 0); gl_Position = vec4(a_Position * 2.0 - 1.0, 0, 1); })",
                                     R"(
        struct Surface { float Gain; sampler2D Map; };
        uniform Surface u_Surface;
        uniform sampler2D u_Unused, u_Maps[3];
        layout(binding = 0) uniform sampler2D u_Bound;
        in vec4 v_Color;
        out vec4 o_Color;
        vec4 Read(sampler2D map) { return texelFetch(map, ivec2(0), 0); }
        void main() {
            vec4 colors[] = {v_Color, Read(u_Surface.Map) * u_Surface.Gain, Read(u_Maps[0]), Read(u_Maps[1]),
                             Read(u_Maps[2]), Read(u_Bound)};
            o_Color = colors[min(int(gl_FragCoord.x), 5)];
        })");
    material.Set("u_InVertex", MakeTexture({"R"}));
    material.Set("u_Surface.Map", MakeTexture({"G"}));
    material.Set("u_Surface.Gain", 1.0f);
    material.Set("u_Maps[0]", MakeTexture({"B"}));
    material.Set("u_Maps[1]", MakeTexture({"C"}));
    material.Set("u_Maps[2]", MakeTexture({"Y"}));
    material.Set("u_Bound", MakeTexture({"W"}));
    EXPECT_TRUE(LooksLike(Render(material), {"RGBCYWWW"}));
}

TEST_P(Textures, APassCanUseMoreTexturesThanTheDeviceHasSlots) {
    const auto colorOf = [](int x, int y) { return glm::u8vec4(x * 32, y * 32, 7, 255); };
    const Image image = Render([&](Pass& pass) {
        for (int index = 0; index < Side * Side; ++index) {
            const glm::ivec2 at(index % Side, index / Side);
            Material material = Textured(m_Renderer->CreateTexture({}, colorOf(at.x, at.y)));
            material.Set("u_Rect", glm::vec4(at, 1, 1));
            pass.Draw(material, m_Quad);
        }
    });
    EXPECT_TRUE(Shows(
        image, [&](int x, int y) { return glm::vec4(colorOf(x, y)) / 255.0f; }, Exact));
}

TEST_P(Textures, DepthThatIsReadAsAColourIsNeverFiltered) {
    const Ref<Texture> depth = m_Renderer->CreateTexture(
        {.Size = {2, 1}, .Format = PixelFormat::Depth32F, .Sampling = Sampler::Of(Filter::Linear, Wrap::Clamp)},
        std::array{0.0f, 1.0f});
    EXPECT_TRUE(LooksLike(Render(Textured(depth)), {".R"}));
}

} // namespace
} // namespace Facet::Testing
