#include "Assets/Import/Gltf/TinyGltf.h"

#include <Facet/Assets/Import/ModelLoader.h>
#include <Facet/Assets/Pose.h>

#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <gmock/gmock.h>

#include <bit>
#include <cstring>

namespace Facet {
namespace {

using Numbers = std::vector<double>;

/// The glTF specification's formulas in doubles, on tinygltf's own reading of a file. It shares no code with the
/// engine.
class Reference {
public:
    explicit Reference(const std::filesystem::path& path) {
        tinygltf::TinyGLTF loader;
        loader.SetImageLoader([](auto...) { return true; }, nullptr);
        tinygltf::FsCallbacks files{};
        files.FileExists = [](const std::string&, void*) { return true; };
        files.ExpandFilePath = [](const std::string& name, void*) { return name; };
        files.ReadWholeFile = [](std::vector<unsigned char>* bytes, std::string*, const std::string& name, void*) {
            const std::string file = *ReadFile(name, MaxModelBytes);
            bytes->assign(file.begin(), file.end());
            return true;
        };
        loader.SetFsCallbacks(files);
        std::string errors;
        EXPECT_TRUE(path.extension() == ".glb" ? loader.LoadBinaryFromFile(&m_File, &errors, &errors, path.string())
                                               : loader.LoadASCIIFromFile(&m_File, &errors, &errors, path.string()));
        m_Rest = m_File.nodes;
    }

    void Animate(std::size_t animation, double time) {
        m_File.nodes = m_Rest;
        for (const tinygltf::AnimationChannel& channel : m_File.animations[animation].channels) {
            tinygltf::Node& node = m_File.nodes[channel.target_node];
            const std::string& path = channel.target_path;
            (path == "translation" ? node.translation
             : path == "rotation"  ? node.rotation
             : path == "scale"     ? node.scale
                                   : node.weights) =
                Sample(m_File.animations[animation].samplers[channel.sampler], path == "rotation", time);
        }
    }

    /// Each triangle's corners, by mesh and then by node.
    std::multimap<int, std::vector<glm::dvec3>> GetCorners() {
        m_World.assign(m_File.nodes.size(), glm::dmat4(1.0));
        for (const int root : m_File.scenes[0].nodes)
            Place(root, glm::dmat4(1.0));
        std::multimap<int, std::vector<glm::dvec3>> corners;
        for (std::size_t node = 0; node < m_File.nodes.size(); ++node) {
            if (const int mesh = m_File.nodes[node].mesh; mesh >= 0)
                corners.emplace(mesh, GetCorners(node, m_File.meshes[mesh].primitives[0]));
        }
        return corners;
    }

private:
    const Numbers& Read(int index) {
        Numbers& numbers = m_Read[index];
        const tinygltf::Accessor& accessor = m_File.accessors[index];
        const tinygltf::BufferView& view = m_File.bufferViews[accessor.bufferView];
        const std::size_t width = tinygltf::GetNumComponentsInType(accessor.type);
        const std::size_t size = tinygltf::GetComponentSizeInBytes(accessor.componentType);
        for (std::size_t place = numbers.size(); place < accessor.count * width; ++place) {
            std::uint32_t bits = 0;
            std::memcpy(
                &bits,
                &m_File.buffers[view.buffer].data[view.byteOffset + accessor.byteOffset +
                                                  place / width * accessor.ByteStride(view) + place % width * size],
                size);
            numbers.push_back(
                accessor.componentType == TINYGLTF_COMPONENT_TYPE_FLOAT ? double{std::bit_cast<float>(bits)} : bits);
        }
        return numbers;
    }

