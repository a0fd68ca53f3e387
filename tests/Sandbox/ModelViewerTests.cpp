#include "Assets/Import/Gltf/GltfFile.h"
#include "Sandbox/SandboxProcess.h"

namespace Facet::Testing {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr float Step = 1.5f / 255.0f;

/// Its model is a square that glows with a radiance of 0.25, from the origin to (1, 1, 0). The animation holds it a
/// unit to the left, and after a second a unit lower too.
class ModelViewer : public testing::Test, protected SandboxProcess {
protected:
    ModelViewer() { Folder.Write("square.GLB", MakeSquare("")); }

    static std::string MakeSquare(const std::string& material) {
        GltfFile file;
        file.AddAccessor("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0});
        file.AddAccessor("SCALAR", {0, 1, 2});
        file.AddAccessor("VEC3", {-1, 0, 0, -1, -1, 0, 0, 0, 0});
        return file.ToGlb(
            GltfFile::Showing("'attributes':{'POSITION':0},'mode':5,'material':0") +
            ",'materials':[{'emissiveFactor':[0.25,0.25,0.25]," + material +
            "'pbrMetallicRoughness':{'baseColorFactor':[0,0,0,1],'metallicFactor':0},'extensions':{"
            "'KHR_materials_specular':{'specularFactor':0}}}],'textures':[{'source':0}],"
            "'images':[{'uri':'absent.png'}],'animations':[{'samplers':[{'input':1,'output':2,"
            "'interpolation':'STEP'}],'channels':[{'sampler':0,'target':{'node':0,'path':'translation'}}]}]");
    }

    static float Encode(float linear) { return 1.055f * std::pow(linear, 1.0f / 2.4f) - 0.055f; }

    /// Of the pixels that are opaque.
    static glm::ivec4 GetExtent(const Image& image) {
        glm::ivec2 low = image.Size;
        glm::ivec2 high(0);
        for (int index = 0; index < image.Size.x * image.Size.y; ++index) {
            if (const glm::ivec2 pixel(index % image.Size.x, index / image.Size.x);
                image.GetPixel(pixel.x, pixel.y).a == 1.0f) {
                low = glm::min(low, pixel);
                high = glm::max(high, pixel + 1);
            }
        }
        return {low, high};
    }
};

TEST_F(ModelViewer, ShowsTheClocksPoseOrTheNodesOwnThroughTheGivenCamera) {
    // A unit is eight pixels.
    const std::string view = "square.GLB --size 32x32 --orbit=0,90,2 --target=0,0,0 --fov 90 --background transparent";
    const Image rest = Shoot(view + " --no-animation --time 1.5 --tonemap none --exposure 2");
    EXPECT_EQ(GetExtent(rest), glm::ivec4(16, 16, 24, 24));
    EXPECT_NEAR(rest.GetPixel(20, 20).g, Encode(0.5f), Step);
    EXPECT_EQ(GetExtent(Shoot(view + " --time 0.99 --frames 3")), glm::ivec4(8, 8, 16, 16));
}

TEST_F(ModelViewer, FramesAModelOfAnyFormat) {
    Folder.Write("far.obj", "v 5000 0 0\nv 5002 0 0\nv 5000 2 0\nv 5002 2 0\nf 1 2 4 3\n");
    const glm::ivec4 extent = GetExtent(Shoot("far.obj --size 24x48 --tonemap aces --background transparent"));
    EXPECT_TRUE(extent.x >= 0 && extent.y > 0 && extent.z <= 24 && extent.w < 48);
    EXPECT_GT(extent.z - extent.x, 14);
}

TEST_F(ModelViewer, LooksAtTheEnvironmentFromARadiusOfZero) {
    // Four columns, of which the middle two, around +X, have a radiance of 0.5.
    const std::string dark("\0\0\0\0", 4);
    const std::string row = dark + "\x80\x80\x80\x80\x80\x80\x80\x80" + dark;
    Folder.Write("sky.hdr", "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 2 +X 4\n" + row + row);
    const std::string view = " --size 8x8 --target=0,9,0 --fov 10 --tonemap none";
    EXPECT_NEAR(Shoot("square.GLB sky.hdr --orbit=-90,90,0" + view).GetPixel(4, 4).r, Encode(0.5f), 2 * Step);
    EXPECT_LT(Shoot("square.GLB --environment sky.hdr --orbit=90,90,0" + view).GetPixel(4, 4).r, 0.05f);
}

TEST_F(ModelViewer, ChecksAModelAndWarnsOfAMissingPicture) {
    Folder.Write("bare.glb", MakeSquare("'occlusionTexture':{'index':0},"));
    for (const char* mode : {" --check", " --backend null"}) {
        const Outcome outcome = Launch(std::string("bare.glb") + mode);
        EXPECT_EQ(outcome.Status, 0) << outcome.Errors;
        EXPECT_THAT(outcome.Errors, AllOf(HasSubstr("warning"), HasSubstr("absent.png")));
    }
    EXPECT_THAT(Launch("square.GLB --check").Output,
                AllOf(HasSubstr("triangles: 2\n"), HasSubstr("animations: 1\n"), HasSubstr("boundary edges: 4\n")));
}

TEST_F(ModelViewer, BadInputAndBadUsageAreNamed) {
    Folder.Write("short.glb", MakeSquare("").substr(0, 100));
    const std::vector<std::tuple<std::string, int, std::string>> cases{
        {"short.glb", 1, "short.glb': it is cut off"},
        {"short.glb --check", 1, "cut off"},
        {"square.GLB --environment absent.hdr", 1, "absent.hdr"},
        {"square.GLB --tonemap linear", 2, "--tonemap"},
        {"square.GLB --exposure=-1", 2, "--exposure"},
        {"square.GLB --orbit=0,0,-1", 2, "--orbit"}};
    for (const auto& [arguments, status, message] : cases) {
        const Outcome outcome = Launch(arguments + " --backend null");
        EXPECT_EQ(outcome.Status, status) << arguments;
        EXPECT_THAT(outcome.Errors, HasSubstr(message));
    }
}

} // namespace
} // namespace Facet::Testing
