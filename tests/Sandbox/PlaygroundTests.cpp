#include "Sandbox/SandboxProcess.h"

#include <glm/vec3.hpp>

#include <gmock/gmock.h>

namespace Facet::Testing {
namespace {

using testing::AllOf;
using testing::HasSubstr;

std::string Toy(const std::string& body) {
    return "void mainImage(out vec4 O, in vec2 P) { " + body + " }\n";
}

glm::ivec3 GetBytes(const Image& image, int x = 0, int y = 0) {
    return glm::vec3(image.GetPixel(x, y)) * 255.0f + 0.5f;
}

int CountLit(const Image& image) {
    int lit = 0;
    for (int index = 0; index < image.Size.x * image.Size.y; ++index)
        lit += image.GetPixel(index % image.Size.x, index / image.Size.x).r > 0.0f ? 1 : 0;
    return lit;
}

class Playground : public testing::Test, protected SandboxProcess {
protected:
    void WritePixel(const std::string& name, std::array<std::uint8_t, 4> pixel) const {
        const ByteView bytes(pixel);
        ASSERT_TRUE(SavePng({.Size = {1, 1}, .Pixels = {bytes.begin(), bytes.end()}}, Folder.GetPath() / name));
    }
};

TEST_F(Playground, OptionsReachEveryPassOfAFolder) {
    WritePixel("a.png", {0, 50, 0, 255});
    WritePixel("b.png", {0, 0, 70, 255});
    Folder.Write("library/rate.glsl", "uniform float u_Rate;");
    Folder.Write("toy/Common.glsl", "#include <rate.glsl>");
    Folder.Write("toy/Buffer A.glsl",
                 Toy("O = texture(iChannel1, P); O.r = texture(iChannel0, P).r + u_Rate / 255.0;"));
    Folder.Write("toy/Image.glsl", Toy("O = texture(iChannel0, P) + texture(iChannel2, P);"));
    const Image image =
        Shoot("toy/ -I library --set u_Rate=10 --texture a.png --channel 2=b.png --frames 3 --size 2x2");
    EXPECT_EQ(GetBytes(image), glm::ivec3(30, 50, 70));

    EXPECT_EQ(Launch("--check toy -I library").Status, 0);
    Folder.Write("toy/Buffer A.glsl", "\n" + Toy("O = nothing;"));
    const Outcome broken = Launch("--check toy/Image.glsl -I library");
    EXPECT_EQ(broken.Status, 1);
    EXPECT_THAT(broken.Errors, AllOf(HasSubstr("Buffer A.glsl:2: 'nothing'"), HasSubstr("O = nothing;")));
}

TEST_F(Playground, ASequenceHasEveryFrameAtItsExactTime) {
    Folder.Write("a.glsl", Toy("O = vec4(iTime * 60.0, iFrame, iTimeDelta * 600.0, 0) / 255.0;"));
    const Outcome outcome = Launch("a.glsl --headless --size 2x2 --time 1 --frames 3 --sequence film");
    EXPECT_EQ(outcome.Status, 0);
    EXPECT_THAT(outcome.Errors, AllOf(HasSubstr("1 of 3"), HasSubstr("3 of 3")));
    for (int frame = 0; frame < 3; ++frame)
        EXPECT_EQ(GetBytes(*TryLoadImage(Folder.GetPath() / "film" / ("0000" + std::to_string(frame) + ".png"))),
                  glm::ivec3(60 + frame, frame, 10));
    EXPECT_FALSE(std::filesystem::exists(Folder.GetPath() / "film/00003.png"));

    EXPECT_EQ(Launch("a.glsl --headless --size 2x2 --frames 3 --sequence a.glsl/film").Status, 1);
    for (const char* const usage :
         {"a.glsl --sequence film", "a.glsl --channel 1", "a.glsl --draw quads", "cube --nan"})
        EXPECT_EQ(Launch(usage).Status, 2) << usage;
}

TEST_F(Playground, MarksWhatIsNotAFiniteNumber) {
    Folder.Write("a.glsl", Toy("O.g = P.x < 1.0 ? sqrt(iTime - 1.0) : P.x < 2.0 ? 1.0 / iTime : 1.0;"));
    const Image image = Shoot("a.glsl --nan --size 3x1");
    EXPECT_EQ(GetBytes(image, 0), glm::ivec3(255, 0, 255));
    EXPECT_EQ(GetBytes(image, 1), glm::ivec3(0, 255, 255));
    EXPECT_EQ(GetBytes(image, 2), glm::ivec3(51));
}

TEST_F(Playground, DrawsCornersEdgesOrFaces) {
    // The quad's corners land on the centres of pixels 1 and 14, of 16.
    Folder.Write("a.vert", "void main() { gl_Position = vec4(gl_Vertex.xy * 13.0 / 16.0, 0.0, 1.0); }");
    Folder.Write("a.frag", "void main() { gl_FragColor = vec4(1.0); }");
    const auto count = [&](const std::string& mode) {
        return CountLit(Shoot("a.vert a.frag --size 16x16 --draw " + mode));
    };
    EXPECT_EQ(count("points"), 4);
    EXPECT_NEAR(count("lines"), 4 * 13 + 12, 4); // A line may leave out its last pixel.
    EXPECT_EQ(count("triangles"), 13 * 13);
}

TEST_F(Playground, APictureIsSampledAsTheShadersOwnHostWould) {
    const std::array<std::uint8_t, 8> pixels{200, 0, 0, 255, 0, 200, 0, 255};
    const ByteView bytes(pixels);
    ASSERT_TRUE(SavePng({.Size = {2, 1}, .Pixels = {bytes.begin(), bytes.end()}}, Folder.GetPath() / "a.png"));
    // Past the right edge, and with steps that call for the smallest level.
    Folder.Write("a.glsl", Toy("O = texture(iChannel0, P * 4.0 - 0.75);"));
    Folder.Write("a.frag", "uniform sampler2D u_tex0;"
                           "void main() { gl_FragColor = texture2D(u_tex0, gl_FragCoord.xy * 4.0 - 0.75); }");
    Folder.Write("a.gdshader",
                 "shader_type canvas_item; void fragment() { COLOR = texture(TEXTURE, FRAGCOORD.xy * 4.0 - 0.75); }");
    const auto shoot = [&](const std::string& file) { return GetBytes(Shoot(file + " --texture a.png --size 2x2")); };
    EXPECT_EQ(shoot("a.glsl"), glm::ivec3(100, 100, 0));
    EXPECT_EQ(shoot("a.frag"), glm::ivec3(200, 0, 0));
    EXPECT_EQ(shoot("a.gdshader"), glm::ivec3(0, 200, 0));
}

TEST_F(Playground, ATransparentScreenshotIsStraightWhetherTheShaderBlendsOrNot) {
    Folder.Write("a.frag", "void main() { gl_FragColor = vec4(1.0, 0.0, 0.0, 0.2); }");
    Folder.Write("a.gdshader", "shader_type canvas_item; void fragment() { COLOR = vec4(1.0, 0.0, 0.0, 0.2); }");
    for (const std::string file : {"a.frag", "a.gdshader"}) {
        const Image image = Shoot(file + " --background transparent --size 2x2");
        EXPECT_EQ(GetBytes(image), glm::ivec3(255, 0, 0)) << file;
        EXPECT_NEAR(image.GetPixel(0, 0).a, 0.2f, 0.002f) << file;
    }
}

TEST_F(Playground, APictureGoesUnderAShaderThatReadsTheScreen) {
    WritePixel("a.png", {10, 20, 30, 255});
    Folder.Write("a.gdshader", "shader_type canvas_item; uniform sampler2D screen : hint_screen_texture;"
                               "void fragment() { COLOR = texture(screen, SCREEN_UV).bgra; }");
    EXPECT_EQ(GetBytes(Shoot("a.gdshader --texture a.png --size 2x2")), glm::ivec3(30, 20, 10));
}

} // namespace
} // namespace Facet::Testing