    Numbers Sample(const tinygltf::AnimationSampler& sampler, bool isRotation, double time) {
        const Numbers& times = Read(sampler.input);
        const Numbers& values = Read(sampler.output);
        const bool isSpline = sampler.interpolation == "CUBICSPLINE";
        const std::size_t width = values.size() / times.size() / (isSpline ? 3 : 1);
        std::size_t key = 0;
        while (key + 1 < times.size() && times[key + 1] <= time)
            ++key;
        const std::size_t next = std::min(key + 1, times.size() - 1);
        const double span = times[next] - times[key];
        const double t = span == 0 || sampler.interpolation == "STEP" ? 0 : std::max(time - times[key], 0.0) / span;
        Numbers result(width);
        for (std::size_t i = 0; i < width; ++i) {
            result[i] = isSpline ? (2 * t * t * t - 3 * t * t + 1) * values[(3 * key + 1) * width + i] +
                                       span * (t * t * t - 2 * t * t + t) * values[(3 * key + 2) * width + i] +
                                       (-2 * t * t * t + 3 * t * t) * values[(3 * next + 1) * width + i] +
                                       span * (t * t * t - t * t) * values[3 * next * width + i]
                                 : (1 - t) * values[key * width + i] + t * values[next * width + i];
        }
        if (!isRotation || isSpline)
            return result;
        const glm::dquat turn = glm::slerp(ToQuaternion(&values[4 * key]), ToQuaternion(&values[4 * next]), t);
        return {turn.x, turn.y, turn.z, turn.w};
    }

    static glm::dquat ToQuaternion(const double* xyzw) {
        return glm::normalize(glm::dquat(xyzw[3], xyzw[0], xyzw[1], xyzw[2]));
    }

    void Place(int index, glm::dmat4 matrix) {
        const tinygltf::Node& node = m_File.nodes[index];
        if (!node.matrix.empty())
            matrix *= glm::make_mat4(node.matrix.data());
        if (!node.translation.empty())
            matrix = glm::translate(matrix, glm::make_vec3(node.translation.data()));
        if (!node.rotation.empty())
            matrix *= glm::mat4_cast(ToQuaternion(node.rotation.data()));
        if (!node.scale.empty())
            matrix = glm::scale(matrix, glm::make_vec3(node.scale.data()));
        m_World[index] = matrix;
        for (const int child : node.children)
            Place(child, matrix);
    }

