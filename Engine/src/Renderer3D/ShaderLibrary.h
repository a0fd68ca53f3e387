#pragma once

#include "Renderer3D/SurfaceState.h"

#include <Facet/Renderer/Renderer.h>

#include <map>
#include <unordered_map>

namespace Facet {

/// A full-screen shader: a file in shaders/facet/pbr, and up to two names to define for it. The texts are literals.
struct ScreenShader {
    std::string_view File;
    std::array<std::string_view, 2> Defines{};
    Features Output = 0;

    auto operator<=>(const ScreenShader&) const = default;
};

/// Compiles the built-in shaders for what each draw uses, once, and turns surfaces into materials.
class ShaderLibrary {
public:
    explicit ShaderLibrary(Renderer& renderer);

    /// With the surface's own values set, but not the scene's. Valid until the surface is asked for another.
    SurfaceState::Variant& GetVariant(SurfaceState& surface, Features wanted, CullMode cull, bool isMirrored);

    /// The same material each time. It ignores depth unless it is given another state.
    Material& GetScreenMaterial(const ScreenShader& shader);
    const Mesh& GetScreenMesh() const { return m_ScreenMesh; }
    void DrawScreen(const Material& material, const Ref<Framebuffer>& target, std::optional<Rect> viewport = {});

private:
    void Build(const SurfaceState::Contents& surface, SurfaceState::Variant& variant);
    Ref<Shader> GetMeshShader(const std::string& preamble, const CustomShading& shading);

    Renderer& m_Renderer;
    std::uint64_t m_Id;
    std::unordered_map<std::string, Ref<Shader>> m_MeshShaders;
    std::map<ScreenShader, Material> m_ScreenMaterials;
    Mesh m_ScreenMesh = Mesh::WithoutBuffers(3);
    bool m_HasWarnedOfSamplers = false;
};

} // namespace Facet
