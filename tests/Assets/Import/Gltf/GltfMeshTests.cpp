#include "GltfFile.h"

#include <glm/geometric.hpp>

#include <numeric>

namespace Facet::Testing {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::ElementsAreArray;

/// The X of each corner, which does not depend on how vertices are numbered.
std::vector<int> GetCornerXs(const MeshData& mesh) {
    std::vector<int> xs;
    xs.reserve(mesh.Indices.size());
    for (const std::uint32_t index : mesh.Indices)
        xs.push_back(static_cast<int>(mesh.Positions.at(index).x));
    return xs;
}

template <class T>
std::vector<float> LoadPoint(const std::vector<T>& xyz, bool normalized) {
    GltfFile file;
    const std::string accessor = file.AddAccessor<T>("VEC3", xyz, normalized ? ",'normalized':true" : "");
    return Floats(file.LoadPrimitive("'mode':0,'attributes':{'POSITION':" + accessor + "}").Positions);
}

TEST(GltfMesh, ReadsQuantisedComponentsAsTheSpecificationScalesThem) {
    EXPECT_THAT(LoadPoint<std::int8_t>({-128, -127, 64}, true), AreNear({-1, -1, 64 / 127.0f}));
    EXPECT_THAT(LoadPoint<std::uint8_t>({0, 51, 255}, true), AreNear({0, 0.2f, 1}));
    EXPECT_THAT(LoadPoint<std::int16_t>({-32768, 32767, 100}, true), AreNear({-1, 1, 100 / 32767.0f}, 1e-8f));
    EXPECT_THAT(LoadPoint<std::uint16_t>({0, 13107, 65535}, true), AreNear({0, 0.2f, 1}));
    EXPECT_THAT(LoadPoint<std::int8_t>({-128, 5, 127}, false), AreNear({-128, 5, 127}));
    EXPECT_THAT(LoadPoint<std::uint16_t>({1, 300, 65535}, false), AreNear({1, 300, 65535}));
}

TEST(GltfMesh, ReadsInterleavedAttributesWhoseLastElementHasNoPadding) {
    GltfFile file;
    file.AddView(std::vector<float>{9, 1, 2, 3, 0.25f, 0.125f, 9, 4, 5, 6, 0.5f, 1}, ",'byteStride':24");
    file.AddAccessor("'bufferView':0,'byteOffset':4,'componentType':5126,'type':'VEC3','count':2");
    file.AddAccessor("'bufferView':0.0,'byteOffset':1.6e1,'componentType':5126,'type':'VEC2','count':2.0");
    const MeshData mesh = file.LoadPrimitive("'mode':1,'attributes':{'POSITION':0,'TEXCOORD_0':1,'TEXCOORD_1':1}");
    EXPECT_THAT(Floats(mesh.Positions), AreNear({1, 2, 3, 4, 5, 6}));
    EXPECT_THAT(Floats(mesh.TexCoords), AreNear({0.25f, 0.875f, 0.5f, 0}));
    EXPECT_EQ(mesh.SecondTexCoords, mesh.TexCoords);
}

TEST(GltfMesh, SubstitutesSparseValuesOverABufferViewOrOverZeros) {
    GltfFile file;
    file.AddView(std::vector<float>{1, 0, 0, 2, 0, 0, 3, 0, 0, 4, 0, 0}, "");
    file.AddView(std::vector<std::uint8_t>{9, 1, 3}, "");
    file.AddView(std::vector<float>{9, 20, 0, 0, 40, 0, 0}, "");
    const std::string sparse = "'componentType':5126,'type':'VEC3','count':4,'sparse':{'count':2,'indices':{"
                               "'bufferView':1,'byteOffset':1,'componentType':5121},'values':{'bufferView':2,"
                               "'byteOffset':4}}";
    file.AddAccessor("'bufferView':0," + sparse);
    file.AddAccessor(sparse);
    file.AddAccessor<std::uint16_t>("SCALAR", {3, 2});
    file.AddAccessor("'componentType':5123,'type':'SCALAR','count':2");
    const auto load = [&](const std::string& fields) { return GetCornerXs(file.LoadPrimitive("'mode':0," + fields)); };
    EXPECT_THAT(load("'attributes':{'POSITION':0}"), ElementsAre(1, 20, 3, 40));
    EXPECT_THAT(load("'attributes':{'POSITION':1}"), ElementsAre(0, 20, 0, 40));
    EXPECT_THAT(load("'attributes':{'POSITION':0},'indices':2"), ElementsAre(40, 3));
    EXPECT_THAT(load("'attributes':{'POSITION':0},'indices':3"), ElementsAre(1, 1));
}

TEST(GltfMesh, PassesOverAttributesOfItsOwnersSuchAsPaddedMatrices) {
    GltfFile file;
    file.AddTriangle();
    file.AddAccessor("'bufferView':" + file.AddView(std::array<char, 36>{}, "") +
                     ",'componentType':5121,'type':'MAT3','count':3");
    EXPECT_THAT(GetCornerXs(file.LoadPrimitive("'attributes':{'POSITION':0,'_FRAME':1}")), ElementsAre(0, 1, 0));
}

TEST(GltfMesh, UnrollsEveryPrimitiveMode) {
    GltfFile file;
    file.AddAccessor("VEC3", {0, 0, 0, 1, 1, 0, 2, 4, 0, 3, 9, 0, 4, 16, 0});
    file.AddAccessor<std::uint8_t>("SCALAR", {0, 1, 2, 3, 4});
    file.AddAccessor<std::uint32_t>("SCALAR", {0, 1, 2, 3, 4});
    const std::vector<std::vector<int>> expected{{0, 1, 2, 3, 4},
                                                 {0, 1, 2, 3},
                                                 {0, 1, 1, 2, 2, 3, 3, 4, 4, 0},
                                                 {0, 1, 1, 2, 2, 3, 3, 4},
                                                 {0, 1, 2},
                                                 {0, 1, 2, 1, 3, 2, 2, 3, 4},
                                                 {1, 2, 0, 2, 3, 0, 3, 4, 0}};
    for (std::size_t mode = 0; mode < expected.size(); ++mode) {
        for (const char* indices : {"", ",'indices':1", ",'indices':2"}) {
            const MeshData mesh =
                file.LoadPrimitive("'attributes':{'POSITION':0},'mode':" + std::to_string(mode) + indices);
            EXPECT_THAT(GetCornerXs(mesh), ElementsAreArray(expected[mode])) << mode;
            EXPECT_EQ(mesh.Element, mode == 0  ? MeshElement::Points
                                    : mode < 4 ? MeshElement::Lines
                                               : MeshElement::Triangles);
        }
    }
}

TEST(GltfMesh, KeepsOnlyTheVerticesThatAPrimitiveUsesOfASharedSet) {
    GltfFile file;
    std::vector<float> numbers(3000);
    std::iota(numbers.begin(), numbers.end(), 0.0f);
    file.AddAccessor("VEC3", numbers);
    file.AddAccessor<std::uint16_t>("SCALAR", {900, 7, 7, 500});
    const MeshData mesh =
        file.LoadPrimitive("'mode':1,'attributes':{'POSITION':0,'COLOR_0':0},'indices':1,'targets':[{'POSITION':0}]");
    EXPECT_THAT(GetCornerXs(mesh), ElementsAre(2700, 21, 21, 1500));
    EXPECT_THAT(Floats(mesh.Colors), AreNear({21, 22, 23, 1, 1500, 1501, 1502, 1, 2700, 2701, 2702, 1}));
    EXPECT_EQ(mesh.MorphTargets.at(0).Positions, mesh.Positions);
}

TEST(GltfMesh, MakesFlatNormalsThatFollowMorphTargets) {
    GltfFile file;
    file.AddTriangle();
    file.AddAccessor("VEC3", {0, 0, 0, 0, 0, 0, 0, -1, 1});
    const MeshData mesh = file.LoadPrimitive("'attributes':{'POSITION':0},'targets':[{'POSITION':1}]");
    EXPECT_THAT(mesh.Normals, Each(glm::vec3(0, 0, 1)));
    EXPECT_THAT(Floats(mesh.Normals.at(0) + mesh.MorphTargets.at(0).Normals.at(0)), AreNear({0, -1, 0}));
}

TEST(GltfMesh, MendsNormalsAndTangentsThatHaveNoDirection) {
    GltfFile file;
    file.AddTriangle();
    file.AddAccessor("VEC3", {0, 0, 0, NAN, 0, 0, 0, 3, 4});
    file.AddAccessor("VEC4", {0, 0, 0, 1, 2, 0, 0, -1, 1, 0, 0, 0});
    const MeshData mesh = file.LoadPrimitive("'attributes':{'POSITION':0,'NORMAL':1,'TANGENT':2}");
    EXPECT_THAT(Floats(mesh.Normals), AreNear({0, 0, 1, 0, 0, 1, 0, 0.6f, 0.8f}));
    EXPECT_THAT(Floats(mesh.Tangents), AreNear({-1, 0, 0, 1, 1, 0, 0, -1, 1, 0, 0, 1}));
}

TEST(GltfMesh, MakesTangentsFromTheNormalMapsCoordinatesWithGreenUpThePicture) {
    GltfFile file;
    file.AddTriangle();
    file.AddAccessor("VEC2", {0, 1, 1, 1, 0, 0}); // The picture stands upright.
    file.AddAccessor("VEC2", {0, 1, 0, 0, 1, 1}); // Its right is +Y and its top +X.
    const std::string images = ",'textures':[{'source':0}],'images':[{'bufferView':" + file.AddView(MakePicture(), "");
    const auto load = [&](const std::string& set) {
        return file.LoadPrimitive("'attributes':{'POSITION':0,'TEXCOORD_0':1,'TEXCOORD_1':2},'material':0",
                                  images + "}],'materials':[{'normalTexture':{'index':0,'texCoord':" + set + "}}]");
    };
    EXPECT_THAT(Floats(load("0").Tangents.at(0)), AreNear({1, 0, 0, 1}));
    EXPECT_THAT(Floats(load("1").Tangents.at(0)), AreNear({0, 1, 0, -1}));
}

TEST(GltfMesh, KeepsTheFourHeaviestJointsOfAVertex) {
    GltfFile file;
    file.AddAccessor("VEC3", {0, 0, 0, 1, 0, 0});
    file.AddAccessor<std::uint8_t>("VEC4", {1, 2, 3, 4, 200, 200, 200, 200});
    file.AddAccessor("VEC4", {0.05f, 0.2f, 0.04f, 0.1f, 0, 0, 0, 0});
    file.AddAccessor<std::uint16_t>("VEC4", {5, 4, 300, 7, 0, 0, 0, 0});
    file.AddAccessor("VEC4", {0.3f, 0.1f, 0.1f, 0.01f, 0, 0, 0, 0});
    const MeshData mesh = file.LoadPrimitive(
        "'mode':0,'attributes':{'POSITION':0,'JOINTS_0':1,'WEIGHTS_0':2,'JOINTS_1':3,'WEIGHTS_1':4}");
    std::map<int, float> weights;
    for (int slot = 0; slot < 4; ++slot)
        weights[mesh.Joints.at(0)[slot]] = mesh.Weights.at(0)[slot];
    EXPECT_THAT((std::vector{weights[2], weights[4], weights[5], weights[300]}),
                AreNear({0.25f, 0.25f, 0.375f, 0.125f}));
    EXPECT_EQ(mesh.Joints.at(1), glm::u16vec4(0));
    EXPECT_EQ(mesh.Weights.at(1), glm::vec4(1, 0, 0, 0));
}

} // namespace
} // namespace Facet::Testing
