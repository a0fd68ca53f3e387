#include "Effects/EffectFixture.h"

#include <Facet/App/BrowserKeys.h>

namespace Facet::Testing {
namespace {

class Shadertoy : public EffectFixture {
protected:
    void Save(const std::string& name, const Sketch& sketch) {
        ASSERT_TRUE(SavePng(ToImage(sketch), m_Folder.GetPath() / name));
    }
};
FACET_CONFORMANCE_SUITE(Shadertoy);

TEST_P(Shadertoy, ALoneFileIsAnOrdinaryShaderWhoseAlphaIsIgnored) {
    m_Folder.Write("Toy.glsl", "void mainImage(out vec4 c, vec2 p) { c = vec4(p / iResolution.xy, iTime, 0.0); }");
    const Ref<Shader> shader = m_Renderer->LoadShader("Toy.glsl");
    EXPECT_EQ(shader->GetTraits().Dialect, ShaderDialect::Shadertoy);
    m_Renderer->SetFrameInputs({.Seconds = 0.5});
    const Mesh cover(MakePositions({{-1, -1}, {3, -1}, {-1, 3}}));
    EXPECT_TRUE(Shows(Render(shader, cover, {.Camera = CameraMatrices()}),
                      [](int x, int y) { return glm::vec4((x + 0.5) / Side, (y + 0.5) / Side, 0.5, 1); }));
}

TEST_P(Shadertoy, EveryInputArrives) {
    m_Renderer->SetFrameInputs(
        {.Seconds = 3, .Delta = 0.125f, .Date = glm::vec4(2031, 4, 9, 60), .MouseDrag = {1, 2, 3, -4}});
    Effect effect = Create({.Image = Toy(R"(
        vec3 rows[8] = vec3[](iResolution, vec3(iTime, iGlobalTime, iTimeDelta), vec3(iFrame, iFrameRate, iSampleRate),
                              iMouse.xyz, vec3(iMouse.w, iDate.xy), vec3(iDate.zw, iChannelTime[3]),
                              iChannelResolution[1], texture(iChannel1, vec2(0.1)).rgb);
        O.rgb = rows[int(P.y)];)")});
    effect.SetInput(1, MakeTexture({"GGG", "GGG"}));
    const std::array<glm::vec3, Side> rows{
        {{8, 8, 1}, {3, 3, 0.125}, {0, 8, 44100}, {1, 2, 3}, {-4, 2031, 4}, {9, 60, 0}, {3, 2, 1}, {0, 1, 0}}};
    EXPECT_TRUE(Shows(Run(effect), [&](int, int y) { return glm::vec4(rows[y], 1); }));
}

TEST_P(Shadertoy, NamesOfLaterGlslAndOfInputsMayBeTheShadersOwn) {
    EXPECT_TRUE(IsAll(Run(R"(
        #define iMouse vec2(4)
        float sample = iTime + 1.0, buffer = 2.0;
        float input_(float iTime) { return iTime; }
        float packUnorm4x8(vec4 parts) { return parts.x; }
        mat2 inverse(mat2 m) { return m * packUnorm4x8(vec4(3)); }
        void mainImage(out vec4 patch, in vec2 texture) {
            float iFrame = buffer;
            patch = vec4(sample + input_(1.0), iFrame + iMouse.x, inverse(mat2(1))[0][0], 0);
        })"),
                      {2, 6, 3, 1}));
}

TEST_P(Shadertoy, MainImageMayBeAMacro) {
    EXPECT_TRUE(IsAll(Run("#define mainImage(O, I) \\\nfor (int i; i++ < 3;) O += iResolution.x"), {24, 24, 24, 1}));
}

TEST_P(Shadertoy, TheSitesMacrosAreDefinedUnlessTheShaderHasItsOwn) {
    const std::string image =
        "#if defined(GL_ES) && defined(HW_PERFORMANCE)\n" + Toy("O.r = float(HW_PERFORMANCE + 1);") + "#endif";
    EXPECT_TRUE(IsAll(Run(image), {1, 0, 0, 1}));
    EXPECT_TRUE(IsAll(Run("#define HW_PERFORMANCE 2\n" + image), {3, 0, 0, 1}));
    Effect effect = Create({.Image = image}, {{.Defines = {{"HW_PERFORMANCE", "1"}}}});
    EXPECT_TRUE(IsAll(Run(effect), {2, 0, 0, 1}));
}

TEST_P(Shadertoy, ARemainderHasTheSignOfWhatIsDivided) {
    EXPECT_TRUE(
        IsAll(Run(Toy("int k = int(iResolution.x); O.rgb = vec3(ivec2(-k, k) % -5, -k % 3);")), {-3, 3, -2, 1}));
}

TEST_P(Shadertoy, ALoopMayDoItsWorkInItsIncrement) {
    EXPECT_TRUE(IsAll(Run(Toy("for (float i, e; ++i < 4.; O.xyz += e) e = i * iResolution.x;")), {48, 48, 48, 1}));
}

TEST_P(Shadertoy, WhatIsNeverInitialisedIsZero) {
    EXPECT_TRUE(
        IsAll(Run("float g; void Add(out float sum) { sum += 2.0; }" +
                  Toy("float a = 5.0, b; Add(a); for (int i; i < 3; i++) b += 1.0; O += vec4(a, b, g + 1.0, 0);")),
              {2, 3, 1, 1}));
}

TEST_P(Shadertoy, TheKeyboardHasRowsForHeldPressedAndToggled) {
    Effect site = Create({.Image = "const int KEY_UP = 38;" + Toy(R"(
        for (int row = 0; row < 3; row++) O[row] = texelFetch(iChannel2, ivec2(KEY_UP, row), 0).x;)")});
    Effect editor = Create({.Image = "#iKeyboard\n" + Toy(R"(
        O.rgb = vec3(isKeyDown(Key_UpArrow), isKeyPressed(38), isKeyToggled(38)) + float(isKeyReleased(38)) * 4.0;)")});
    for (Effect* const effect : {&site, &editor}) {
        const float released = effect == &editor ? 4.0f : 0.0f;
        effect->SetKey(GetBrowserKeyCode(Key::Up), true);
        EXPECT_TRUE(IsAll(Run(*effect), {1, 1, 1, 1}));
        effect->SetKey(GetBrowserKeyCode(Key::Up), true);
        EXPECT_TRUE(IsAll(Run(*effect), {1, 0, 1, 1}));
        effect->SetKey(38, false);
        EXPECT_TRUE(IsAll(Run(*effect), {released, released, released + 1, 1}));
        effect->SetKey(38, true);
        EXPECT_TRUE(IsAll(Run(*effect), {1, 1, 0, 1}));
    }
}

TEST_P(Shadertoy, AChannelThatOnlyMayBeTheKeyboardGivesWayToABufferOrAnInput) {
    const std::string row = "int k = 65;" + Toy("O = texelFetch(iChannel0, ivec2(k, 0), 0);");
    const std::string named = "float Key(sampler2D from, int k) { return texelFetch(from, ivec2(k, 0), 0).x; }" +
                              Toy("O.r = Key(iChannel0, 65);");
    const std::string green = Toy("O.g = 1.0;");
    const auto runWithKey = [&](const EffectStrings& strings, const Ref<Texture>& input = {}) {
        Effect effect = Create(strings);
        effect.SetKey(65, true);
        effect.SetInput(0, input);
        return Run(effect).GetPixel(0, 0);
    };
    EXPECT_EQ(runWithKey({.Image = row}).r, 1.0f);
    EXPECT_EQ(runWithKey({.Image = row}, MakeTexture({std::string(66, 'G')})).r, 0.0f);
    EXPECT_EQ(runWithKey({.Buffers = {green}, .Image = row}).r, 0.0f);
    EXPECT_EQ(runWithKey({.Buffers = {green}, .Image = named}).r, 1.0f);
}

TEST_P(Shadertoy, ABuffersNoiseIsNotTakenForFeedback) {
    Effect effect =
        Create({.Buffers = {Toy("O = texture(iChannel0, P / 256.0);")}, .Image = Toy("O = " + Texel(0) + ";")});
    EXPECT_EQ(effect.GetPasses()[0].Samplers.at(0).Hint.Source, TextureSource::Noise);
    EXPECT_EQ(effect.GetPasses()[1].Samplers.at(0).Hint.Pass, "Buffer A");
}

TEST_P(Shadertoy, PassesAreFoundUnderTheNamesThatPeopleGiveThem) {
    const std::vector<std::array<std::string, 3>> spellings{{"Common.glsl", "Buffer B.glsl", "Image.glsl"},
                                                            {"common.GLSL", "buffer_b.frag", "main.frag"},
                                                            {"Sea.common.fs", "Sea.bufB.fs", "Sea.img.fs"},
                                                            {"sea-Common.glsl", "sea-BufferB.glsl", "Sea.glsl"}};
    for (int index = 0; const auto& [common, buffer, image] : spellings) {
        const std::filesystem::path folder = std::to_string(index++);
        m_Folder.Write(folder / common, "\xEF\xBB\xBF"
                                        "const\xC2\xA0"
                                        "float Half = 0.5;\r\n");
        m_Folder.Write(folder / buffer, "#include <" + common + ">\n" + Toy("O = vec4(Half);"));
        m_Folder.Write(folder / image, Toy("O = " + Texel(0) + " + Half;"));
        for (const std::filesystem::path& opened : {folder, folder / image, folder / buffer, folder / common}) {
            Effect effect = Load(opened);
            EXPECT_TRUE(IsAll(Run(effect), Color::White)) << opened;
        }
    }
}

TEST_P(Shadertoy, BuffersThatAllUseChannelZeroFormAChainThatAPictureFeeds) {
    const std::string twice = Toy("O = 2.0 * " + Texel(0) + ";");
    Effect effect = Create({.Buffers = {twice, twice, twice}, .Image = twice});
    effect.SetInput(0, MakeTexture(Sketch(Side, "YYYYYYYY")));
    EXPECT_TRUE(IsAll(Run(effect), {16, 16, 0, 1}));
}

TEST_P(Shadertoy, InputsPassOverTheChannelsThatBuffersTake) {
    Effect effect = Create(
        {.Buffers = {Toy("O = " + Texel(0) + " + texture(iChannel1, P);")}, .Image = Toy("O = " + Texel(0) + ";")});
    effect.SetInput(0, MakeTexture({"C"}));
    EXPECT_TRUE(IsAll(Run(effect, 3), {0, 3, 3, 1}));
}

TEST_P(Shadertoy, LinesWireChannelsAndOptionsOverruleThem) {
    Save("Two.png", {"RG"});
    m_Folder.Write("sub/Count.glsl", "#iChannel3 \"file://self\"\n" + Toy("O = " + Texel(3) + " + 1.0;"));
    m_Folder.Write("Show.glsl", R"(
        #iChannel0 "file://Two.png"
        #iChannel0::MagFilter "Nearest"
        #iChannel0::MinFilter "Nearest"
        #iChannel0::WrapMode "Mirror"
        #iChannel5 "file://sub/Count.glsl"
        #iUniform float gain = 2.0 in { -1.0, 4.0 } step 0.5
        void main() { gl_FragColor = gain * texture2D(iChannel0, vec2(1.4, 0)) + texture(iChannel5, vec2(0)); })");
    Effect effect = Load("Show.glsl");
    EXPECT_TRUE(IsAll(Run(effect, 3), {3, 5, 3, 5}));
    EXPECT_EQ(effect.GetPasses().back().Shader->GetTraits().Uniforms.at(0).Limits, (UniformHint::Range{-1, 4, 0.5}));

    ASSERT_TRUE(effect.Reload({.Channels = {{.Sampling = Sampler::Of(Filter::Nearest, Wrap::Repeat)},
                                            {.Channel = 5, .Source = "keyboard"}}}));
    EXPECT_TRUE(IsAll(Run(effect), {2, 0, 0, 3}));
    EXPECT_TRUE(
        Mentions(effect.Reload({.Channels = {{.Source = "BufC"}}}).GetError().Message, {"iChannel0", "Buffer C"}));
}

TEST_P(Shadertoy, AnImageThatReadsItselfKeepsFloatsAndAlpha) {
    Effect effect =
        Create({.Image = "#iChannel0 \"self\"\n" + Toy("O = " + Texel(0) + "; O.a += 300.0; O.r = O.a / 1200.0;")});
    Image screen;
    for (int frame = 0; frame < 3; ++frame)
        screen = RunFrame([&] { effect.Draw(); });
    EXPECT_TRUE(IsAll(screen, {0.75, 0, 0, 1}));
}

TEST_P(Shadertoy, CubesLoadByPatternAndNoiseStandsInForTheSites) {
    for (int face = 0; const std::string name : {"px", "nx", "py", "ny", "pz", "nz"})
        Save("sky_" + name + ".png", {std::string_view("RGBCMY").substr(face++, 1)});
    EXPECT_TRUE(IsAll(Run("#iChannel0 \"sky_{}.png\"\n" + Toy("vec3 rd = vec3(0, -1, 0); O = texture(iChannel0, rd);")),
                      {0, 1, 1, 1}));

    const Image noise =
        Run(Toy("O = vec4(texture(iChannel0, P / 256.0).r, texture(iChannel0, (P + vec2(37, 17)) / 256.0).g,"
                "texture(iChannel1, vec3(P, 0.5) / 32.0).r, 0);"));
    glm::vec4 mean(0.0f);
    for (int i = 0; i < Side * Side; ++i) {
        const glm::vec4 pixel = noise.GetPixel(i % Side, i / Side);
        EXPECT_NEAR(pixel.r, pixel.g, OneStep);
        mean += pixel / float{Side * Side};
    }
    EXPECT_NEAR(mean.r, 0.5, 0.15);
    EXPECT_NEAR(mean.b, 0.5, 0.15);
}

TEST_P(Shadertoy, AWebAddressIsNotFetched) {
    EXPECT_TRUE(
        IsAll(Run("\n#iChannel0 \"https://example.invalid/a.png\"\n" + Toy("O = " + Texel(0) + ";")), Color::Black));
    EXPECT_TRUE(LoggedOnce({":2:", "iChannel0", "never fetched"}));
}

class BookOfShaders : public EffectFixture {};
FACET_CONFORMANCE_SUITE(BookOfShaders);

TEST_P(BookOfShaders, TheNamesAndDefinesArrive) {
    m_Renderer->SetFrameInputs({.Seconds = 3, .Delta = 0.125f, .Date = glm::vec4(2031, 4, 9, 60), .Mouse = {5, 6}});
    Effect effect = Create({.Image = R"(
        #ifdef GL_ES
        precision mediump float;
        #endif
        uniform sampler2D u_tex1, u_tex0;
        uniform vec2 u_resolution, u_mouse, u_tex0Resolution;
        uniform float u_time, u_delta, u_pixelDensity;
        uniform vec4 u_date;
        uniform int u_frame, u_play;
        uniform mat3 u_view2d;
        #if defined(GLSLVIEWER) && defined(MODEL_VERTEX_TEXCOORD)
        varying vec2 v_texcoord;
        #endif
        void main() {
            vec4 rows[8];
            rows[0] = vec4(u_resolution, u_mouse);
            rows[1] = vec4(u_time, u_delta, u_frame, u_play);
            rows[2] = u_date;
            rows[3] = vec4(u_tex0Resolution, u_pixelDensity, u_view2d[1][1]);
            rows[4] = texture2D(u_tex0, v_texcoord);
            rows[5] = vec4(v_texcoord.y);
            gl_FragColor = rows[int(gl_FragCoord.y)];
        })"});
    effect.SetInput(0, MakeTexture({"GGG", "GGG"}));
    const std::array<glm::vec4, Side> rows{
        {{8, 8, 5, 6}, {3, 0.125, 1, 1}, {2031, 4, 9, 60}, {3, 2, 1, 1}, {0, 1, 0, 1}, glm::vec4(5.5 / Side)}};
    EXPECT_TRUE(Shows(Run(effect, 2), [&](int, int y) { return rows[y]; }));
}

TEST_P(BookOfShaders, LaterKeywordsAreNamesAndVariablesStartAtZeroInEveryPass) {
    m_Folder.Write("lygia/round.glsl", "float round(float x) { return x + 1.0; }");
    m_Folder.Write("a.frag", R"(
        #include "lygia/round.glsl";
        uniform sampler2D u_doubleBuffer0;
        uniform float sample, input;
        void main() {
            vec4 sum, texture = texture2D(u_doubleBuffer0, vec2(0.5));
        #ifdef DOUBLE_BUFFER_0
            sum.r += round(texture.r) + sample;
        #else
            sum += texture + vec4(0, input, 0, 0);
        #endif
            gl_FragColor = sum;
        })");
    Effect effect = Load("a.frag");
    effect.Set("sample", 2.0f);
    effect.Set("input", 5.0f);
    EXPECT_TRUE(IsAll(Run(effect, 100), {300, 5, 0, 0}));
    effect.Reset();
    EXPECT_TRUE(IsAll(Run(effect), {3, 5, 0, 0}));
}

TEST_P(BookOfShaders, ACommentNamesAPictureThatAnInputReplaces) {
    ASSERT_TRUE(SavePng(ToImage({"M"}), m_Folder.GetPath() / "book/data/Moon.PNG"));
    m_Folder.Write("book/a.frag", "uniform sampler2D u_tex0; // data/Moon.PNG\r\n"
                                  "void main() { gl_FragColor = texture2D(u_tex0, vec2(0)); }");
    Effect effect = Load("book/a.frag");
    EXPECT_TRUE(IsAll(Run(effect), Color::Magenta));
    effect.SetInput(0, MakeTexture({"G"}));
    EXPECT_TRUE(IsAll(Run(effect), Color::Green));
}

TEST_P(BookOfShaders, BuffersRunInOrderAtTheSizesOfTheirComments) {
    Effect effect = Create({.Image = "uniform sampler2D u_buffer0; // 3x2\r"
                                     "uniform sampler2D u_buffer1; // the 2nd\r"
                                     "uniform sampler2D u_doubleBuffer0;  //  0.5\r"
                                     R"(
        uniform sampler2D u_picture;
        uniform vec2 u_resolution;
        #define AT(buffer) texture2D(buffer, vec2(0.5))
        void main() {
        #ifdef DOUBLE_BUFFER_0
            gl_FragColor = AT(u_doubleBuffer0) + vec4(AT(u_buffer1).x, u_resolution.x, 0, 0);
        #elif defined( BUFFER_1 )
            gl_FragColor = AT(u_buffer1) + AT(u_buffer0);
        #elif defined BUFFER_0
            gl_FragColor = vec4(u_resolution, 0, 0) * AT(u_picture);
        #else
            gl_FragColor = vec4(AT(u_doubleBuffer0).xy, AT(u_buffer1).xy);
        #endif
        })"});
    effect.SetInput(0, MakeTexture({"W"}));
    EXPECT_TRUE(IsAll(Run(effect, 3), {3 + 6 + 9, 4 * 3, 9, 6}));
    EXPECT_EQ(effect.GetBuffer("BUFFER_0")->GetSize(), glm::ivec2(3, 2));
    EXPECT_EQ(effect.GetBuffer("BUFFER_1")->GetSize(), glm::ivec2(Side));
}

} // namespace
} // namespace Facet::Testing
