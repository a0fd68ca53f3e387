#include "Assets/Import/Assimp/Scene.h"

#include "Assets/Import/Parts.h"
#include "Core/Format.h"

#include <Facet/Geometry/Editing.h>

#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/ProgressHandler.hpp>
#include <assimp/config.h>
#include <assimp/scene.h>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

namespace Facet {
namespace {

constexpr float ReadingDone = 0.6f;

const char* GetFileName(AssimpFormat format) {
    return std::array{"model.obj", "model.stl", "model.fbx"}[static_cast<std::size_t>(format)];
}

/// All that assimp can open.
class InputFiles final : public Assimp::IOSystem {
public:
    explicit InputFiles(const AssimpInput& input) : m_Input(input) {}

    bool Exists(const char* name) const override { return Find(name).has_value(); }
    char getOsSeparator() const override { return '/'; }
    void Close(Assimp::IOStream* stream) override { delete stream; }
    Assimp::IOStream* Open(const char* name, const char* /*mode*/) override {
        const std::optional<std::string_view> bytes = Find(name);
        return bytes ? new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes->data()), bytes->size())
                     : nullptr;
    }

private:
    std::optional<std::string_view> Find(std::string_view name) const {
        if (name == GetFileName(m_Input.Format))
            return m_Input.Bytes;
        return name == "library.mtl" ? std::optional(m_Input.MaterialLibrary) : std::nullopt;
    }

    const AssimpInput& m_Input;
};

/// assimp does not stop when told to, so a cancelled load ends once it returns.
class Progress final : public Assimp::ProgressHandler {
public:
    explicit Progress(ModelFile& file) : m_File(file) {}

    // Reading is the first half of assimp's range.
    bool Update(float done) override { return m_File.Report(std::min(2.0f * done, 1.0f) * ReadingDone); }

private:
    ModelFile& m_File;
};

Result<const aiScene*> Read(Assimp::Importer& importer, ModelFile& file, AssimpInput& input) {
    importer.SetIOHandler(new InputFiles(input));
    importer.SetProgressHandler(new Progress(file));
    for (const char* const unwanted :
         {AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, AI_CONFIG_IMPORT_FBX_READ_WEIGHTS,
          AI_CONFIG_IMPORT_FBX_READ_CAMERAS, AI_CONFIG_IMPORT_FBX_READ_LIGHTS})
        importer.SetPropertyBool(unwanted, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);

    // Unless it is strict, assimp drops a damaged object of an FBX file without a word.
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_STRICT_MODE, true);
    const aiScene* scene = importer.ReadFile(GetFileName(input.Format), 0);
    if (const std::string cause = importer.GetErrorString();
        !scene && input.Format == AssimpFormat::Fbx && cause.find("out of range") == std::string::npos) {
        importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_STRICT_MODE, false);
        scene = importer.ReadFile(GetFileName(input.Format), 0);
        if (scene && scene->mNumMeshes == 0)
            return Error{cause};
        input.Warnings.push_back("A damaged part is left out: " + cause);
    }
    if (!scene || !scene->mRootNode || !file.Report(ReadingDone))
        return Error{importer.GetErrorString()};
    if (scene->mNumMeshes == 0)
        return Error{"it holds no mesh"};
    return scene;
}

glm::vec3 ToVector(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

template <class To, class From>
std::vector<To> ConvertList(const From* values, std::size_t count) {
    std::vector<To> converted(values ? count : 0);
    for (std::size_t item = 0; item < converted.size(); ++item) {
        if constexpr (std::is_same_v<From, aiColor4D>)
            converted[item] = {values[item].r, values[item].g, values[item].b, values[item].a};
        else
            converted[item] = To(ToVector(values[item]));
    }
    return converted;
}

PolygonMesh ConvertPolygons(const aiMesh& mesh) {
    PolygonMesh polygons{.Positions = ConvertList<glm::vec3>(mesh.mVertices, mesh.mNumVertices)};
    polygons.Corners.reserve(mesh.mNumVertices);
    polygons.FaceStarts.reserve(std::size_t{mesh.mNumFaces} + 1);
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces))
        polygons.AddFace(std::span(face.mIndices, face.mNumIndices));
    return polygons;
}

