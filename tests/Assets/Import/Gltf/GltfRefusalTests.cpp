#include "GltfFile.h"

#include <Facet/Assets/Pose.h>

#include <random>

namespace Facet::Testing {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

/// A sound file with one of everything.
struct Sound {
    Sound() {
        File.AddTriangle();
        File.AddAccessor<std::uint16_t>("SCALAR", {0, 1, 2});
        File.AddAccessor<std::uint8_t>("VEC4", {0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0});
        File.AddAccessor("VEC4", {0.5f, 0.5f, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0});
        File.AddAccessor("SCALAR", {0, 1, 2});
        File.AddAccessor("MAT4", Floats(std::array{glm::mat4(1.0f), glm::mat4(1.0f)}));
        File.AddAccessor("'componentType':5126,'type':'VEC3','count':3,'sparse':{'count':2,"
                         "'indices':{'bufferView':1,'byteOffset':2,'componentType':5123},'values':{'bufferView':0}}");
        File.AddAccessor<std::uint8_t>("SCALAR", {0, 1, 3});
        File.AddAccessor("VEC3", {0, 0, 0, 1, NAN, 0, 0, 1, 0});
        File.AddAccessor("SCALAR", {0, 2, 1});
        Rest =
            "'images':[{'bufferView':" + File.AddView(MakePicture(), "") +
            "}],'textures':[{'source':0}],'materials':[{'normalTexture':{'index':0}}],'scene':0,"
            "'scenes':[{'nodes':[0]}],'nodes':[{'mesh':0,'skin':0,'children':[1]},{'children':[2]},{'scale':[1,2,3]}],"
            "'skins':[{'joints':[1,2],'inverseBindMatrices':5}],'meshes':[{'primitives':[{'attributes':{"
            "'POSITION':0,'JOINTS_0':2,'WEIGHTS_0':3},'indices':1,'material':0,'targets':[{'POSITION':6}]}]}],"
            "'animations':[{'samplers':[{'input':4,'output':0},{'input':4,'output':4}],'channels':["
            "{'sampler':0,'target':{'node':2,'path':'scale'}},{'sampler':1,'target':{'node':0,'path':'weights'}}]}]";
    }

    /// As JSON with the buffer beside it, and one change.
    Result<Model> LoadWith(std::string before, std::string after) const {
        std::string json = File.ToJson(Rest, ",'uri':'data.bin'");
        std::ranges::replace(before, '\'', '"');
        std::ranges::replace(after, '\'', '"');
        json.replace(json.find(before), before.size(), after);
        return TryDecodeModel(json, "the file.gltf", {.Reader = [&](const std::filesystem::path& path) {
                                  return path == "data.bin" ? Result<std::string>(File.Buffer) : ReadFile(path, 0);
                              }});
    }

