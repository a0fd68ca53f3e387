#include "App/RealBackends.h"
#include "Assets/Import/MeshFiles.h"
#include "Sandbox/SandboxProcess.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace Facet::Testing {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

class MeshSandbox : public testing::Test, protected SandboxProcess {};

TEST_F(MeshSandbox, ChecksAMeshAsItsFileWroteIt) {
    Folder.Write("OPEN.OBJ", "v 0 0 0\r\nv 1 0 0\r\nv 1 1 0\r\nv 0 1 0\r\nf -4 -3 -2 -1\r\nv 1 0 0\r\nv 0 0 0\r\n"
                             "v 0 0 1\r\nf 5 6 7\r\nv 2 2 0\r\nv 2 1 0\r\nf 3 9 8\r\nf 1 1 2\r\n");
    const Outcome outcome = Launch("--check OPEN.OBJ");
    EXPECT_EQ(outcome.Status, 0);
    EXPECT_THAT(outcome.Output, AllOf(StartsWith("vertices: 7\nfaces: 4\nmanifold edges: 1\nboundary edges: 8\n"
                                                 "non-manifold edges: 0\nnon-manifold vertices: 1\n"),
                                      HasSubstr("\ndegenerate faces: 1\n"), HasSubstr("\ngenus: undefined\n")));
    EXPECT_THAT(Launch("--check --mesh Torus").Output, HasSubstr("\ngenus: 1\n"));
}

TEST_F(MeshSandbox, BadMeshesAndBadUsage) {
    Folder.Write("bad.obj", MakeObj() + "f 1 2 9\n");
    Folder.Write("a.frag", "#version 330\nout vec4 color;\nvoid main() { color = vec4(1); }");
    for (const char* const use : {"--check bad.obj", "bad.obj --backend null", "--check a.frag --mesh bad.obj"}) {
        const Outcome outcome = Launch(use);
        EXPECT_EQ(outcome.Status, 1) << use;
        EXPECT_THAT(outcome.Errors, AllOf(HasSubstr("bad.obj"), HasSubstr("index 9"))) << use;
    }
    EXPECT_EQ(Launch("--check gone.ply").Status, 1);
    EXPECT_EQ(Launch("--check bad.obj bad.obj").Status, 2);
    EXPECT_THAT(Launch("a.frag --mesh teapot").Errors, HasSubstr("icosphere"));
}

class MeshPictures : public testing::Test, protected SandboxProcess {
protected:
    /// On each backend: the square from -2 to 2 of the XY plane, 16 pixels to the unit.
    std::vector<Image> ShootFlat(const std::string& arguments) const {
        const std::string options =
            arguments + " --size 64x64 --orbit=0,90,2 --target=0,0,0 --fov 90 --background 0,0,0 --validate --backend ";
        std::vector<Image> images;
        for (const std::string backend : {"opengl", "vulkan"}) {
            if (IsNotBuilt({Launch("triangle --headless --size 1x1 --backend " + backend).Errors}))
                continue;
            images.push_back(Shoot(options + backend));
        }
        return images;
    }

    static auto IsColor(int r, int g, int b) {
        const auto distance = [=](glm::vec4 pixel) { return glm::distance(glm::vec3(pixel) * 255.0f, {r, g, b}); };
        return testing::ResultOf(distance, testing::Lt(3.0f));
    }
};

TEST_F(MeshPictures, ShowsMaterialsAndMarksFlaws) {
    const std::array<glm::u8vec4, 2> pixels{{{200, 0, 0, 255}, {0, 100, 0, 255}}};
    const ByteView bytes(pixels);
    ASSERT_TRUE(SavePng({.Size = {1, 2}, .Pixels = {bytes.begin(), bytes.end()}}, Folder.GetPath() / "a.png"));
    Folder.Write("a.mtl", "newmtl picture\nillum 0\nmap_Kd -clamp on a.png\nnewmtl blue\nillum 0\nKd 0 0 0.2158\n");
    // Two rectangles and a fin share the Y axis, and a triangle touches the top right corner.
    Folder.Write("a.obj", "mtllib a.mtl\nv 0 -1 0\nv 0 1 0\nv -1 1 0\nv -1 -1 0\nv 1 -1 0\nv 1 1 0\nv 0 0 -1\n"
                          "v 2 1 0\nv 1 2 0\nvt 0 -1\nvt 0 2\nusemtl picture\nf 1/1 2/2 3/2 4/1\n"
                          "usemtl blue\nf 1 5 6 2\nf 1 2 7\nf 6 8 9\n");
    for (const Image& image : ShootFlat("a.obj")) {
        EXPECT_THAT(image.GetPixel(24, 22), IsColor(200, 0, 0));
        EXPECT_THAT(image.GetPixel(24, 42), IsColor(0, 100, 0));
        EXPECT_THAT(image.GetPixel(40, 32), IsColor(0, 0, 128));
        EXPECT_THAT(image.GetPixel(16, 32), IsColor(0, 200, 255));
        EXPECT_THAT(image.GetPixel(32, 24), IsColor(255, 32, 32));
        EXPECT_THAT(image.GetPixel(46, 46), IsColor(255, 208, 0));
        EXPECT_THAT(image.GetPixel(8, 32), IsColor(0, 0, 0));
    }
}

TEST_F(MeshPictures, AShaderDrawsAFileFittedToTheUnitCube) {
    Folder.Write("a.obj", "v 100 0 7 1 0 0\nv 140 0 7 1 0 0\nv 100 40 7 1 0 0\nf 1 2 3\n");
    Folder.Write("a.vert", "#version 330\nin vec3 position, normal, color;\nuniform mat4 u_MVP;\nout vec3 shade;\n"
                           "void main() { shade = color + normal; gl_Position = u_MVP * vec4(position, 1); }");
    Folder.Write("a.frag", "#version 330\nin vec3 shade;\nout vec4 result;\nvoid main() { result = vec4(shade, 1); }");
    for (const Image& image : ShootFlat("a.vert a.frag --mesh a.obj")) {
        EXPECT_THAT(image.GetPixel(24, 24), IsColor(255, 0, 255));
        EXPECT_THAT(image.GetPixel(37, 24), IsColor(255, 0, 255));
        EXPECT_THAT(image.GetPixel(23, 24), IsColor(0, 0, 0));
        EXPECT_THAT(image.GetPixel(34, 34), IsColor(0, 0, 0));
    }
}

} // namespace
} // namespace Facet::Testing
