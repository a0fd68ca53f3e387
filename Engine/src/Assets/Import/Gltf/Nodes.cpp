#include "Assets/Import/Gltf/Nodes.h"

#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

namespace Facet::Gltf {
namespace {

template <class T>
T ToFloats(const std::vector<double>& numbers, std::string_view name, T otherwise) {
    constexpr std::size_t Count = sizeof(T) / sizeof(float);
    if (!numbers.empty() && numbers.size() != Count)
        Refuse("'{}' has {} numbers, not {}", name, numbers.size(), Count);
    std::ranges::transform(numbers, glm::value_ptr(otherwise),
                           [](double number) { return static_cast<float>(number); });
    return otherwise;
}

glm::quat ToRotation(glm::vec4 xyzw) {
    return glm::normalize(glm::quat(xyzw.w, xyzw.x, xyzw.y, xyzw.z));
}

/// Exact unless the matrix shears or flattens.
NodeTransform Decompose(const glm::mat4& matrix) {
    glm::mat3 axes(matrix);
    glm::vec3 scale(glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2]));
    scale.x *= glm::determinant(axes) < 0.0f ? -1.0f : 1.0f;
    for (int axis = 0; axis < 3; ++axis)
        axes[axis] = scale[axis] == 0.0f ? glm::mat3(1.0f)[axis] : axes[axis] / scale[axis];
    return {matrix[3], glm::normalize(glm::quat_cast(axes)), scale};
}

void ReadTransform(const tinygltf::Node& source, ModelNode& node) {
    if (source.matrix.empty()) {
        node.Transform = {ToFloats(source.translation, "translation", glm::vec3(0.0f)),
                          ToRotation(ToFloats(source.rotation, "rotation", glm::vec4(0.0f, 0.0f, 0.0f, 1.0f))),
                          ToFloats(source.scale, "scale", glm::vec3(1.0f))};
    } else {
        node.Matrix = ToFloats(source.matrix, "matrix", glm::mat4(1.0f));
        node.Transform = Decompose(*node.Matrix);
    }
}

ModelCamera ReadCamera(const tinygltf::Camera& source) {
    if (source.type == "orthographic") {
        const tinygltf::OrthographicCamera& view = source.orthographic;
        return {source.name, std::nullopt, 2.0f * std::abs(static_cast<float>(view.ymag)),
                static_cast<float>(view.znear), static_cast<float>(view.zfar)};
    }
    const tinygltf::PerspectiveCamera& view = source.perspective;
    return {.Name = source.name,
            .FovDegrees = std::clamp(glm::degrees(static_cast<float>(view.yfov)), 0.001f, 179.0f),
            .Near = view.znear > 0.0 ? static_cast<float>(view.znear) : ModelCamera{}.Near,
            .Far = view.zfar > view.znear ? std::optional(static_cast<float>(view.zfar)) : std::nullopt};
}

ModelLight ReadLight(const tinygltf::Light& source) {
    using Shape = ModelLight::Shape;
    if (source.type != "directional" && source.type != "point" && source.type != "spot")
        Refuse("glTF has no light of type '{:.40}'", source.type);
    const float outer = std::clamp(glm::degrees(static_cast<float>(source.spot.outerConeAngle)), 0.0f, 90.0f);
    return {source.name,
            source.type == "directional" ? Shape::Directional
            : source.type == "spot"      ? Shape::Spot
                                         : Shape::Point,
            glm::max(ToFloats(source.color, "color", glm::vec3(1.0f)), 0.0f),
            std::max(static_cast<float>(source.intensity), 0.0f),
            source.range > 0.0 ? std::optional(static_cast<float>(source.range)) : std::nullopt,
            std::clamp(glm::degrees(static_cast<float>(source.spot.innerConeAngle)), 0.0f, outer),
            outer};
}

std::vector<glm::mat4> ReadInstances(Document& document, const tinygltf::Value& attributes) {
    std::optional<std::size_t> count;
    const auto read = [&]<class T>(const std::string& name, std::vector<T>& values) {
        if (GetIndex(attributes, name) < 0)
            return;
        const Accessor& accessor = document.GetAccessor(GetIndex(attributes, name));
        if (count && count != accessor.Count)
            Refuse("its instances' attributes differ in length: {} has {}, not {}", name, accessor.Count, *count);
        if (!count)
            document.Charge(accessor.Count, sizeof(glm::mat4));
        count = accessor.Count;
        values = document.Read<T>(accessor, name);
        CheckFinite(values, "instances");
    };
    std::vector<glm::vec3> translations;
    std::vector<glm::vec4> rotations;
    std::vector<glm::vec3> scales;
    read("TRANSLATION", translations);
    read("ROTATION", rotations);
    read("SCALE", scales);

    std::vector<glm::mat4> instances(count.value_or(0));
    for (std::size_t index = 0; index < instances.size(); ++index) {
        NodeTransform transform;
        transform.Translation = translations.empty() ? transform.Translation : translations[index];
        transform.Rotation = rotations.empty() ? transform.Rotation : ToRotation(rotations[index]);
        transform.Scale = scales.empty() ? transform.Scale : scales[index];
        instances[index] = transform.GetMatrix();
    }
    return instances;
}

