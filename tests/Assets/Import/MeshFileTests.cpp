#include "Assets/Import/MeshFiles.h"
#include "Geometry/MeshChecks.h"

#include <Facet/Assets/Import/ModelLoader.h>

#include <fstream>
#include <limits>
#include <random>
#include <sstream>

namespace Facet::Testing {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::SizeIs;

/// Gives those bytes for the file, and has no other.
ModelOptions Holding(const std::string& name, const std::string& bytes) {
    return {.Reader = [=](const std::filesystem::path& path) {
        return ToUtf8(path) == name ? Result<std::string>(bytes) : Error{"no " + ToUtf8(path)};
    }};
}

void ExpectTetrahedron(const std::string& name, const std::string& bytes) {
    SCOPED_TRACE(name + ": " + bytes.substr(0, 100));
    const Result<Model> model = TryDecodeModel(bytes, name, Holding("", ""));
    const Result<PolygonMesh> polygons = TryLoadPolygons(name, Holding(name, bytes));
    ASSERT_TRUE(model && polygons) << model.GetError().Message;
    EXPECT_THAT(model->Warnings, testing::Each(HasSubstr("gone.mtl")));
    EXPECT_EQ(CountEdges(Analyze(Welded(*polygons))), (EdgeCounts{6, 0, 0}));
    const MeshData mesh = FlattenModel(*model);
    EXPECT_NEAR(GetVolume(mesh), 4.0 / 3.0, 1e-5);
    ASSERT_THAT(mesh.Indices, SizeIs(12));
    for (std::size_t corner = 0; corner < 12; ++corner)
        EXPECT_THAT(mesh.Normals.at(mesh.Indices[corner]), IsNear(glm::normalize(GetAreaVector(mesh, corner / 3 * 3))));
}

void ExpectRefused(const std::string& name, const std::string& bytes, const std::string& cause) {
    const ModelOptions options = Holding(name, bytes);
    EXPECT_THAT(TryLoadModel(name, options).GetError().Message, AllOf(HasSubstr(name), HasSubstr(cause)));
    EXPECT_THAT(TryLoadPolygons(name, options).GetError().Message, AllOf(HasSubstr(name), HasSubstr(cause)));
}

using Files = std::vector<std::pair<std::string, std::string>>;

Files MakeTexts() {
    return {{"a.obj", MakeObj()}, {"a.ply", MakeTextPly()}, {"a.stl", MakeTextStl()}, {"a.fbx", MakeTextFbx()}};
}

Files MakeAll() {
    Files files = MakeTexts();
    files.insert(files.end(), {{"b.ply", MakeBinaryPly()},
                               {"c.ply", MakeBinaryPly(true)},
                               {"b.stl", MakeBinaryStl()},
                               {"b.fbx", MakeBinaryFbx()}});
    return files;
}

TEST(MeshFiles, TheContentTellsTheFormat) {
    for (const auto& [name, bytes] : MakeAll()) {
        ExpectTetrahedron(name, bytes);
        ExpectTetrahedron("MISNAMED.OBJ", bytes);
        ExpectTetrahedron("nameless", bytes);
    }
    EXPECT_TRUE(IsModelFile("A.Stl"));
    EXPECT_FALSE(IsModelFile("stl") || IsModelFile("a.frag"));
}

TEST(MeshFiles, TextsLoadAsPeopleSaveThem) {
    for (const auto& [name, text] : MakeTexts()) {
        for (const char* const ending : {"\r\n", "\r", " \n\n\t "})
            ExpectTetrahedron(name, Replace(text, "\n", ending));
        ExpectTetrahedron(name, "\xEF\xBB\xBF" + text);
        ExpectTetrahedron(name, text.substr(0, text.size() - 1));
    }
    ExpectTetrahedron("a.stl", Replace(Replace(MakeTextStl(), "solid", "SOLID"), "vertex", "VERTEX"));
    ExpectTetrahedron("a.stl", MakeBinaryStl() + "\r\n");
    ExpectTetrahedron("a.ply", Replace(MakeBinaryPly(), "\n", "\r\n"));
    ExpectTetrahedron("a.obj", "mtllib gone.mtl\no one\nv .0 -.0 +0 1\nv 2. 0 0 # a comment\nv 0 .2e1 0 1 0 0 1\nvt 0\n"
                               "usemtl gone\nf -3/1 -1/1 -2/1\ng\nf 01 +2 \\\n 4\nv 0 0 2\no two\nf -3 -2 -1 # side\n"
                               "vn 0 0 0\nf 3//1 1//1 4//1\n\\");
}

TEST(MeshFiles, ABinaryPlyMayStartWithALineEnd) {
    std::string file = MakeBinaryPly();
    file[file.find("end_header\n") + 11] = '\n'; // The first coordinate is now 10 steps above zero.
    ExpectTetrahedron("a.ply", file);
}

TEST(MeshFiles, PolygonsAreAsWritten) {
    const std::string obj = "v 0 0 0\nv 4 0 0\nv 4 4 0\nv 2 1 0\nv 0 4 0\nv 9 9 9\nf 1 2 3 4 5\nf 1 1 2\nl 1 3\n";
    const PolygonMesh polygons = *TryLoadPolygons("a.obj", Holding("a.obj", obj));
    EXPECT_THAT(polygons.Positions, SizeIs(6));
    EXPECT_THAT(polygons.FaceStarts, ElementsAre(0, 5, 8));
    const Model model = *TryDecodeModel(obj, "a.obj");
    EXPECT_NEAR(GetArea(FlattenModel(model)), 10.0, 1e-6);
    EXPECT_EQ(model.Meshes.at(0).Parts.at(0).Data.Element, MeshElement::Lines);
}

TEST(MeshFiles, VerticesWithoutFacesArePoints) {
    const std::string ply = Replace(MakePlyHeader("ascii"), "face 4", "face 0") + "0 0 0 1 0 0 2 0 0 3 0 0";
    for (const std::string& file : {ply, std::string("o cloud\nv 0 0 0\nv 1 0 0\nv 2 0 0\nv 3 0 0\nvn 0 0 1\n")}) {
        const MeshData mesh = FlattenModel(*TryDecodeModel(file, "cloud"));
        EXPECT_EQ(mesh.Element, MeshElement::Points);
        EXPECT_THAT(mesh.Indices, ElementsAre(0, 1, 2, 3));
    }
}

TEST(MeshFiles, PlyStripsAndTheAttributesOfFaces) {
    const std::string start = "ply\nformat ascii 1.0\nelement vertex 4\nproperty float x\nproperty float y\n";
    const std::string vertices = "end_header\n0 0 1 0 0 1 1 1\n";
    const MeshData strip = FlattenModel(*TryDecodeModel(
        start + "element tristrips 1\nproperty list int int vertex_indices\n" + vertices + "5 0 1 2 3 -1", "a"));
    EXPECT_NEAR(GetArea(strip), 1.0, 1e-6);
    EXPECT_THAT(strip.Normals, testing::Each(glm::vec3(0, 0, 1)));

    const MeshData seam = FlattenModel(*TryDecodeModel(
        start + "element face 2\nproperty list uchar int vertex_index\nproperty list uchar float texcoord\n" +
            "property uchar red\nproperty uchar green\nproperty uchar blue\n" + vertices +
            "3 0 1 2 6 0 0 1 0 0 1 255 0 0\n3 2 1 3 6 5 5 6 5 5 6 0 188 0\n",
        "a"));
    EXPECT_EQ(seam.TexCoords[seam.Indices[1]], glm::vec2(1, 0));
    EXPECT_EQ(seam.TexCoords[seam.Indices[4]], glm::vec2(6, 5));
    EXPECT_THAT(seam.Colors[seam.Indices[4]], IsNear(glm::vec4(0, 0.5029f, 0, 1), 1e-3f));
}

TEST(MeshFiles, BadInputNamesTheFileAndTheCause) {
    for (const auto& [name, bytes] : MakeTexts())
        ExpectRefused(name, "", "empty");
    ExpectRefused("a.txt", "words", "none of the formats");
    ExpectRefused("a.obj", std::string("\xFF\xFEv\0 \0", 6), "UTF-16");

    ExpectRefused("a.obj", "# nothing\n", "no vertices");
    ExpectRefused("a.obj", MakeObj() + "f 1 2 5", "line 9: index 5 is out of range: there are 4 vertices");
    ExpectRefused("a.obj", MakeObj() + "f 1 2 -5", "line 9: index -5 is out of range");
    ExpectRefused("a.obj", MakeObj() + "f 0 1 2", "index 0 is out of range");
    ExpectRefused("a.obj", MakeObj() + "f 1 2 4294967297", "out of range");
    ExpectRefused("a.obj", MakeObj() + "f 1//1 2//1 3//1", "there are 0 normals");
    ExpectRefused("a.obj", MakeObj() + "v nan 0 0", "line 9: in a position, 'nan' is not a finite number");
    ExpectRefused("a.obj", MakeObj() + "v 1e39 0 0", "not a finite number");
    ExpectRefused("a.obj", MakeObj() + "v 0,5 0 0", "'0,5' is not a number");
    ExpectRefused("a.obj", MakeObj() + "v 1 2", "needs 3 numbers");

    const std::string nan = Pack(std::numeric_limits<float>::quiet_NaN());
    ExpectRefused("a.ply", Replace(MakeTextPly(), "vertex 4", "vertex 4000000000"), "declares 4000000000");
    ExpectRefused("a.ply", Replace(MakeBinaryPly(), "face 4", "face 18446744073709551615"), "declares");
    ExpectRefused("a.ply", Replace(MakeTextPly(), "face 4", "face -4"), "not a count");
    ExpectRefused("a.ply", Replace(MakeTextPly(), "face 4", "face 3"), "more numbers");
    ExpectRefused("a.ply", Replace(MakeTextPly(), "3 2 0 3", "2000000000 0"), "a list of 2000000000");
    ExpectRefused("a.ply", Replace(MakeTextPly(), "3 2 0 3", "3 2 0 4"), "index 4 is out of range");
    ExpectRefused("a.ply", Replace(MakeBinaryPly(), Pack(2.0f), nan), "not finite");

    ExpectRefused("a.stl", MakeBinaryStl().replace(80, 4, Pack(-1)), "declares 4294967295 triangles");
    ExpectRefused("a.stl", Replace(MakeBinaryStl(), Pack(2.0f), nan), "not finite");
    ExpectRefused("a.stl", Replace(MakeTextStl(), "vertex 2", "vertex NaN"), "line 6: in a position");
    ExpectRefused("a.stl", Replace(MakeTextStl(), "vertex 2 0 0\n", ""), "three vertices");
    ExpectRefused("a.stl", "solid\nendsolid\n", "no triangles");

    ExpectRefused("a.fbx", MakeTextFbx() + "Content: ,\n\"AAAA\",\n\"A-AA\"\n", "picture is damaged");
    ExpectRefused("a.fbx", MakeBinaryFbx(1000000000), "an array of 3000000000");
    ExpectRefused("a.fbx", Replace(MakeTextFbx(), "*12", "*4000000000"), "an array of '4000000000'");
    ExpectRefused("a.fbx", MakeTextFbx() + Replace(std::string(100000, '{'), "{", "A: {\n"), "nests");
    ExpectRefused("a.fbx", Replace(MakeTextFbx(), "a: 0,2,", "a: 0,4,"), "out of range");
    ExpectRefused("a.fbx", Replace(MakeTextFbx(), "a: 0,0,0,200", "a: 0,0,0,nan"), "not finite");
    ExpectRefused("a.fbx", Replace(MakeTextFbx(), "C: \"OO\",3,0", "C: \"OO\",3,0\nC: \"OO\",3,2"), "its own ancestor");
}

TEST(MeshFiles, ACutOffFileIsRefused) {
    for (const auto& [name, bytes] : MakeAll()) {
        // An OBJ file does not say how long it is, and a text may lose its last line end.
        for (std::size_t size = 0; size + 1 < bytes.size() && name != "a.obj"; size += 1 + bytes.size() / 150)
            EXPECT_FALSE(TryDecodeModel(bytes.substr(0, size), name)) << name << " cut to " << size;
    }
}

TEST(MeshFiles, ADamagedFileGivesAnErrorOrASoundModel) {
    std::mt19937 random(5);
    for (const auto& [name, bytes] : MakeAll()) {
        for (int round = 0; round < 60; ++round) {
            std::string damaged = bytes;
            damaged[random() % damaged.size()] = round % 2 ? static_cast<char>(random()) : "0129 -\n/"[random() % 8];
            const Result<Model> model = TryDecodeModel(damaged, name, Holding("", ""));
            if (model)
                EXPECT_TRUE(CheckMesh(FlattenModel(*model))) << name << ", round " << round;
            else
                EXPECT_THAT(model.GetError().Message, HasSubstr(name));
        }
    }
}

TEST(MeshFiles, ProgressRisesAndCancels) {
    for (const auto& [name, bytes] : MakeAll()) {
        std::vector<float> parts;
        ModelOptions options{.Progress = [&](float part) { return parts.push_back(part), true; }};
        ASSERT_TRUE(TryDecodeModel(bytes, name, options));
        EXPECT_TRUE(parts.front() == 0.0f && parts.back() == 1.0f && std::ranges::is_sorted(parts)) << name;
        for (std::size_t last = 0; last < parts.size(); ++last) {
            std::size_t calls = 0;
            options.Progress = [&](float) { return calls++ < last; };
            EXPECT_THAT(TryDecodeModel(bytes, name, options).GetError().Message, HasSubstr("cancelled"));
            EXPECT_EQ(calls, last + 1);
        }
    }
}

TEST(MeshFiles, PublicMeshesHaveTheirIndependentCounts) {
    const std::filesystem::path folder = PathFromUtf8(FACET_SOURCE_DIR) / "../shared/data/meshes";
    std::ifstream table(folder / "EDGES.md");
    if (!table)
        GTEST_SKIP() << "There are no meshes in " << folder;
    const auto describe = [](const PolygonMesh& mesh) {
        const auto [manifold, boundary, others] = CountEdges(Analyze(mesh));
        return (testing::Message() << manifold << " / " << boundary << " / " << others).GetString();
    };
    int checked = 0;
    for (std::string row; std::getline(table, row);) {
        std::vector<std::string> cells;
        std::istringstream stream(Replace(Replace(row, "| ", "|"), " |", "|"));
        for (std::string cell; std::getline(stream, cell, '|');)
            cells.push_back(cell);
        if (cells.size() < 7 || !IsModelFile(cells[1]))
            continue;
        SCOPED_TRACE(cells[1]);
        const PolygonMesh mesh = *TryLoadPolygons(folder / cells[1]);
        EXPECT_THAT(std::span(cells).subspan(3, 4),
                    ElementsAre(std::to_string(mesh.Positions.size()), std::to_string(mesh.GetFaceCount()),
                                describe(mesh), describe(Welded(mesh))));
        EXPECT_THAT(FlattenModel(*TryLoadModel(folder / cells[1])).Indices,
                    SizeIs(3 * (mesh.Corners.size() - 2 * mesh.GetFaceCount())));
        ++checked;
    }
    EXPECT_GE(checked, 26);
}

} // namespace
} // namespace Facet::Testing