    GltfFile File;
    std::string Rest;
};

TEST(GltfRefusal, NamesTheFileAndTheCause) {
    const Sound sound;
    ASSERT_TRUE(sound.LoadWith("", "")) << sound.LoadWith("", "").GetError().Message;
    const std::vector<std::array<std::string, 3>> faults{
        {"'2.0'", "'1.0'", "version '1.0' of glTF"},
        {"'asset'", "'other'", "no 'asset'"},
        {"'scene':0", "'extensionsRequired':['KHR_texture_basisu']", "requires the extension \"KHR_texture_basisu\""},
        {"'scene':0", "'scene':0 0", "line 1, column"},
        {"'scene':0", "'scene':1e999", "1e999"},
        {"'scene':0", "'extras':" + std::string(100'000, '['), "nested more than 64 deep"},
        {"'scene':0", "'scene':1", "scene 1 is out of range"},
        {"'nodes':[0]", "'nodes':[3]", "node 3 is out of range"},
        {"data.bin", "absent.bin", "buffer 0: Cannot read 'absent.bin'"},
        {"data.bin", "http://example.invalid/data.bin", "not a relative path"},
        {",'uri':'data.bin'", "", "buffer 0: it is missing"},
        {"'byteLength':", "'byteLength':9", "'data.bin' is cut off"},
        {"'byteLength':36", "'byteLength':3600", "buffer view 0: it is out of range"},
        {"'byteOffset':0", "'byteOffset':-4", "'byteOffset' is out of range"},
        {"'byteOffset':0", "'byteOffset':18446744073709551612", "'byteOffset' is out of range"},
        {"'byteLength':36", "'byteLength':36,'byteStride':4", "overlap"},
        {"'buffer':0", "'buffer':1", "buffer 1 is out of range"},
        {"'count':3", "'count':2000000000", "accessor 0: it is out of range"},
        {"'bufferView':0,'componentType':5126,'type':'VEC3','count':3",
         "'componentType':5126,'type':'VEC3','count':3.5", "'count' is out of range"},
        {"'bufferView':1,'componentType':5123,'type':'SCALAR','count':3",
         "'componentType':5123,'type':'SCALAR','count':2000000000", "too large"},
        {"'type':'VEC3'", "'type':'VEC2'", "POSITION has 2 components, not 3"},
        {"'type':'VEC3'", "'type':'VEC9'", "VEC9"},
        {"'componentType':5126", "'componentType':5124", "component type 5124"},
        {"'byteOffset':2,'componentType':5123", "'componentType':5121", "sparse indices do not rise"},
        {"'count':3,'sparse'", "'count':2,'sparse'", "sparse index 2 is out of range"},
        {"'count':3,'sparse'", "'count':4,'sparse'", "morph target 0: POSITION has 4 elements"},
        {"'POSITION':0", "'POSITION':10", "mesh 0: primitive 0: accessor 10 is out of range"},
        {"'POSITION':0", "'POSITION':8", "NaN"},
        {"'POSITION':0", "'POSITION':'0'", "whole number"},
        {"'indices':1", "'indices':7", "index 3 is out of range, as there are 3 vertices"},
        {"'indices':1", "'indices':4", "unsigned integers"},
        {"'indices':1", "'mode':7", "mode 7"},
        {"'attributes'", "'other'", "no 'attributes'"},
        {"'material':0", "'material':1", "material 1 is out of range"},
        {"'index':0", "'index':1", "material 0: texture 1 is out of range"},
        {"'source':0", "'source':1", "image 1 is out of range"},
        {"'mesh':0", "'mesh':4294967296", "'mesh' is out of range"},
        {"'mesh':0", "'mesh':1", "node 0: mesh 1 is out of range"},
        {"'mesh':0", "'camera':0", "camera 0 is out of range"},
        {"'scale':[1,2,3]", "'scale':[1,2]", "node 2: 'scale' has 2 numbers, not 3"},
        {"'scale':[1,2,3]", "'scale':[null,2,3]", "must hold numbers"},
        {"'scale':[1,2,3]", "'children':[0]", "cycle"},
        {"'scale':[1,2,3]", "'children':[1]", "cycle"},
        {"'scale':[1,2,3]", "'children':[2]", "cycle"},
        {"'children':[1]", "'children':[1,2]", "node 2 has two parents"},
        {"'joints':[1,2]", "'joints':[1]", "joint 1 of mesh 0 is out of range"},
        {"'joints':[1,2]", "'joints':[0,1,2]", "2 inverse bind matrices for 3 joints"},
        {"'joints':[1,2]", "'joints':[1,3]", "skin 0: node 3 is out of range"},
        {"'input':4", "'input':9", "times do not rise"},
        {"'output':0", "'output':4", "animation 0: channel 0: accessor 4 has 3 numbers"},
        {"'node':2", "'node':3", "node 3 is out of range"},
    };
    for (const auto& [before, after, cause] : faults)
        EXPECT_THAT(sound.LoadWith(before, after).GetError().Message,
                    AllOf(HasSubstr("the file.gltf"), HasSubstr(cause)))
            << after.substr(0, 80);
}

TEST(GltfRefusal, AnExtensionThatIsOnlyUsedWarnsWhateverItHolds) {
    const Result<Model> model = Sound().LoadWith(
        "'scene':0", "'extensionsUsed':['ACME_x'],'extensions':{'ACME_x':{'mesh':'a'}},'extras':{'count':-1}");
    ASSERT_TRUE(model) << model.GetError().Message;
    EXPECT_THAT(model->Warnings, ElementsAre(HasSubstr("ACME_x")));
}

TEST(GltfRefusal, AFileThatIsCutOffAnywhereSaysSo) {
    const Sound sound;
    for (const std::string& whole : {sound.File.ToGlb(sound.Rest), sound.File.ToJson(sound.Rest)}) {
        for (std::size_t length = 4; length < whole.size(); length += 13)
            EXPECT_THAT(TryDecodeModel(whole.substr(0, length), "a.glb").GetError().Message, HasSubstr("cut off"));
    }
}

TEST(GltfRefusal, ACorruptedFileIsRefusedOrCanBePosed) {
    const Sound sound;
    const std::string whole = sound.File.ToGlb(sound.Rest);
    std::mt19937 random(8);
    int loaded = 0;
    for (int round = 0; round < 300; ++round) {
        std::string file = whole;
        // Changed digits keep the JSON sound, and so reach furthest.
        const std::size_t digit = file.find_first_of("0123456789", random() % (file.size() - sound.File.Buffer.size()));
        if (round % 2 == 0 && digit != std::string::npos)
            file[digit] = static_cast<char>('0' + random() % 10);
        else
            file[file.size() - 1 - random() % (round % 4 == 1 ? file.size() : sound.File.Buffer.size())] =
                static_cast<char>(random());
        const Result<Model> model = TryDecodeModel(file, "a.glb");
        if (!model) {
            EXPECT_THAT(model.GetError().Message, HasSubstr("a.glb"));
            continue;
        }
        ++loaded;
        Pose pose(*model);
        for (const Animation& animation : model->Animations)
            pose.Sample({animation, 0.7});
        static_cast<void>(pose.GetBounds());
        for (const PlacedPart& placed : PlaceParts(*model))
            EXPECT_LT(std::ranges::max(placed.Part->Data.Indices), placed.Part->Data.Positions.size());
    }
    EXPECT_GT(loaded, 50);
    EXPECT_LT(loaded, 250);
}

} // namespace
} // namespace Facet::Testing
