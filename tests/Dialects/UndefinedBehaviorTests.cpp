#include "Conformance/Fixture.h"

// What GLSL leaves undefined, and the results that the docs promise for it.
namespace Facet::Testing {
namespace {

class UndefinedBehavior : public ConformanceTest {
protected:
    /// `zero` and `minus` are uniforms, so that no compiler works the result out ahead.
    Image Draw(const std::string& code) {
        return Render(Paint("uniform float zero = 0.0, minus = -1.0;\n" + code), {.Clear = Color::Blue});
    }
};

FACET_CONFORMANCE_SUITE(UndefinedBehavior);

TEST_P(UndefinedBehavior, VariablesStartAtZeroEachTimeTheyAreDeclared) {
    EXPECT_TRUE(IsAll(Draw(R"(
        struct Sums { vec2 parts[2]; };
        float calls;
        float Count() { Sums sums; sums.parts[int(zero)].y += 1.0; calls += 1.0; return sums.parts[0].y; }
        void main() {
            for (float i; i++ < 3.0 + zero;) {
                float list[2];
                for (float j; j++ < 2.0;)
                    o_Color.r += 0.1;
                o_Color.g += 0.1 * ++list[int(zero)];
                o_Color.b += 0.2 * Count();
            }
            o_Color.a += 0.25 * calls;
        })"),
                      {0.6f, 0.3f, 0.6f, 0.75f}));
}

TEST_P(UndefinedBehavior, OutParametersAndMissingResultsAreZero) {
    EXPECT_TRUE(IsAll(Draw(R"(
        void Add(out float sum, out float list[2], out float untouched) { sum += 0.25; list[1] += 0.5; }
        float Lacking() { if (zero > 0.0) return 1.0; }
        void main() {
            float list[2] = float[](1.0, 1.0);
            o_Color = vec4(1);
            Add(o_Color.r, list, o_Color.b);
            o_Color.g = list[0] + list[1];
            o_Color.a = 0.5 + Lacking();
        })"),
                      {0.25f, 0.5f, 0, 0.5f}));
}

TEST_P(UndefinedBehavior, RootsPowersAndLogarithmsOfNegativesAreNotNumbers) {
    EXPECT_TRUE(IsAll(Draw("void main() { o_Color = vec4(isnan(vec4(sqrt(minus), pow(minus, 2.5), log(minus), "
                           "inversesqrt(minus)))); }"),
                      Color::White));
    EXPECT_TRUE(
        IsAll(Draw("void main() { o_Color = vec4(sqrt(minus), pow(minus, 2.5), log(minus), 1); }"), Color::Black));
}

TEST_P(UndefinedBehavior, ALegacyVaryingThatIsNeverWrittenIsZero) {
    const Material material = MakeMaterial(
        "attribute vec2 a_Position; varying float idle; void main() { gl_Position = vec4(a_Position * 2 - 1, 0, 1); }",
        "varying float idle; void main() { gl_FragColor = vec4(idle, 1, 0, 1); }");
    EXPECT_TRUE(LoggedOnce({"'idle' reads as zero"}));
    EXPECT_TRUE(IsAll(Render(material), Color::Green));
}

TEST_P(UndefinedBehavior, AnySubscriptChoosesAmongSamplers) {
    Material material = Paint(R"(
        uniform sampler2D maps[3];
        void main() { o_Color = texture(maps[int(gl_FragCoord.x) % 4], v_UV); })");
    material.Set("maps[0]", MakeTexture({"R"}));
    material.Set("maps[1]", MakeTexture({"G"}));
    material.Set("maps[2]", MakeTexture({"B"}));
    EXPECT_TRUE(LooksLike(Render(material), {"RGBBRGBB"}));
}

TEST_P(UndefinedBehavior, NamesThatAreKeywordsStaySettable) {
    const Result<Ref<Shader>> shader = m_Renderer->TryCreateShader({.Vertex = RectVertex, .Fragment = R"(
        uniform sampler2D texture, textureB;
        uniform float sample, input, round;
        float inverse(float x) { return 1.0 - x; }
        void main() {
            vec4 sum = texture2D(texture, vec2(0)) * sample + texture2D(textureB, vec2(0)) * input;
            gl_FragColor = vec4(sum.rg, inverse(round), 1);
        })"});
    ASSERT_TRUE(shader) << shader.GetError().Message;
    Material material(*shader);
    material.Set("texture", MakeTexture({"R"}));
    material.Set("textureB", MakeTexture({"G"}));
    material.Set("sample", 0.2f);
    material.Set("input", 0.4f);
    material.Set("round", 0.4f);
    EXPECT_TRUE(IsAll(Render(material), {0.2f, 0.4f, 0.6f, 1}));
}

} // namespace
} // namespace Facet::Testing
