#include "Assets/Import/MeshFiles.h"
#include "Geometry/MeshChecks.h"
#include "Support/TemporaryFolder.h"

#include <Facet/Assets/Import/ModelLoader.h>
#include <Facet/Geometry/Bounds.h>

namespace Facet::Testing {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

const std::string Vertices = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\n";
const std::string Face = "f 1/1 2/2 3/3\n";

class MeshMaterials : public testing::Test {
protected:
    /// One row of pixels.
    void WritePicture(const std::string& name, const std::vector<glm::u8vec4>& pixels) const {
        const ByteView bytes(pixels);
        ASSERT_TRUE(SavePng({.Size = {pixels.size(), 1}, .Pixels = {bytes.begin(), bytes.end()}},
                            Folder.GetPath() / PathFromUtf8(name)));
    }

    /// A triangle with that material.
    Model Load(const std::string& properties) const {
        Folder.Write("a.mtl", "newmtl Material #1\n" + properties);
        return *TryLoadModel(Folder.Write("a.obj", "mtllib a.mtl\n" + Vertices + "usemtl Material #1\n" + Face));
    }

    static const std::optional<ModelMap>& GetMap(const Model& model, SurfaceMap map) {
        return model.Materials.at(0).Maps[static_cast<std::size_t>(map)];
    }

    static glm::vec4 GetPixel(const Model& model, SurfaceMap map, int x = 0) {
        return model.Images.at(GetMap(model, map).value().Image).Picture.GetPixel(x, 0);
    }

