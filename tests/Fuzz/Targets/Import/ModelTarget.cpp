#include "Fuzz/Target.h"

#include <Facet/Assets/Import/ModelLoader.h>
#include <Facet/Assets/Pose.h>
#include <Facet/Geometry/Editing.h>
#include <Facet/Geometry/Topology.h>

#include <gmock/gmock.h>

namespace Facet::Testing {
namespace {

void ExpectSoundParts(const Model& model) {
    for (const ModelMesh& mesh : model.Meshes) {
        for (const ModelPart& part : mesh.Parts) {
            EXPECT_EQ(CheckMesh(part.Data).GetError().Message, "");
            EXPECT_LT(part.Material, model.Materials.size());
            EXPECT_TRUE(part.Data.Element != MeshElement::Triangles ||
                        part.Data.Normals.size() == part.Data.Positions.size());
        }
    }
    for (const ModelMaterial& material : model.Materials)
        for (const std::optional<ModelMap>& map : material.Maps)
            EXPECT_TRUE(!map || map->Image < model.Images.size());
}

Result<std::uint64_t> DecodeModel(const FuzzInput& input) {
    const ModelOptions options{.Reader = input.GetReader()};
    if (Result<PolygonMesh> polygons = TryLoadPolygons(input.Name, options); polygons && CheckMesh(*polygons))
        AnalyzeTopology(Adjacency(*std::move(polygons)));

    const Result<Model> model = TryLoadModel(input.Name, options);
    if (!model) {
        EXPECT_THAT(model.GetError().Message, testing::HasSubstr(input.Name));
        return model.GetError();
    }
    ExpectSoundParts(*model);

    std::uint64_t hash = 0;
    Pose pose(*model);
    for (const Animation& animation : model->Animations) {
        pose.CrossFade({animation, 0.7}, {animation, 1e6, Playback::Clamp}, 0.5f);
        Digest(hash, pose.GetBounds());
    }
    for (const PlacedPart& placed : PlaceParts(*model)) {
        Digest(hash, placed.Part->Data.Positions);
        Digest(hash, placed.Part->Data.Indices);
    }
    return hash;
}

Error LoadModelFile(const std::filesystem::path& path) {
    return TryLoadModel(path).GetError();
}

const FuzzRegistration ModelTarget({"Model", DecodeModel, LoadModelFile, MaxModelBytes});

} // namespace
} // namespace Facet::Testing
