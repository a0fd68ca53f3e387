#include "Options.h"

#include <Facet/Core/LetterCase.h>

#include <Facet/Assets/Import/ModelLoader.h>
#include <Facet/Renderer3D/Renderer3D.h>

#include <algorithm>

namespace Sandbox {
namespace {

bool HasExtension(const std::filesystem::path& file, std::initializer_list<std::string_view> extensions) {
    return std::ranges::count(extensions, Facet::ToLowerCase(Facet::ToUtf8(file.extension()))) > 0;
}

} // namespace

bool IsPictureFile(const std::filesystem::path& file) {
    return HasExtension(file, {".png", ".jpg", ".jpeg", ".bmp", ".tga", ".hdr"});
}

Facet::Result<> Lighting::ApplyTo(Facet::SceneDesc& desc, Facet::Renderer3D& scenes) const {
    desc.ToneMapping = ToneMapping.value_or(desc.ToneMapping);
    desc.Exposure = Exposure.value_or(desc.Exposure);
    if (Environment.empty())
        return {};
    const auto environment = scenes.TryLoadEnvironment(Environment);
    if (!environment)
        return environment.GetError();
    desc.Environment = *environment;
    return {};
}

bool IsEnvironmentFile(const std::filesystem::path& file) {
    return HasExtension(file, {".hdr"});
}

std::string MeshChoice::GetTitle() const {
    return File.empty() ? Name : Facet::ToUtf8(File.filename());
}

bool Options::ShowsModel() const {
    return ShowsMesh() && AsModel.value_or(HasExtension(Mesh.File, {".gltf", ".glb"}) || Lighting.IsGiven());
}

void Options::Open(const std::vector<std::filesystem::path>& files) {
    std::vector<std::filesystem::path> shaders;
    std::vector<std::filesystem::path> pictures;
    std::vector<std::filesystem::path> meshes;
    for (const std::filesystem::path& file : files)
        (IsPictureFile(file) ? pictures : Facet::IsModelFile(file) ? meshes : shaders).push_back(file);

    if (!meshes.empty()) {
        Mesh = MeshChoice::OfFile(meshes.front());
        Shaders.clear();
        Textures.clear();
        AsModel.reset();
    }
    if (const auto sky = std::ranges::find_if(pictures, IsEnvironmentFile);
        sky != pictures.end() && shaders.empty() && ShowsMesh()) {
        Lighting.Environment = *sky;
        AsModel.reset();
        pictures.erase(sky);
    }
    if (!pictures.empty())
        Textures = pictures;
    if (!shaders.empty())
        Shaders = shaders;
    else if (!HasFiles())
        Shaders = {Facet::GetExecutableFolder() / "assets" / "Picture.glsl"};
    Demo.clear();
}

} // namespace Sandbox
