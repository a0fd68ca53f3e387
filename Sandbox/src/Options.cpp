#include "Options.h"

#include "Text.h"

#include <Facet/Core/Files.h>

#include <algorithm>
#include <array>

namespace Sandbox {
namespace {

bool IsPicture(const std::filesystem::path& file) {
    constexpr std::array Extensions{".png", ".jpg", ".jpeg", ".bmp", ".tga", ".hdr"};
    return std::ranges::find(Extensions, ToLower(Facet::ToUtf8(file.extension()))) != Extensions.end();
}

} // namespace

void Options::Open(const std::vector<std::filesystem::path>& files) {
    std::vector<std::filesystem::path> shaders;
    std::vector<std::filesystem::path> pictures;
    for (const std::filesystem::path& file : files)
        (IsPicture(file) ? pictures : shaders).push_back(file);

    if (!pictures.empty())
        Textures = pictures;
    if (!shaders.empty())
        Shaders = shaders;
    else if (!HasFiles())
        Shaders = {Facet::GetExecutableFolder() / "assets" / "Picture.glsl"};
    Demo.clear();
}

} // namespace Sandbox
