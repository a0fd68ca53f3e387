#include <Facet/Shaders/ShaderLayout.h>
#include <Facet/Shaders/ShaderTraits.h>

#include "Shaders/Limits.h"

#include <charconv>

namespace Facet {
namespace {

std::optional<std::uint32_t> FindNumberInName(std::string_view name) {
    for (const std::string_view stem : {"u_tex", "iChannel"}) {
        if (!name.starts_with(stem))
            continue;
        std::uint32_t number = 0;
        const char* const end = name.data() + name.size();
        if (const auto [stop, error] = std::from_chars(name.data() + stem.size(), end, number);
            stop == end && error == std::errc())
            return number;
    }
    return name == "TEXTURE" ? std::optional(0u) : std::nullopt;
}

bool TakesPictures(const TextureInfo& texture) {
    return texture.Type == TextureType::Texture2D && !texture.Shadow && texture.Kind == ScalarKind::Float;
}

} // namespace

std::vector<std::string> ListTextureInputs(const ShaderLayout& layout, const ShaderTraits& traits) {
    std::vector<std::string> names;
    std::vector<std::string> unnumbered;
    const auto place = [&](std::uint64_t number, const std::string& name) {
        if (number >= Glsl::Limits::Resources || (number < names.size() && !names[number].empty()))
            return false;
        names.resize(std::max<std::size_t>(names.size(), number + 1));
        names[number] = name;
        return true;
    };

    for (const TextureInfo& texture : layout.Textures) {
        const auto found = std::ranges::find(traits.Textures, texture.Name, &TextureHint::Name);
        const TextureHint hint = found == traits.Textures.end() ? TextureHint() : *found;
        std::optional<std::uint32_t> first = hint.Input ? hint.Input : FindNumberInName(texture.Name);
        if (!first)
            first = texture.DeclaredBinding;
        for (std::uint32_t element = 0; element < texture.GetCount() && !texture.Image; ++element) {
            const std::string name = texture.ArraySize ? fmt::format("{}[{}]", texture.Name, element) : texture.Name;
            const bool placed = first && place(std::uint64_t{*first} + element, name);
            if (!placed && TakesPictures(texture) && hint.Source == TextureSource::Given)
                unnumbered.push_back(name);
        }
    }
    for (const std::string& name : unnumbered)
        place(std::ranges::find(names, "") - names.begin(), name);
    return names;
}

} // namespace Facet