MeshData ConvertAttributes(const aiMesh& mesh, AssimpFormat format) {
    // An STL file's normals only repeat its winding, where they are right at all; and its colours have no alpha.
    const bool isStl = format == AssimpFormat::Stl;
    MeshData data{.Normals = ConvertList<glm::vec3>(isStl ? nullptr : mesh.mNormals, mesh.mNumVertices),
                  .TexCoords = ConvertList<glm::vec2>(mesh.mTextureCoords[0], mesh.mNumVertices),
                  .SecondTexCoords = ConvertList<glm::vec2>(mesh.mTextureCoords[1], mesh.mNumVertices),
                  .Colors = ConvertList<glm::vec4>(mesh.mColors[0], mesh.mNumVertices)};
    for (glm::vec4& color : data.Colors)
        color.a = isStl ? 1.0f : color.a;
    return data;
}

/// From an FBX file's own axes and centimetres to +Y up and metres. Only some versions of assimp put it in the root.
glm::mat4 GetFbxFrame(const aiScene& scene) {
    glm::mat4 frame(glm::mat3(0.0f));
    const auto get = [&](const std::string& key, auto fallback) {
        auto value = fallback;
        return scene.mMetaData && scene.mMetaData->Get(key, value) ? value : fallback;
    };
    const auto unit = static_cast<float>(get("UnitScaleFactor", double{get("UnitScaleFactor", 1.0f)}));
    const float scale = (std::isnormal(unit) ? std::abs(unit) : 1.0f) / 100.0f;
    int axis = 0, taken = 0;
    for (const std::string name : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        const int source = std::clamp(get(name, axis), 0, 2);
        frame[source][axis++] = get(name + "Sign", 1) < 0 ? -scale : scale;
        taken |= 1 << source;
    }
    return taken == 0b111 ? frame : glm::mat4(glm::mat3(scale));
}

struct ListedNode {
    const aiNode* Source;
    std::optional<std::uint32_t> Parent;
    glm::mat4 Transform;
};

/// Parents first.
Result<std::vector<ListedNode>> ListNodes(const aiScene& scene, AssimpFormat format) {
    std::vector<ListedNode> nodes{
        {scene.mRootNode, {}, format == AssimpFormat::Fbx ? GetFbxFrame(scene) : glm::mat4(1)}};
    for (std::uint32_t parent = 0; parent < nodes.size(); ++parent) {
        for (const aiNode* child : std::span(nodes[parent].Source->mChildren, nodes[parent].Source->mNumChildren)) {
            const glm::mat4 transform = glm::transpose(glm::make_mat4(&child->mTransformation.a1));
            if (!std::isfinite(glm::length(transform * glm::vec4(1.0f))))
                return MakeError("the transform of '{}' is not finite", child->mName.C_Str());
            nodes.push_back({child, parent, transform});
        }
    }
    return nodes;
}

class ModelBuilder {
public:
    ModelBuilder(const aiScene& scene, ModelFile& file, const AssimpInput& input)
        : m_Scene(scene), m_File(file), m_Input(input), m_Model{.Warnings = input.Warnings}, m_Pictures(file, m_Model) {
    }