    TemporaryFolder Folder;
};

TEST_F(MeshMaterials, Factors) {
    const Model model =
        Load("  Kd .5 0.25 0 # orange\r\n\tKe 2\r\nd 0.5\nTr 1\nNs 30\nNi 1.33\nPm 1\nKa spectral a.rfl\n");
    const SurfaceFactors& factors = model.Materials.at(0).Factors;
    EXPECT_EQ(model.Materials[0].Name, "Material #1");
    EXPECT_EQ(factors.BaseColor, glm::vec4(0.5f, 0.25f, 0.0f, 0.5f));
    EXPECT_EQ(factors.Emissive, glm::vec3(2.0f));
    EXPECT_EQ(factors.Alpha, AlphaMode::Blend);
    EXPECT_FLOAT_EQ(factors.Roughness, 0.5f);
    EXPECT_FLOAT_EQ(factors.Ior, 1.33f);
    EXPECT_EQ(factors.Metallic, 1.0f);
    EXPECT_THAT(model.Warnings, IsEmpty());
    EXPECT_EQ(Load("Pr 0.25\nNs 30").Materials[0].Factors.Roughness, 0.25f);
    EXPECT_THAT(Load("Kd red").Warnings, ElementsAre("'a.mtl', line 2: 'red' is not a number"));
}

TEST_F(MeshMaterials, EachFaceHasTheMaterialBeforeIt) {
    Folder.Write("one.mtl", "map_Kd stray.png\nnewmtl red \nKd 1 0 0\n");
    Folder.Write("two.mtl", "\xEF\xBB\xBFnewmtl green\rKd 0 1 0\r");
    const Model model = *TryLoadModel(Folder.Write("a.obj", Vertices + Face + "usemtl red\no a\n" + Face + "o b\n" +
                                                                Face + "usemtl green\no a\n" + Face + "usemtl gone\n" +
                                                                Face + "mtllib one.mtl two.mtl\n"));
    std::vector<glm::vec3> colors;
    for (const PlacedPart& placed : PlaceParts(model))
        colors.emplace_back(model.Materials.at(placed.Part->Material).Factors.BaseColor);
    const glm::vec3 white(1.0f), red(1, 0, 0), green(0, 1, 0);
    EXPECT_THAT(colors, ElementsAre(white, red, red, green, white));
    EXPECT_THAT(model.Warnings, ElementsAre(HasSubstr("'gone'")));
}

TEST_F(MeshMaterials, MissingFilesAreWarnings) {
    const Model model = *TryLoadModel(Folder.Write("b.obj", "mtllib gone.mtl\n" + Vertices + "usemtl a\n" + Face));
    EXPECT_THAT(model.Warnings, ElementsAre(HasSubstr("gone.mtl")));
    EXPECT_EQ(model.Materials.at(0).Factors.BaseColor, glm::vec4(1.0f));
    EXPECT_THAT(Load("map_Kd gone.png").Warnings, ElementsAre(HasSubstr("gone.png")));
}

TEST_F(MeshMaterials, PicturesAreFoundAsWindowsNamesThem) {
    WritePicture("Textures/r\u00e9d one.png", {{255, 0, 0, 255}});
    for (const std::string name :
         {"Textures/r\u00e9d one.png", "textures\\R\u00e9d One.PNG", "\"C:\\art\\r\u00e9d one.png\""})
        EXPECT_EQ(GetPixel(Load("map_Kd " + name), SurfaceMap::BaseColor), glm::vec4(1, 0, 0, 1)) << name;
}

TEST_F(MeshMaterials, MapsKeepTheirOptions) {
    WritePicture("2.png", {{255, 0, 0, 255}});
    const Model model = Load("Kd 0 0 0\nmap_Kd -s 2 3 -o 0.5 -clamp on -blendu off 2.png\nmap_Ke 2.png");
    const MapPlacement& placement = GetMap(model, SurfaceMap::BaseColor).value().Placement;
    EXPECT_EQ(placement.Transform * glm::vec3(1.0f), glm::vec2(2.5f, 3.0f));
    EXPECT_EQ(placement.Sampling.WrapU, Wrap::Clamp);
    EXPECT_EQ(model.Materials[0].Factors.BaseColor, glm::vec4(1.0f));
    EXPECT_EQ(model.Materials[0].Factors.Emissive, glm::vec3(1.0f));
    EXPECT_THAT(model.Images, SizeIs(1));
    EXPECT_THAT(model.Meshes[0].Parts[0].Data.TexCoords, ElementsAre(glm::vec2(0), glm::vec2(1, 0), glm::vec2(0, 1)));
}

TEST_F(MeshMaterials, BumpMapsBecomeNormalsAndOpacityAlpha) {
    WritePicture("normals.png", {{128, 128, 255, 255}});
    WritePicture("ramp.png", {{0, 0, 0, 255}, {51, 51, 51, 255}, {255, 255, 255, 255}});
    const Model normals = Load("map_Bump -bm 0.5 normals.png");
    EXPECT_EQ(GetPixel(normals, SurfaceMap::Normal).b, 1.0f);
    EXPECT_EQ(normals.Materials[0].Factors.NormalScale, 0.5f);
    EXPECT_THAT(normals.Meshes[0].Parts[0].Data.Tangents, testing::AllOf(SizeIs(3), Each(glm::vec4(1, 0, 0, 1))));

    // The ramp rises by 0.01 of its width over two of its three pixels.
    const Model heights = Load("bump ramp.png\nmap_Kd normals.png\nmap_d ramp.png");
    EXPECT_THAT(GetPixel(heights, SurfaceMap::Normal, 1), IsNear(glm::vec4(0.4925f, 0.5f, 1.0f, 1.0f), 0.004f));
    EXPECT_THAT(GetPixel(heights, SurfaceMap::BaseColor, 1), IsNear(glm::vec4(128, 128, 255, 51) / 255.0f));
    EXPECT_EQ(heights.Materials[0].Factors.Alpha, AlphaMode::Blend);
}

TEST_F(MeshMaterials, VertexColoursAreMadeLinear) {
    const auto colors = [](const std::string& file) { return FlattenModel(*TryDecodeModel(file, "a")).Colors; };
    const auto half = IsNear(glm::vec4(0.2158f, 0.0f, 1.0f, 1.0f), 1e-3f);
    EXPECT_THAT(colors("v 0 0 0\nv 1 0 0 0.502 0 1\nv 0 1 0\nf 1 2 3"), ElementsAre(glm::vec4(1), half, glm::vec4(1)));
    EXPECT_THAT(colors("v 0 0 0 128 0 255"), ElementsAre(half));
    EXPECT_EQ(colors(MakeBinaryStl("VisCAM", 0x801F)).at(0), glm::vec4(0, 0, 1, 1));
    EXPECT_EQ(colors(MakeBinaryStl("COLOR=\xFF\xFF\xFF\xFF", 0x001F)).at(0), glm::vec4(1, 0, 0, 1));
}

TEST_F(MeshMaterials, WrittenNormalsStayBesideMadeOnes) {
    const MeshData mesh = FlattenModel(*TryDecodeModel(Vertices + "vn 0 2 0\nf 1//1 2//1 3//1\nv 1 1 0\nf 3 2 4", "a"));
    EXPECT_EQ(mesh.Normals.at(mesh.Indices.at(1)), glm::vec3(0, 1, 0));
    EXPECT_EQ(mesh.Normals.at(mesh.Indices.at(4)), glm::vec3(0, 0, 1));
}

TEST_F(MeshMaterials, AnFbxSceneIsUprightAndInMetres) {
    const Model model = *TryDecodeModel(MakeTextFbx(), "Scene.fbx");
    EXPECT_EQ(model.Name, "Scene");
    ASSERT_THAT(model.Nodes, SizeIs(3));
    EXPECT_EQ(model.Nodes[1].Name, "Parent");
    EXPECT_EQ(model.Nodes[2].Parent, 1u);
    EXPECT_EQ(model.Materials.at(0).Factors.BaseColor, glm::vec4(1, 0, 0, 1));
    const Bounds bounds = Bounds::Of(FlattenModel(model).Positions);
    EXPECT_THAT(bounds.Min, IsNear(glm::vec3(0, 1, -2)));
    EXPECT_THAT(bounds.Max, IsNear(glm::vec3(2, 3, 0)));
    const std::string inches = Replace(MakeTextFbx(), R"("Number", "",1)", R"("Number", "",2.54)");
    EXPECT_NEAR(Bounds::Of(FlattenModel(*TryDecodeModel(inches, "a")).Positions).Max.x, 5.08f, 1e-5f);
}

} // namespace
} // namespace Facet::Testing
