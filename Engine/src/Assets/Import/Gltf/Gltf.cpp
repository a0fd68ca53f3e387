#include "Assets/Import/Gltf/Gltf.h"

#include "Assets/Import/Gltf/Animations.h"
#include "Assets/Import/Gltf/Container.h"
#include "Assets/Import/Gltf/Images.h"
#include "Assets/Import/Gltf/Meshes.h"
#include "Assets/Import/Gltf/Nodes.h"

#include <algorithm>

namespace Facet {
namespace Gltf {
namespace {

const tinygltf::Scene* ChooseScene(const tinygltf::Model& objects, std::optional<std::uint32_t> asked, Model& model) {
    if (objects.scenes.empty() && asked.value_or(0) == 0)
        return nullptr;
    for (const tinygltf::Scene& scene : objects.scenes)
        model.SceneNames.push_back(scene.name);
    const int index = asked ? static_cast<int>(std::min<std::uint32_t>(*asked, INT32_MAX)) : objects.defaultScene;
    model.Scene = CheckIndex(std::max(index, 0), objects.scenes.size(), "scene");
    return &objects.scenes[model.Scene];
}

void WarnOfIgnoredExtensions(Document& document) {
    for (const std::string& name : document.Objects.extensionsUsed) {
        // Metadata and alternative materials take nothing from the picture.
        if (!IsSupportedExtension(name) && !name.starts_with("KHR_xmp") && name != "KHR_materials_variants")
            document.Warn(fmt::format("The extension {:.100} is not supported, and is ignored", name));
    }
}

/// What is cheap to check comes first, and the pixels last.
Model Load(ModelFile& file) {
    const Container container = OpenContainer(file.GetBytes());
    Document document(file, container.Json, container.Binary);
    WarnOfIgnoredExtensions(document);

    Model model;
    const NodeTree tree =
        NodeTree::Build(document.Objects, ChooseScene(document.Objects, file.GetOptions().Scene, model));
    const std::vector<TexCoordSets> sets = ReadMaterials(document, model);
    constexpr float Described = 0.1f;
    const float meshed = document.Objects.images.empty() ? 0.95f : 0.4f;
    document.Report(Described);
    ReadMeshes(document, model, sets, Described, meshed);
    ReadNodes(document, model, tree);
    ReadAnimations(document, model, tree);
    ReadImages(document, model, meshed);
    model.Warnings = document.TakeWarnings();
    return model;
}

} // namespace
} // namespace Gltf

bool LooksLikeGltf(std::string_view bytes) {
    const std::size_t first = bytes.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
    return bytes.starts_with("glTF") || (first != std::string_view::npos && bytes[first] == '{' &&
                                         bytes.find("\"asset\"") != std::string_view::npos);
}

Result<Model> LoadGltf(ModelFile& file) try { return Gltf::Load(file); } catch (const Gltf::Refusal& refusal) {
    return Error{refusal.Cause};
}

} // namespace Facet