/// How many joints a skin must have for this mesh.
std::size_t CountJoints(const ModelMesh& mesh) {
    std::size_t count = 0;
    for (const ModelPart& part : mesh.Parts) {
        for (const glm::u16vec4& joints : part.Data.Joints)
            count = std::max(count, std::size_t{1} + std::max({joints.x, joints.y, joints.z, joints.w}));
    }
    return count;
}

class NodeReader {
public:
    NodeReader(Document& document, Model& model, const NodeTree& tree)
        : m_Document(document), m_Objects(document.Objects), m_Model(model), m_Tree(tree) {
        for (const ModelMesh& mesh : model.Meshes)
            m_JointsByMesh.push_back(CountJoints(mesh));
    }

    ModelNode Read(const NodeTree::Node& place) {
        const tinygltf::Node& source = m_Objects.nodes[place.Source];
        ModelNode node{.Name = source.name, .Parent = place.Parent};
        ReadTransform(source, node);
        if (!place.IsInScene)
            return node;
        if (source.mesh >= 0)
            ReadMesh(source, node);
        if (source.camera >= 0)
            node.Camera = CheckIndex(source.camera, m_Model.Cameras.size(), "camera");
        if (const int light = GetIndex(GetExtension(source.extensions, "KHR_lights_punctual"), "light"); light >= 0)
            node.Light = CheckIndex(light, m_Model.Lights.size(), "light");
        return node;
    }

private:
    void ReadMesh(const tinygltf::Node& source, ModelNode& node) {
        const std::uint32_t mesh = CheckIndex(source.mesh, m_Model.Meshes.size(), "mesh");
        const std::vector<ModelPart>& parts = m_Model.Meshes[mesh].Parts;
        node.Mesh = mesh;

        const std::vector<double>& weights = source.weights.empty() ? m_Objects.meshes[mesh].weights : source.weights;
        const std::size_t targets = parts.empty() ? 0 : parts.front().Data.MorphTargets.size();
        m_Document.Charge(targets, sizeof(float));
        node.MorphWeights.resize(targets);
        for (std::size_t target = 0; target < std::min(targets, weights.size()); ++target)
            node.MorphWeights[target] = static_cast<float>(weights[target]);

        if (source.skin >= 0 && m_JointsByMesh[mesh] > 0) {
            node.Skin = Within("skin", source.skin, [&] { return GetSkin(source.skin); });
            if (const std::size_t joints = m_Model.Skins[*node.Skin].Joints.size(); m_JointsByMesh[mesh] > joints)
                Refuse("joint {} of mesh {} is out of range, as skin {} has {}", m_JointsByMesh[mesh] - 1, mesh,
                       source.skin, joints);
        } else {
            const tinygltf::Value& instancing = GetExtension(source.extensions, "EXT_mesh_gpu_instancing");
            node.Instances = ReadInstances(m_Document, GetMember(instancing, "attributes"));
        }
    }

    std::uint32_t GetSkin(int index) {
        const auto [place, isNew] = m_SkinPlaces.try_emplace(index, static_cast<std::uint32_t>(m_Model.Skins.size()));
        if (!isNew)
            return place->second;
        const tinygltf::Skin& source = At(m_Objects.skins, index, "skin");
        ModelSkin& skin = m_Model.Skins.emplace_back();
        for (const int joint : source.joints)
            skin.Joints.push_back(*At(m_Tree.Places, joint, "node"));
        if (source.inverseBindMatrices >= 0) {
            skin.InverseBindMatrices =
                m_Document.Read<glm::mat4>(m_Document.GetAccessor(source.inverseBindMatrices), "inverse bind matrices");
            CheckFinite(skin.InverseBindMatrices, "inverse bind matrices");
            if (skin.InverseBindMatrices.size() < skin.Joints.size())
                Refuse("it has {} inverse bind matrices for {} joints", skin.InverseBindMatrices.size(),
                       skin.Joints.size());
        }
        skin.InverseBindMatrices.resize(skin.Joints.size(), glm::mat4(1.0f));
        return place->second;
    }

    Document& m_Document;
    const tinygltf::Model& m_Objects;
    Model& m_Model;
    const NodeTree& m_Tree;
    std::vector<std::size_t> m_JointsByMesh;
    std::map<int, std::uint32_t> m_SkinPlaces;
};

} // namespace

void ReadNodes(Document& document, Model& model, const NodeTree& tree) {
    for (const tinygltf::Camera& camera : document.Objects.cameras)
        model.Cameras.push_back(ReadCamera(camera));
    for (const tinygltf::Light& light : document.Objects.lights)
        model.Lights.push_back(Within("light", model.Lights.size(), [&] { return ReadLight(light); }));

    NodeReader reader(document, model, tree);
    model.Nodes.reserve(tree.Nodes.size());
    for (const NodeTree::Node& node : tree.Nodes)
        model.Nodes.push_back(Within("node", node.Source, [&] { return reader.Read(node); }));
}

} // namespace Facet::Gltf
