#include "App/RealBackends.h"
#include "Sandbox/SandboxProcess.h"

#include <set>
#include <sstream>

namespace Facet::Testing {
namespace {

using testing::AllOf;
using testing::HasSubstr;

const std::vector<std::string> Demos{"triangle", "cube", "interpolation", "geometry", "blur", "cubes", "manifold"};

std::string Fragment(const std::string& declarations, const std::string& color) {
    return "#version 450 core\n" + declarations + "\nout vec4 o_Color;\nvoid main() { o_Color = " + color + "; }\n";
}

auto IsPixel(int r, int g, int b, int a = 255) {
    const auto toBytes = [](glm::vec4 pixel) {
        return std::array{pixel.r * 255, pixel.g * 255, pixel.b * 255, pixel.a * 255};
    };
    return testing::ResultOf(toBytes, testing::Pointwise(testing::FloatNear(1.01f), std::array{r, g, b, a}));
}

double GetMeanDifference(const Image& a, const Image& b) {
    double sum = 0.0;
    for (std::size_t index = 0; index < a.Pixels.size(); ++index)
        sum += std::abs(static_cast<int>(a.Pixels[index]) - static_cast<int>(b.Pixels.at(index)));
    return sum / (3.0 * a.Size.x * a.Size.y);
}

/// The share of pixels that are far brighter than the backdrop.
double GetSubjectShare(const Image& image) {
    int bright = 0;
    for (std::size_t index = 0; index < image.Pixels.size(); index += 4)
        bright += std::max({image.Pixels[index], image.Pixels[index + 1], image.Pixels[index + 2]}) > std::byte{100};
    return static_cast<double>(bright) / (image.Size.x * image.Size.y);
}

class Sandbox : public testing::Test, protected SandboxProcess {
protected:
    void ExpectFailure(const std::string& arguments, int status, const std::string& message) const {
        const Outcome outcome = Launch(arguments);
        EXPECT_EQ(outcome.Status, status) << arguments;
        EXPECT_THAT(outcome.Errors, HasSubstr(message)) << arguments;
    }

