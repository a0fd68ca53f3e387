#include "Assets/Import/Pictures.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <cmath>

namespace Facet {
namespace {

/// No format says how high white is above black. This is as a part of the picture's width.
constexpr float BumpHeight = 0.01f;

Image Paint(glm::ivec2 size, const auto& colorAt) {
    Image image{.Size = size};
    image.Pixels.reserve(std::size_t{4} * static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y));
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const glm::vec4 color = glm::clamp(colorAt(x, y), 0.0f, 1.0f);
            for (int channel = 0; channel < 4; ++channel)
                image.Pixels.push_back(static_cast<std::byte>(std::lround(color[channel] * 255.0f)));
        }
    }
    return image;
}

bool AllPixels(const Image& image, const auto& holds) {
    for (int y = 0; y < image.Size.y; ++y) {
        for (int x = 0; x < image.Size.x; ++x) {
            if (!holds(image.GetPixel(x, y)))
                return false;
        }
    }
    return true;
}

Image HeightsToNormals(const Image& heights) {
    const glm::ivec2 size = heights.Size;
    const auto at = [&](int x, int y) { return heights.GetPixel((x + size.x) % size.x, (y + size.y) % size.y).r; };
    return Paint(size, [&](int x, int y) {
        const glm::vec2 rise(at(x + 1, y) - at(x - 1, y), at(x, y + 1) - at(x, y - 1));
        const glm::vec2 slope = rise * (BumpHeight * static_cast<float>(size.x) / 2.0f);
        return glm::vec4(glm::normalize(glm::vec3(-slope, 1.0f)) * 0.5f + 0.5f, 1.0f);
    });
}

Image Combine(const Image* colors, const Image& opacity) {
    const bool isOpaque = AllPixels(opacity, [](glm::vec4 pixel) { return pixel.a == 1.0f; });
    const bool colorsAreWider = colors && colors->Size.x > opacity.Size.x;
    const glm::ivec2 size = colorsAreWider ? colors->Size : opacity.Size;
    return Paint(size, [&](int x, int y) {
        const auto sample = [&](const Image& image) {
            const glm::ivec2 pixel((glm::dvec2(x, y) + 0.5) * glm::dvec2(image.Size) / glm::dvec2(size));
            return image.GetPixel(pixel.x, pixel.y);
        };
        return glm::vec4(colors ? glm::vec3(sample(*colors)) : glm::vec3(1.0f), sample(opacity)[isOpaque ? 0 : 3]);
    });
}

} // namespace

std::optional<std::uint32_t> Pictures::Load(const std::string& name, ByteView embedded) {
    const auto [loaded, isNew] = m_Loaded.try_emplace(name);
    if (!isNew)
        return loaded->second;
    const Result<std::string> bytes = embedded.empty() ? m_File.FindNeighbour(name) : std::string();
    Result<Image> picture = bytes ? TryDecodeImage(embedded.empty() ? *bytes : embedded, name) : bytes.GetError();
    if (picture)
        loaded->second = Add(name, std::move(*picture));
    else
        m_Model.Warnings.push_back(picture.GetError().Message);
    return loaded->second;
}

std::uint32_t Pictures::AsNormals(std::uint32_t bump) {
    const auto [normals, isNew] = m_Normals.try_emplace(bump, bump);
    const ModelImage& image = m_Model.Images[bump];
    if (isNew && AllPixels(image.Picture, [](glm::vec4 pixel) { return std::abs(pixel.b - pixel.r) < 0.1f; }))
        normals->second = Add(image.Name + " as normals", HeightsToNormals(image.Picture));
    return normals->second;
}

std::uint32_t Pictures::WithOpacity(std::optional<std::uint32_t> colors, std::uint32_t opacity) {
    const auto [cutOut, isNew] = m_CutOuts.try_emplace({colors, opacity}, opacity);
    const std::vector<ModelImage>& images = m_Model.Images;
    if (isNew && colors != opacity)
        cutOut->second = Add(images[opacity].Name + " as alpha",
                             Combine(colors ? &images[*colors].Picture : nullptr, images[opacity].Picture));
    return cutOut->second;
}

std::uint32_t Pictures::Add(std::string name, Image picture) {
    m_Model.Images.push_back({std::move(name), std::move(picture)});
    return static_cast<std::uint32_t>(m_Model.Images.size() - 1);
}

} // namespace Facet
