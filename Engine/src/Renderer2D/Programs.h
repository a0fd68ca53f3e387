#pragma once

#include <Facet/Renderer/Renderer.h>

namespace Facet {

/// The built-in shader in a few forms, each made when it is first needed. One form for every set of features would
/// compile in the middle of a game too often; one for all would slow every pixel down.
class Programs {
public:
    static constexpr std::size_t Count = 9;

    explicit Programs(Renderer& renderer) : m_Renderer(renderer), m_Blank(renderer.CreateTexture({})) {}

    /// The simplest that has all the features.
    Material& Find(std::uint32_t features);
    Material& Get(std::size_t index);

    /// For a sampler that a batch does not read.
    const Ref<Texture>& GetBlank() const { return m_Blank; }

    /// So that a texture which the game has dropped is freed.
    void ForgetResources();

    static VertexLayout GetInstanceLayout();

private:
    Renderer& m_Renderer;
    Ref<Texture> m_Blank;
    std::array<std::optional<Material>, Count> m_Materials;
    std::uint32_t m_Used = 0; ///< A bit for each that may hold resources.
};

} // namespace Facet
