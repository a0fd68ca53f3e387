#pragma once

#include <Facet/Renderer/Renderer.h>

#include <imgui.h>

namespace Facet {

/// Draws ImGui's triangles through a Renderer.
class ImGuiPainter {
public:
    explicit ImGuiPainter(Renderer& renderer);

    void UploadFonts(ImFontAtlas& atlas);
    /// Valid until the end of the next Draw.
    ImTextureID Register(Ref<Texture> texture);
    void Draw(const ImDrawData& data);

private:
    void SetTexture(ImTextureID id);

    Renderer& m_Renderer;
    Material m_Material;
    Ref<VertexBuffer> m_Vertices;
    Ref<IndexBuffer> m_Indices;
    Mesh m_Mesh;
    std::vector<Ref<Texture>> m_Textures; ///< The fonts, then this frame's. An id is a place here, counted from one.
    ImTextureID m_CurrentTexture{};
};

} // namespace Facet
