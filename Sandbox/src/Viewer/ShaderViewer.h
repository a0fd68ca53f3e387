#pragma once

#include "Meshes.h"
#include "Scene.h"
#include "Viewer/Uniforms.h"

namespace Sandbox {

/// Draws a mesh with the user's shader files, and follows their edits.
class ShaderViewer final : public Scene {
public:
    /// A shader that does not compile opens all the same, so that it can be mended.
    static Facet::Result<Facet::Scope<Scene>> Open(Facet::Renderer& renderer, const Options& options);

    ShaderViewer(Facet::Renderer& renderer, const Options& options, Facet::MeshData mesh,
                 std::vector<Facet::Ref<Facet::Texture>> textures);

    void OnUpdate(const Facet::FrameTime& time) override;
    void OnRender(Facet::Renderer& renderer) override;
    void ShowControls() override;
    std::string_view GetErrors() const override { return m_Shader->GetErrors(); }

private:
    Facet::Result<> Assign(const Assignment& assignment) override;
    void FitToShader(Facet::Renderer& renderer);
    void BindTextures(Facet::Renderer& renderer);

    Facet::Ref<Facet::Shader> m_Shader;
    Facet::Material m_Material;
    Facet::Mesh m_Mesh;
    Facet::MeshData m_MeshData;
    bool m_IsQuad;
    bool m_HasCamera;
    std::vector<Facet::Ref<Facet::Texture>> m_Textures;
    std::vector<Assignment> m_Assignments;
    std::vector<Feed> m_Feeds; ///< For each of the shader's uniforms.
    std::optional<std::uint32_t> m_FittedRevision;
    bool m_AwaitsAssignments = false; ///< The shader was broken when they were made.
};

} // namespace Sandbox
