#include "Options.h"

#include "Text.h"

#include <Facet/Assets/Import/ModelLoader.h>

#include <algorithm>
#include <array>

namespace Sandbox {
namespace {

bool IsPicture(const std::filesystem::path& file) {
    constexpr std::array Extensions{".png", ".jpg", ".jpeg", ".bmp", ".tga", ".hdr"};
    return std::ranges::find(Extensions, ToLower(Facet::ToUtf8(file.extension()))) != Extensions.end();
}

} // namespace

std::string MeshChoice::GetTitle() const {
    return File.empty() ? Name : Facet::ToUtf8(File.filename());
}

void Options::Open(const std::vector<std::filesystem::path>& files) {
    std::vector<std::filesystem::path> shaders;
    std::vector<std::filesystem::path> pictures;
    std::vector<std::filesystem::path> meshes;
    for (const std::filesystem::path& file : files)
        (IsPicture(file) ? pictures : Facet::IsModelFile(file) ? meshes : shaders).push_back(file);

    if (!meshes.empty()) {
        Mesh = MeshChoice::OfFile(meshes.front());
        Shaders.clear();
        Textures.clear();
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
