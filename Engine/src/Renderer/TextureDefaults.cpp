#include "Renderer/TextureDefaults.h"

#include <Facet/Renderer/Renderer.h>

#include <algorithm>

namespace Facet {
namespace {

Result<Ref<Texture>> Load(const std::filesystem::path& path, const FileReader& reader, Renderer& renderer) {
    if (!reader)
        return renderer.TryLoadTexture(path);
    const Result<std::string> file = reader(path.lexically_normal());
    const Result<Image> image = file ? TryDecodeImage(*file, ToUtf8(path)) : file.GetError();
    if (!image)
        return image.GetError();
    return renderer.TryCreateTextureFromImage(*image, {.Name = ToUtf8(path)});
}

Ref<Texture> FindLoaded(const ShaderInterface& shader, const std::filesystem::path& path) {
    const auto found = std::ranges::find_if(
        shader.TextureDefaults, [&](const TextureDefault& other) { return other.Loaded && other.Hint.File == path; });
    return found == shader.TextureDefaults.end() ? nullptr : found->Loaded;
}

} // namespace

void LoadTextureDefaults(ShaderInterface& shader, const CompiledShader& compiled, const ShaderInterface& previous,
                         Renderer& renderer) {
    for (std::size_t index = 0; index < shader.TextureDefaults.size(); ++index) {
        const TextureInfo& declared = shader.Layout.Textures[index];
        TextureDefault& slot = shader.TextureDefaults[index];
        if (slot.Hint.File.empty() || !declared.Used || declared.Type != TextureType::Texture2D)
            continue;
        slot.Loaded = FindLoaded(previous, slot.Hint.File);
        if (slot.Loaded)
            continue;
        Result<Ref<Texture>> loaded = Load(slot.Hint.File, compiled.Reader, renderer);
        slot.Failure = loaded.GetError().Message;
        if (loaded)
            slot.Loaded = std::move(*loaded);
    }
}

} // namespace Facet