    Result<Model> Build(std::span<const ListedNode> nodes) {
        for (const auto& [source, parent, transform] : nodes) {
            ModelNode node{.Name = parent ? source->mName.C_Str() : "", .Parent = parent};
            if (transform != glm::mat4(1.0f))
                node.Matrix = transform;
            if (source->mNumMeshes > 0) {
                const Result<std::uint32_t> mesh = AddMesh(*source);
                if (!mesh)
                    return mesh.GetError();
                node.Mesh = *mesh;
            }
            m_Model.Nodes.push_back(std::move(node));
        }
        return std::move(m_Model);
    }

private:
    /// assimp has a mesh for each material, and nodes that list the same ones share a mesh of the model.
    Result<std::uint32_t> AddMesh(const aiNode& node) {
        const auto [known, isNew] =
            m_Meshes.try_emplace({node.mMeshes, node.mMeshes + node.mNumMeshes}, m_Model.Meshes.size());
        if (!isNew)
            return known->second;
        ModelMesh mesh{.Name = node.mName.C_Str()};
        for (const unsigned index : known->first) {
            const aiMesh& source = *m_Scene.mMeshes[index];
            const std::uint32_t material = AddMaterial(source.mMaterialIndex);
            const Result<> added =
                AddParts({ConvertPolygons(source), ConvertAttributes(source, m_Input.Format)}, m_Model, material, mesh);
            const float done = static_cast<float>(++m_PartsDone) / static_cast<float>(m_Scene.mNumMeshes);
            if (!added || !m_File.Report(glm::mix(ReadingDone, 0.99f, std::min(done, 1.0f))))
                return added.GetError();
        }
        m_Model.Meshes.push_back(std::move(mesh));
        return known->second;
    }

    /// Only those in use, so that no picture is read in vain.
    std::uint32_t AddMaterial(unsigned index) {
        const auto [known, isNew] = m_Materials.try_emplace(index, m_Model.Materials.size());
        if (isNew)
            m_Model.Materials.push_back(index < m_Scene.mNumMaterials
                                            ? ConvertMaterial(m_Scene, *m_Scene.mMaterials[index], m_Input, m_Pictures)
                                            : ModelMaterial{});
        return known->second;
    }

    const aiScene& m_Scene;
    ModelFile& m_File;
    const AssimpInput& m_Input;
    Model m_Model;
    Pictures m_Pictures;
    std::map<std::vector<unsigned>, std::uint32_t> m_Meshes;
    std::map<unsigned, std::uint32_t> m_Materials;
    std::size_t m_PartsDone = 0;
};

} // namespace

Result<Model> ImportModel(ModelFile& file, AssimpInput input) {
    Assimp::Importer importer;
    const Result<const aiScene*> scene = Read(importer, file, input);
    const Result<std::vector<ListedNode>> nodes = scene ? ListNodes(**scene, input.Format) : scene.GetError();
    return nodes ? ModelBuilder(**scene, file, input).Build(*nodes) : nodes.GetError();
}

Result<PolygonMesh> ImportPolygons(ModelFile& file, AssimpInput input) {
    Assimp::Importer importer;
    const Result<const aiScene*> scene = Read(importer, file, input);
    Result<std::vector<ListedNode>> nodes = scene ? ListNodes(**scene, input.Format) : scene.GetError();
    if (!nodes)
        return nodes.GetError();

    PolygonMesh whole;
    for (auto& [source, parent, transform] : *nodes) {
        if (parent)
            transform = (*nodes)[*parent].Transform * transform;
        for (const unsigned index : std::span(source->mMeshes, source->mNumMeshes)) {
            const aiMesh& mesh = *(*scene)->mMeshes[index];
            if (mesh.mPrimitiveTypes == aiPrimitiveType_LINE) // A curve has no faces.
                continue;
            PolygonMesh part = ConvertPolygons(mesh);
            if (const Result<> checked = CheckMesh(part); !checked)
                return checked.GetError();
            for (glm::vec3& position : part.Positions)
                position = transform * glm::vec4(position, 1.0f);
            for (std::uint32_t face = 0; face < part.GetFaceCount() && glm::determinant(transform) < 0.0f; ++face)
                std::reverse(part.Corners.begin() + part.FaceStarts[face],
                             part.Corners.begin() + part.FaceStarts[face + 1]);
            whole.Append(part);
        }
    }
    const Result<> checked = CheckMesh(whole); // A transform may overflow.
    return checked ? Result<PolygonMesh>(std::move(whole)) : checked.GetError();
}

} // namespace Facet