    /// One column of pixels, from the bottom up.
    void WritePicture(const std::string& name, const std::vector<glm::u8vec4>& pixels) const {
        const ByteView bytes(pixels);
        ASSERT_TRUE(
            SavePng({.Size = {1, pixels.size()}, .Pixels = {bytes.begin(), bytes.end()}}, Folder.GetPath() / name));
    }
};

TEST_F(Sandbox, ListsTheDemosAndNothingElse) {
    const Outcome outcome = Launch("--list");
    std::vector<std::string> names;
    std::istringstream lines(outcome.Output);
    for (std::string line; std::getline(lines, line);)
        names.push_back(line.substr(0, line.find(' ')));
    EXPECT_THAT(names, testing::IsSupersetOf(Demos));
    EXPECT_EQ(outcome.Status, 0);
    EXPECT_EQ(outcome.Errors, "");
    EXPECT_EQ(Launch("--help").Status, 0);
}

TEST_F(Sandbox, BadUsageIsStatusTwo) {
    for (const std::string option :
         {"--nonsense",           "--size 0x4",      "--size 4",        "--size 4x4x4",    "--size 99999999999x1",
          "--frames 0",           "--frames -1",     "--frames 1.5",    "--frames",        "--time nan",
          "--time 1,5",           "--backend metal", "--set x",         "--set x=",        "--set x=1,a",
          "--orbit=1,2",          "--orbit=1,2,0",   "--target=1",      "--fov 180",       "--background 1,2",
          "--background 0,0,256", "--mesh teapot",   "--texture a.png", "--screenshot ''", "triangle"})
        ExpectFailure("triangle " + option, 2, option.substr(0, option.find_first_of(" =")));
}

TEST_F(Sandbox, BadInputIsStatusOneAndNamed) {
    Folder.Write("good.frag", Fragment("uniform ivec2 u_Cell;", "vec4(u_Cell, 0, 1)"));
    Folder.Write("broken.frag", Fragment("", "undeclared"));
    Folder.Write("empty.frag", "");
    Folder.Write("text.png", "not a picture");
    Folder.Write("odd.vert", "#version 330\nlayout(location = 7) in vec4 a_Odd;\nvoid main() { gl_Position = a_Odd; }");
    const std::string headless = " --headless --size 8x8";
    ExpectFailure("triangel", 1, "triangel");
    ExpectFailure("triangle", 1, "--headless");
    ExpectFailure("'{missing}.frag'" + headless, 1, "{missing}.frag");
    ExpectFailure("empty.frag" + headless, 1, "empty.frag");
    ExpectFailure("./" + headless, 1, "no Image pass");
    ExpectFailure("broken.frag --screenshot never.png" + headless, 1, "broken.frag:4:");
    ExpectFailure("odd.vert good.frag --screenshot never.png" + headless, 1, "a_Odd");
    ExpectFailure("good.frag --texture text.png" + headless, 1, "text.png");
    ExpectFailure("good.frag --set u_Cel=1,2" + headless, 1, "u_Cell");
    ExpectFailure("good.frag --set u_Cell=1" + headless, 1, "ivec2");
    ExpectFailure("good.frag --set u_Cell=1,0.5" + headless, 1, "0.5");
    ExpectFailure("cube --set nothing=1" + headless, 1, "relief");
    ExpectFailure("good.frag --screenshot good.frag/a.png" + headless, 1, "a.png");
    ExpectFailure("triangle --headless --size 999999x999999", 1, "999999");
    EXPECT_FALSE(std::filesystem::exists(Folder.GetPath() / "never.png"));
}

TEST_F(Sandbox, ANamedBackendDoesNotFallBack) {
    const Outcome outcome =
        Launch("triangle --headless --backend vulkan", "VK_ICD_FILENAMES=none VK_DRIVER_FILES=none");
    EXPECT_EQ(outcome.Status, 1);
    EXPECT_THAT(outcome.Errors, HasSubstr("Vulkan"));
}

TEST_F(Sandbox, ChecksWithoutAGpu) {
    const std::string noGpu = "__EGL_VENDOR_LIBRARY_FILENAMES=none";
    Folder.Write("library/color.glsl", "const vec4 Tint = vec4(1);\n");
    Folder.Write("a.frag", Fragment("#include <color.glsl>", "Tint"));
    EXPECT_EQ(Launch("--check -I library a.frag", noGpu).Status, 0);
    EXPECT_EQ(Launch("--check blur", noGpu).Status, 0);
    EXPECT_EQ(Launch("triangle --headless", noGpu).Status, 1);
    ExpectFailure("--check a.frag", 1, "a.frag:2:");
}

TEST_F(Sandbox, SavesTheGalleryWithoutADisplay) {
    const std::filesystem::path gallery = Folder.GetPath() / "cache/facet/gallery";
    const Outcome outcome = Launch("--size 48x32");
    ASSERT_EQ(outcome.Status, 0) << outcome.Errors;
    EXPECT_THAT(outcome.Output, HasSubstr("cache/facet/gallery"));
    for (const std::string& demo : Demos)
        EXPECT_EQ(TryLoadImage(gallery / (demo + ".png"))->Size, glm::ivec2(48, 32));
}

TEST_F(Sandbox, FeedsTheClockAndTheSize) {
    Folder.Write("a.frag", Fragment("uniform float u_Time; uniform vec2 u_resolution; uniform vec4 iMouse;",
                                    "vec4(gl_FragCoord.xy / u_resolution + iMouse.xy, u_Time, 0.25)"));
    const Image image = Shoot("a.frag --size 5x2 --time 0.2 --frames 13");
    EXPECT_EQ(image.Size, glm::ivec2(5, 2));
    EXPECT_THAT(image.GetPixel(2, 1), IsPixel(128, 191, 102));
    EXPECT_THAT(Shoot("a.frag --size 1x1 --set u_Time=1 --background transparent").GetPixel(0, 0),
                IsPixel(128, 128, 255, 64));
}

TEST_F(Sandbox, SetsUniformsOfAnyType) {
    Folder.Write("a.frag", Fragment("uniform mat2 u_M; uniform float u_A[3]; uniform int u_I; uniform bool u_B;",
                                    "vec4(u_M[1].x, u_A[1] + u_A[2], u_B ? -0.1 * u_I : 0.0, 1)"));
    EXPECT_THAT(
        Shoot("--set u_M=0,0,0.2,0 --set u_A=0,0.1 a.frag --set 'u_A[2]=3e-1' --set u_I=-6 --set u_B=true --size 1x1")
            .GetPixel(0, 0),
        IsPixel(51, 102, 153));
}

TEST_F(Sandbox, NumbersTexturesAndShowsThemUpright) {
    WritePicture("first.png", {{255, 0, 0, 255}, {51, 0, 0, 255}});
    WritePicture("second.PNG", {{0, 102, 0, 255}});
    const std::string sum = "vec4(texture(A, gl_FragCoord.xy / 2.0).r, texture(B, vec2(0)).g, 0, 1)";
    for (const char* const samplers :
         {"uniform sampler2D A, B;", "#define A u_tex0\nuniform sampler2D B, A;",
          "#define B iChannel1\nuniform sampler2D B, A;",
          "layout(binding = 1) uniform sampler2D B; layout(binding = 0) uniform sampler2D A;"}) {
        Folder.Write("a.frag", Fragment(samplers, sum));
        const Image image = Shoot("--texture first.png --texture second.PNG a.frag --size 2x2");
        EXPECT_THAT(image.GetPixel(0, 0), IsPixel(255, 102, 0)) << samplers;
        EXPECT_THAT(image.GetPixel(0, 1), IsPixel(51, 102, 0)) << samplers;
    }
    EXPECT_THAT(Shoot("second.PNG --size 2x2").GetPixel(1, 1), IsPixel(0, 102, 0));
}

TEST_F(Sandbox, TheQuadAnswersToNamesAndLocations) {
    Folder.Write("a.fs", Fragment("in vec3 v_Color;", "vec4(v_Color, 1)"));
    for (const char* const inputs :
         {"#define P vertexPosition\n#define N aNormal\n#define T in_uv\nin vec2 T; in vec3 N; in vec2 P;",
          "layout(location = 0) in vec3 P; layout(location = 1) in vec3 N; layout(location = 2) in vec2 T;",
          "layout(location = 0) in vec4 P; layout(location = 1) in vec2 T; layout(location = 2) in vec3 N;"}) {
        Folder.Write("a.vs", std::string("#version 330 core\n") + inputs + "\nuniform mat4 u_MVP; out vec3 v_Color;\n" +
                                 "void main() { v_Color = vec3(T, N.z); gl_Position = u_MVP * vec4(P.xy, 0, 1); }");
        EXPECT_THAT(Shoot("a.vs a.fs --size 4x2").GetPixel(0, 1), IsPixel(32, 191, 255)) << inputs;
    }
}

TEST_F(Sandbox, AimsTheCameraAtTheCube) {
    Folder.Write("a.frag", Fragment("in vec3 v_Normal;", "vec4(v_Normal, 1)"));
    // From +X, the near face is half the height of the view, and the target moves it to the lower half.
    const Image image =
        Shoot("a.frag --mesh cube --size 8x8 --orbit=90,90,1.5 --target=0,0.5,0 --fov 90 --background 0,0,51");
    EXPECT_THAT(image.GetPixel(2, 3), IsPixel(255, 0, 0));
    EXPECT_THAT(image.GetPixel(5, 0), IsPixel(255, 0, 0));
    EXPECT_THAT(image.GetPixel(1, 3), IsPixel(0, 0, 51));
    EXPECT_THAT(image.GetPixel(2, 4), IsPixel(0, 0, 51));
}

TEST_F(Sandbox, ATransparentDemoHasStraightAlpha) {
    const Image image = Shoot("triangle --size 64x64 --background transparent");
    std::set<float> alphas;
    for (int index = 0; index < 64 * 64; ++index) {
        const glm::vec4 pixel = image.GetPixel(index % 64, index / 64);
        alphas.insert(pixel.a);
        ASSERT_TRUE(pixel.a == 0.0f || pixel.r + pixel.g + pixel.b > 0.95f) << "A dark fringe at " << index;
    }
    EXPECT_THAT(alphas, AllOf(testing::Contains(0.0f), testing::Contains(1.0f), testing::SizeIs(testing::Gt(2u))));
}

class Demo : public Sandbox, public testing::WithParamInterface<std::string> {};
INSTANTIATE_TEST_SUITE_P(, Demo, testing::ValuesIn(Demos), [](const auto& demo) { return demo.param; });

TEST_P(Demo, ShowsItsSubjectAlikeOnEachBackend) {
    const std::string wide = GetParam() + " --size 320x180 --time 604801.5";
    const Image openGL = Shoot(wide);
    EXPECT_THAT(GetSubjectShare(openGL), AllOf(testing::Gt(0.04), testing::Lt(0.7)));
    EXPECT_GT(GetSubjectShare(Shoot(GetParam() + " --size 40x80")), 0.02);

    const Outcome probe = Launch("triangle --headless --size 1x1 --backend vulkan");
    if (IsNotBuilt({probe.Errors}))
        GTEST_SKIP() << probe.Errors;
    const Image vulkan = Shoot(wide + " --backend vulkan");
    ASSERT_EQ(vulkan.Size, openGL.Size);
    EXPECT_LE(GetMeanDifference(openGL, vulkan), 1.0);
}

} // namespace
} // namespace Facet::Testing
