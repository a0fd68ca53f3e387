#include "GltfFile.h"

#include "Support/TemporaryFolder.h"

#include <Facet/Assets/Pose.h>

#include <set>
#include <thread>

namespace Facet::Testing {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::optional<ModelMap>& GetMap(const Model& model, SurfaceMap map) {
    return model.Materials.at(0).Maps[static_cast<std::size_t>(map)];
}

Model LoadMaterial(const std::string& fields, const std::string& sampler = "") {
    GltfFile file;
    file.AddView(MakePicture(), "");
    return *file.TryLoad("'materials':[{" + fields + "}],'textures':[{'source':1,'sampler':0},{'source':2}]," +
                         "'samplers':[{" + sampler +
                         "}],'images':[{'uri':'unused'},{'bufferView':0},{'bufferView':0}]");
}

std::vector<std::string> GetNodeNames(const Model& model) {
    std::vector<std::string> names;
    names.reserve(model.Nodes.size());
    for (const ModelNode& node : model.Nodes)
        names.push_back(node.Name + (node.Mesh ? "*" : ""));
    return names;
}

TEST(GltfMaterial, HasTheSpecificationsDefaults) {
    GltfFile file;
    const Model model = *file.TryLoad(GltfFile::Showing("'attributes':{'POSITION':" + file.AddTriangle() + "}"));
    const SurfaceFactors& factors = model.Materials.at(model.Meshes[0].Parts[0].Material).Factors;
    EXPECT_THAT((std::vector{factors.Metallic, factors.Roughness, factors.Ior, factors.Specular, factors.Clearcoat,
                             factors.Transmission, factors.Emissive.x, factors.BaseColor.a}),
                AreNear({1, 1, 1.5f, 1, 0, 0, 0, 1}));
}

TEST(GltfMaterial, ReadsEveryFactorAndMap) {
    const Model model = LoadMaterial(
        "'pbrMetallicRoughness':{'baseColorFactor':[0.1,0.2,0.3,0.4],'metallicFactor':0.5,'roughnessFactor':0.6,"
        "'baseColorTexture':{'index':0},'metallicRoughnessTexture':{'index':1}},'normalTexture':{'index':0,'scale':2},"
        "'occlusionTexture':{'index':0,'strength':0.7},'emissiveTexture':{'index':0},'emissiveFactor':[1,0.5,0],"
        "'alphaMode':'MASK','alphaCutoff':0.25,'doubleSided':true,'extensions':{'KHR_materials_unlit':{},"
        "'KHR_materials_emissive_strength':{'emissiveStrength':4},'KHR_materials_ior':{'ior':2},"
        "'KHR_materials_specular':{'specularFactor':0.11,'specularColorFactor':[3,2,1],'specularTexture':{'index':0},"
        "'specularColorTexture':{'index':0}},'KHR_materials_clearcoat':{'clearcoatFactor':0.12,"
        "'clearcoatRoughnessFactor':0.13,'clearcoatTexture':{'index':0},'clearcoatRoughnessTexture':{'index':0},"
        "'clearcoatNormalTexture':{'index':0,'scale':0.14}},'KHR_materials_sheen':{'sheenColorFactor':[0,0.15,1],"
        "'sheenRoughnessFactor':0.16,'sheenColorTexture':{'index':0},'sheenRoughnessTexture':{'index':0}},"
        "'KHR_materials_transmission':{'transmissionFactor':0.17,'transmissionTexture':{'index':0,'texCoord':1}}}");
    const SurfaceFactors& f = model.Materials.at(0).Factors;
    EXPECT_THAT(Floats(f.BaseColor), AreNear({0.1f, 0.2f, 0.3f, 0.4f}));
    EXPECT_THAT(Floats(std::array{f.Emissive, f.SpecularColor, f.SheenColor}),
                AreNear({4, 2, 0, 3, 2, 1, 0, 0.15f, 1}));
    EXPECT_THAT(
        (std::vector{f.Metallic, f.Roughness, f.NormalScale, f.OcclusionStrength, f.AlphaCutoff, f.Ior, f.Specular,
                     f.Clearcoat, f.ClearcoatRoughness, f.ClearcoatNormalScale, f.SheenRoughness, f.Transmission}),
        AreNear({0.5f, 0.6f, 2, 0.7f, 0.25f, 2, 0.11f, 0.12f, 0.13f, 0.14f, 0.16f, 0.17f}));
    EXPECT_TRUE(f.Alpha == AlphaMode::Mask && f.DoubleSided && f.Unlit);
    for (const std::optional<ModelMap>& map : model.Materials[0].Maps)
        EXPECT_TRUE(map && map->Image == 0);
    EXPECT_TRUE(GetMap(model, SurfaceMap::Transmission)->Placement.UsesSecondTexCoords);
    EXPECT_THAT(model.Warnings, IsEmpty());
    ASSERT_EQ(model.Images.size(), 1U);
    EXPECT_EQ(model.Images[0].Picture.GetPixel(0, 1), glm::vec4(1, 0, 0, 1));
}

TEST(GltfMaterial, ReadsSamplers) {
    const auto load = [](const std::string& sampler) {
        return GetMap(LoadMaterial("'normalTexture':{'index':0}", sampler), SurfaceMap::Normal)->Placement;
    };
    EXPECT_EQ(load(""), MapPlacement{});
    EXPECT_FALSE(load("'minFilter':9729").UsesMipmaps);
    EXPECT_EQ(load("'magFilter':9728,'minFilter':9985,'wrapS':33071,'wrapT':33648").Sampling,
              (Sampler{Filter::Nearest, Filter::Linear, Filter::Nearest, Wrap::Clamp, Wrap::Mirror, Wrap::Repeat}));
}

TEST(GltfMaterial, TransformsCoordinatesToTheSameTexelAsFromTheTopLeft) {
    const Model model = LoadMaterial("'normalTexture':{'index':0,'extensions':{'KHR_texture_transform':{"
                                     "'offset':[0.1,0.2],'rotation':1.5707963,'scale':[2,3],'texCoord':1}}}");
    const MapPlacement placement = GetMap(model, SurfaceMap::Normal)->Placement;
    // The file's (0.25, 0.125) scales to (0.5, 0.375), turns to (0.375, -0.5) and moves to (0.475, -0.3).
    EXPECT_THAT(Floats(placement.Transform * glm::vec3(0.25f, 1 - 0.125f, 1)), AreNear({0.475f, 1 + 0.3f}));
    EXPECT_TRUE(placement.UsesSecondTexCoords);
}

TEST(GltfMaterial, BringsALaterSetOfCoordinatesIntoAFreePlace) {
    GltfFile file;
    file.AddAccessor("VEC3", {0, 0, 0});
    file.AddAccessor("VEC2", {1, 1});
    file.AddAccessor("VEC2", {3, 1});
    const Model model = *file.TryLoad(
        GltfFile::Showing("'mode':0,'material':0,'attributes':{'POSITION':0,'TEXCOORD_0':1,'TEXCOORD_3':2}") +
        ",'materials':[{'occlusionTexture':{'index':0,'texCoord':3},'emissiveTexture':{'index':0}}]," +
        "'textures':[{'source':0}],'images':[{'bufferView':" + file.AddView(MakePicture(), "") + "}]");
    EXPECT_TRUE(GetMap(model, SurfaceMap::Occlusion)->Placement.UsesSecondTexCoords);
    EXPECT_THAT(Floats(model.Meshes[0].Parts[0].Data.SecondTexCoords), AreNear({3, 0}));
}

TEST(GltfScene, TakesOneSceneAndTheJointsThatItNeeds) {
    GltfFile file;
    file.AddAccessor("VEC3", {0, 0, 0});
    file.AddAccessor<std::uint8_t>("VEC4", {0, 0, 0, 0});
    file.AddAccessor("VEC4", {1, 0, 0, 0});
    const std::string nodes =
        "'meshes':[{'primitives':[{'mode':0,'attributes':{'POSITION':0,'JOINTS_0':1,'WEIGHTS_0':2}}]}],"
        "'skins':[{'joints':[0]}],'nodes':[{'name':'joint'},{'name':'body','mesh':0,'skin':0},"
        "{'name':'hips','mesh':0,'children':[0],'translation':[0,5,0]},{'name':'other'}]";
    const std::string scenes = nodes + ",'scene':1,'scenes':[{'name':'A','nodes':[3]},{'name':'B','nodes':[1]}]";
    const Model model = *file.TryLoad(scenes);
    EXPECT_THAT(GetNodeNames(model), ElementsAre("body*", "hips", "joint"));
    EXPECT_THAT(model.SceneNames, ElementsAre("A", "B"));
    EXPECT_EQ(model.Scene, 1U);
    EXPECT_EQ(Pose(model).GetBounds().Max, glm::vec3(0, 5, 0));
    EXPECT_THAT(GetNodeNames(*file.TryLoad(scenes, {.Scene = 0})), ElementsAre("other"));
    EXPECT_THAT(file.TryLoad(scenes, {.Scene = 2}).GetError().Message, HasSubstr("scene 2 is out of range"));
    EXPECT_THAT(GetNodeNames(*file.TryLoad(nodes)), ElementsAre("body*", "hips*", "joint", "other"));
}

TEST(GltfScene, LoadsAChainOfNodesTooLongToRecurseAlong) {
    std::string nodes = "'nodes':[{}";
    for (int child = 0; child < 20'000; ++child)
        nodes += ",{'children':[" + std::to_string(child) + "]}";
    const Model model = *GltfFile().TryLoad(nodes + "]");
    EXPECT_EQ(model.Nodes.back().Parent, 19'999U);
}

TEST(GltfScene, AnAnimationKeepsWhatItDoesNotMoveOfAMatrix) {
    GltfFile file;
    file.AddAccessor("SCALAR", {0, 2});
    file.AddAccessor("VEC3", {0, 0, 0, 8, 0, 0});
    const Model model = *file.TryLoad(
        "'nodes':[{'matrix':[0,2,0,0, 3,0,0,0, 0,0,4,0, 5,6,7,1]}],'animations':[{'samplers':[{'input':0,'output':1}],"
        "'channels':[{'sampler':0,'target':{'node':0,'path':'translation'}},{'sampler':0,'target':{'path':'pointer'}}]}"
        "]");
    Pose pose(model);
    pose.Sample({model.Animations.at(0), 0.5});
    EXPECT_THAT(Floats(pose.GetWorldMatrices()[0]), AreNear({0, 2, 0, 0, 3, 0, 0, 0, 0, 0, 4, 0, 2, 0, 0, 1}));
}

TEST(GltfScene, ReadsCamerasLightsAndInstances) {
    GltfFile file;
    file.AddTriangle();
    file.AddAccessor("VEC3", {1, 2, 3});
    file.AddAccessor<std::int8_t>("VEC4", {0, 0, 90, 90}, ",'normalized':true");
    const Model model = *file.TryLoad(
        "'meshes':[{'primitives':[{'attributes':{'POSITION':0}}]}],'cameras':[{'type':'perspective','perspective':{"
        "'yfov':0.5235988,'znear':0.5}},{'type':'orthographic','orthographic':{'xmag':1,'ymag':2,'znear':0,'zfar':9}}],"
        "'extensions':{'KHR_lights_punctual':{'lights':[{'type':'spot','color':[1,0,0],'intensity':7,'range':3,"
        "'spot':{'innerConeAngle':0.1745329}}]}},'nodes':[{'mesh':0,'camera':1,'extensions':{'KHR_lights_punctual':{"
        "'light':0},'EXT_mesh_gpu_instancing':{'attributes':{'TRANSLATION':1,'ROTATION':2,'SCALE':1}}}}]");
    const ModelNode& node = model.Nodes.at(0);
    EXPECT_THAT(Floats(node.Instances), AreNear({0, 1, 0, 0, -2, 0, 0, 0, 0, 0, 3, 0, 1, 2, 3, 1}));
    EXPECT_NEAR(*model.Cameras.at(0).FovDegrees, 30.0f, 1e-4f);
    EXPECT_FALSE(model.Cameras[0].Far);
    EXPECT_EQ(model.Cameras.at(*node.Camera).Height, 4.0f);
    const ModelLight& light = model.Lights.at(*node.Light);
    EXPECT_EQ(light.Kind, ModelLight::Shape::Spot);
    EXPECT_THAT(
        (std::vector{light.Color.g, light.Intensity, *light.Range, light.InnerConeDegrees, light.OuterConeDegrees}),
        AreNear({0, 7, 3, 10, 45}, 1e-4f));
}

TEST(GltfFiles, FindsNeighboursHoweverTheirNamesAreWritten) {
    const TemporaryFolder folder;
    GltfFile file;
    const std::string rest = GltfFile::Showing("'attributes':{'POSITION':" + file.AddTriangle() + "}");
    folder.Write(PathFromUtf8("a+b é 100%.bin"), file.Buffer + "more than it needs");
    for (const std::string uri : {"a+b é 100%.bin", "A%2Bb%20%C3%a9%20100%25.bin", R"(.\\a+b \u00e9 100%.bin)"}) {
        const std::string json = "\xEF\xBB\xBF\r\n" + file.ToJson(rest, ",'uri':'" + uri + "'");
        const Result<Model> model = TryLoadModel(folder.Write("MODEL.GLTF", json));
        ASSERT_TRUE(model) << model.GetError().Message;
        EXPECT_EQ(model->Meshes.at(0).Parts.at(0).Data.Positions.at(1), glm::vec3(1, 0, 0));
    }
}

TEST(GltfFiles, DecodesDataUrisOfAnyMediaType) {
    GltfFile file;
    file.AddAccessor<std::uint8_t>("VEC3", {1, 2, 3});
    const std::string json = file.ToJson(GltfFile::Showing("'mode':0,'attributes':{'POSITION':0}"),
                                         ",'uri':'data:application/x-other;base64,AQIDAA=='");
    EXPECT_EQ(TryDecodeModel(json, "")->Meshes.at(0).Parts.at(0).Data.Positions.at(0), glm::vec3(1, 2, 3));
}

TEST(GltfFiles, AMissingOrDamagedPictureWarnsAndOnlyRelativePathsReachTheReader) {
    std::set<std::string> asked;
    const ModelOptions options{.Reader = [&](const std::filesystem::path& path) -> Result<std::string> {
        asked.insert(path.generic_string());
        return path.stem() == "damaged" ? Result<std::string>("no picture") : Error{"not in the archive"};
    }};
    for (const std::string uri :
         {"missing.png", "../damaged.png", "https://example.invalid/a.png", "//host.invalid/a.png",
          "%5C%5Chost.invalid%5Ca.png", "file:a.png", "/a.png", "C:/a.png", "data:,"}) {
        const std::string json = GltfFile().ToJson(
            "'materials':[{'emissiveFactor':[1,1,1],'emissiveTexture':{'index':0}}],'textures':[{'source':0}],"
            "'images':[{'uri':'" +
            uri + "'}]");
        const Model model = *TryDecodeModel(json, "models/a.gltf", options);
        EXPECT_THAT(model.Warnings, ElementsAre(HasSubstr("Image 0 is left out"))) << uri;
        EXPECT_FALSE(GetMap(model, SurfaceMap::Emissive));
        EXPECT_EQ(model.Materials[0].Factors.Emissive, glm::vec3(0.0f));
    }
    EXPECT_THAT(asked, ElementsAre("models/../damaged.png", "models/missing.png", "models/textures/missing.png"));
}

TEST(GltfFiles, ReportsProgressOnTheLoadingThreadAndCanBeCancelledAtEachStep) {
    GltfFile file;
    file.AddTriangle();
    const std::string rest = GltfFile::Showing("'attributes':{'POSITION':0}") +
                             ",'materials':[{'normalTexture':{'index':0}}],'textures':[{'source':0}],"
                             "'images':[{'bufferView':" +
                             file.AddView(MakePicture(), "") + "}]";
    std::vector<float> steps;
    std::thread([&] {
        const auto record = [&, thread = std::this_thread::get_id()](float done) {
            steps.push_back(done);
            return thread == std::this_thread::get_id();
        };
        EXPECT_TRUE(file.TryLoad(rest, {.Progress = record}));
    }).join();
    ASSERT_GE(steps.size(), 4U);
    EXPECT_TRUE(std::ranges::is_sorted(steps) && steps.back() == 1.0f);
    for (std::size_t allowed = 0; allowed < steps.size(); ++allowed) {
        std::size_t calls = 0;
        EXPECT_THAT(file.TryLoad(rest, {.Progress = [&](float) { return calls++ < allowed; }}).GetError().Message,
                    HasSubstr("cancelled"));
    }
}

} // namespace
} // namespace Facet::Testing
