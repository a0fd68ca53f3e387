#pragma once

#include "Renderer3D/Uploaded.h"

#include <algorithm>
#include <bit>

namespace Facet {

/// The one list from which a scene's shaders fetch joints, morph weights, lights and clusters.
class SceneData {
public:
    /// For deformations. Lights may take as much again, and every place in the list is still exact as a float.
    static constexpr std::size_t DeformationRoom = std::size_t{1} << 21;

    void Clear() { m_Texels.clear(); }
    std::int32_t GetSize() const { return static_cast<std::int32_t>(m_Texels.size()); }
    void Add(const glm::vec4& texel) { m_Texels.push_back(texel); }

    /// Zeroes, which are valid until the list grows again.
    std::span<glm::vec4> Extend(std::size_t count) {
        m_Texels.resize(m_Texels.size() + count, glm::vec4(0.0f));
        return std::span(m_Texels).last(count);
    }

    const Ref<Texture>& Upload(Renderer& renderer) {
        const int rows = (GetSize() + TableWidth - 1) / TableWidth;
        if (!m_Texture || m_Texture->GetSize().y < rows)
            m_Texture = renderer.CreateTexture({.Size = {TableWidth, std::bit_ceil(static_cast<unsigned>(rows))},
                                                .Format = PixelFormat::RGBA32F,
                                                .Name = "scene data"});
        if (rows > 1)
            Extend(rows * TableWidth - GetSize());
        if (rows > 0)
            m_Texture->Update(m_Texels, {.Size = {std::min(GetSize(), TableWidth), rows, 1}});
        return m_Texture;
    }

private:
    std::vector<glm::vec4> m_Texels;
    Ref<Texture> m_Texture;
};

} // namespace Facet
