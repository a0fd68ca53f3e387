#include "Renderer/TextureDefaults.h"

#include "Core/Format.h"

#include <Facet/Renderer/Renderer.h>

#include <algorithm>

namespace Facet {
namespace {

Result<Image> ReadImage(const std::filesystem::path& path, const FileReader& reader, const Renderer& renderer) {
    if (!reader)
        return TryLoadImage(renderer.ResolvePath(path));
    const Result<std::string> file = reader(path.lexically_normal());
    return file ? TryDecodeImage(*file, ToUtf8(path)) : file.GetError();
}

/// The six files have a face's name in place of `{}`.
Result<std::array<Image, 6>> ReadFaces(const std::string& pattern, const FileReader& reader, const Renderer& renderer) {
    constexpr auto FaceNames = std::to_array<std::array<const char*, 6>>({
        {"e", "w", "u", "d", "n", "s"},
        {"east", "west", "up", "down", "north", "south"},
        {"px", "nx", "py", "ny", "pz", "nz"},
        {"posx", "negx", "posy", "negy", "posz", "negz"},
    });
    const std::size_t place = pattern.rfind("{}");
    Error error = MakeError("Cannot find the faces of '{}', which needs {{}} where their names have px, nx, py, ny, pz "
                            "and nz, or posx..., east... or e...",
                            pattern);
    for (const auto& names : std::span(FaceNames).first(place == pattern.npos ? 0 : FaceNames.size())) {
        std::array<Image, 6> faces;
        std::size_t count = 0;
        for (; count < faces.size(); ++count) {
            Result<Image> face =
                ReadImage(PathFromUtf8(std::string(pattern).replace(place, 2, names[count])), reader, renderer);
            if (!face) {
                error = count > 0 ? face.GetError() : error;
                break;
            }
            faces[count] = std::move(*face);
        }
        if (count == faces.size())
            return faces;
    }
    return error;
}

Result<Ref<Texture>> Load(const TextureHint& hint, TextureType type, const FileReader& reader, Renderer& renderer) {
    const TextureOptions options{.Mips = hint.Mipmaps.value_or(true) ? Mipmaps::Automatic : Mipmaps::None,
                                 .Name = ToUtf8(hint.File)};
    if (type == TextureType::Cube) {
        Result<std::array<Image, 6>> faces = ReadFaces(options.Name, reader, renderer);
        return faces ? renderer.TryCreateCubeTexture(std::move(*faces), options) : faces.GetError();
    }
    if (type != TextureType::Texture2D)
        return MakeError("'{}' cannot be a volume or an array: only pictures and cubes are loaded", options.Name);
    const Result<Image> image = ReadImage(hint.File, reader, renderer);
    return image ? renderer.TryCreateTextureFromImage(*image, options) : image.GetError();
}

Ref<Texture> FindLoaded(const ShaderInterface& shader, const TextureHint& hint, TextureType type) {
    const auto found = std::ranges::find_if(shader.TextureDefaults, [&](const TextureDefault& other) {
        return other.Loaded && other.Hint.File == hint.File && other.Hint.Mipmaps == hint.Mipmaps &&
               other.Loaded->GetDesc().Type == type;
    });
    return found == shader.TextureDefaults.end() ? nullptr : found->Loaded;
}

} // namespace

void LoadTextureDefaults(ShaderInterface& shader, const CompiledShader& compiled, const ShaderInterface& previous,
                         Renderer& renderer) {
    for (std::size_t index = 0; index < shader.TextureDefaults.size(); ++index) {
        const TextureInfo& declared = shader.Layout.Textures[index];
        TextureDefault& slot = shader.TextureDefaults[index];
        if (slot.Hint.File.empty() || !declared.Used || slot.Hint.Source == TextureSource::Pass)
            continue;
        slot.Loaded = FindLoaded(previous, slot.Hint, declared.Type);
        if (slot.Loaded)
            continue;
        Result<Ref<Texture>> loaded = Load(slot.Hint, declared.Type, compiled.Reader, renderer);
        slot.Failure = loaded.GetError().Message;
        if (loaded)
            slot.Loaded = std::move(*loaded);
    }
}

} // namespace Facet