    std::vector<glm::dvec3> GetCorners(std::size_t index, const tinygltf::Primitive& primitive) {
        const tinygltf::Node& node = m_File.nodes[index];
        const Numbers& positions = Read(primitive.attributes.at("POSITION"));
        const Numbers& morph = node.weights.empty() ? m_File.meshes[node.mesh].weights : node.weights;
        std::vector<glm::dvec3> corners(primitive.indices < 0 ? positions.size() / 3 : Read(primitive.indices).size());
        for (std::size_t corner = 0; corner < corners.size(); corner += CornerStep) {
            const auto vertex =
                primitive.indices < 0 ? corner : static_cast<std::size_t>(Read(primitive.indices)[corner]);
            glm::dvec3 point = glm::make_vec3(&positions[3 * vertex]);
            for (std::size_t target = 0; target < morph.size(); ++target)
                point += morph[target] * glm::make_vec3(&Read(primitive.targets[target].at("POSITION"))[3 * vertex]);
            glm::dmat4 matrix = node.skin < 0 ? m_World[index] : glm::dmat4(0.0);
            for (std::size_t slot = 4 * vertex; node.skin >= 0 && slot < 4 * vertex + 4; ++slot) {
                const tinygltf::Skin& skin = m_File.skins[node.skin];
                const auto joint = static_cast<std::size_t>(Read(primitive.attributes.at("JOINTS_0"))[slot]);
                matrix += Read(primitive.attributes.at("WEIGHTS_0"))[slot] * m_World[skin.joints[joint]] *
                          glm::make_mat4(&Read(skin.inverseBindMatrices)[16 * joint]);
            }
            corners[corner] = matrix * glm::dvec4(point, 1.0);
        }
        return corners;
    }

public:
    /// Only one corner in this many is evaluated.
    static constexpr std::size_t CornerStep = 11;

private:
    tinygltf::Model m_File;
    std::vector<tinygltf::Node> m_Rest;
    std::vector<glm::dmat4> m_World;
    std::map<int, Numbers> m_Read;
};

glm::vec3 GetCorner(const Model& model, const Pose& pose, std::uint32_t index, std::size_t corner) {
    const ModelNode& node = model.Nodes[index];
    const MeshData& mesh = model.Meshes[*node.Mesh].Parts[0].Data;
    const std::uint32_t vertex = mesh.Indices.at(corner);
    glm::vec3 point = mesh.Positions[vertex];
    for (std::size_t target = 0; target < mesh.MorphTargets.size(); ++target)
        point += pose.GetMorphWeights(index)[target] * mesh.MorphTargets[target].Positions[vertex];
    glm::mat4 matrix = node.Skin ? glm::mat4(0.0f) : pose.GetWorldMatrices()[index];
    for (int slot = 0; node.Skin && slot < 4; ++slot)
        matrix += mesh.Weights[vertex][slot] * pose.GetJointMatrices(*node.Skin)[mesh.Joints[vertex][slot]];
    return matrix * glm::vec4(point, 1.0f);
}

void ExpectSamePose(const Model& model, const Pose& pose, Reference& reference) {
    const auto expected = reference.GetCorners();
    const float tolerance = 1e-4f * glm::length(pose.GetBounds().GetSize());
    for (std::uint32_t node = 0; node < model.Nodes.size(); ++node) {
        if (!model.Nodes[node].Mesh)
            continue;
        const Bounds bounds = pose.GetBounds(node);
        const auto matches = [&](const auto& entry) {
            for (std::size_t corner = 0; corner < entry.second.size(); corner += Reference::CornerStep) {
                const glm::vec3 point = entry.second[corner];
                if (glm::distance(GetCorner(model, pose, node, corner), point) > tolerance ||
                    glm::distance(glm::clamp(point, bounds.Min, bounds.Max), point) > tolerance)
                    return false;
            }
            return true;
        };
        const auto [first, last] = expected.equal_range(static_cast<int>(*model.Nodes[node].Mesh));
        EXPECT_TRUE(std::any_of(first, last, matches)) << "node " << node;
    }
}

class GltfSamples : public testing::Test {
protected:
    void SetUp() override {
        const std::filesystem::path folder = std::filesystem::path(FACET_SOURCE_DIR) / "../shared/data/gltf";
        if (!std::filesystem::exists(folder))
            GTEST_SKIP() << "There are no samples in " << folder;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
            if (IsModelFile(entry.path()))
                Paths.push_back(entry.path());
        }
    }

    std::vector<std::filesystem::path> Paths;
};

TEST_F(GltfSamples, AllLoadAndThoseThatMoveMatchAnIndependentEvaluationWithinTheirBounds) {
    int clips = 0;
    for (const std::filesystem::path& path : Paths) {
        SCOPED_TRACE(path);
        const Result<Model> model = TryLoadModel(path);
        ASSERT_TRUE(model) << model.GetError().Message;
        EXPECT_THAT(model->Warnings, testing::IsEmpty());
        Pose pose(*model);
        EXPECT_FALSE(pose.GetBounds().IsEmpty());
        if (model->Animations.empty())
            continue;
        Reference reference(path);
        ExpectSamePose(*model, pose, reference);
        for (std::size_t clip = 0; clip < model->Animations.size(); ++clip, ++clips) {
            for (const double part : {-0.1, 0.13, 0.58, 1.2}) {
                const double time = part * model->Animations[clip].Duration;
                pose.Sample({model->Animations[clip], time, Playback::Clamp});
                reference.Animate(clip, time);
                ExpectSamePose(*model, pose, reference);
            }
        }
    }
    EXPECT_GE(clips, 15);
}

} // namespace
} // namespace Facet
