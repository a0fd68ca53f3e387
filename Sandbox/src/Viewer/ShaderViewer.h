#pragma once

#include "Scene.h"
#include "Viewer/TextureSlots.h"
#include "Viewer/Timeline.h"
#include "Viewer/ViewerMesh.h"

namespace Sandbox {

/// What a ShaderViewer starts with. A demo that is only a shader needs no more than this and a DemoEntry: see
/// Demos/Shaders.cpp.
struct ShaderSetup {
    std::vector<std::filesystem::path> Files; ///< Relative ones are assets.
    /// Seen through `Orbit`. By default a quad that fills the window, without a camera.
    std::optional<Facet::MeshData> Mesh{};
    Facet::OrbitController Orbit{.AzimuthDegrees = 30.0f, .PolarDegrees = 65.0f, .Radius = 2.6f};
    Facet::MeshElement Mode = Facet::MeshElement::Triangles;
    Facet::Color Background = Facet::Color::Black;
    std::vector<Facet::Ref<Facet::Texture>> Textures{}; ///< By input. One that is left shows a test card.
    std::vector<Facet::UniformHint> Hints{};            ///< Ranges and the like, for a dialect that has none.
    Facet::EffectOptions Effect{};
};

Facet::EffectOptions MakeEffectOptions(const Options& options);

/// The playground: draws a shader of any dialect with its passes, follows its edits, and has a panel for its values.
class ShaderViewer final : public Scene {
public:
    /// A shader that does not compile opens all the same, so that it can be mended.
    static Facet::Result<Facet::Scope<Scene>> Open(Facet::Renderer& renderer, const Options& options);
    static Facet::Scope<Scene> MakeDemo(Facet::Renderer& renderer, ShaderSetup setup);

    ShaderViewer(Facet::Renderer& renderer, ShaderSetup setup, std::string meshTitle);

    bool OnEvent(const Facet::Event& event) override;
    void OnRender(Facet::Renderer& renderer) override;
    void ShowControls() override;
    std::string_view GetErrors() const override;
    /// Takes pictures for its slots and, unless it is a demo, a mesh to draw.
    bool TakeFiles(const std::vector<std::filesystem::path>& files) override;
    /// What the alpha of its picture means.
    ScreenAlpha GetScreenAlpha() const;

private:
    Facet::Result<> Assign(const Assignment& assignment) override;
    Facet::Result<> SetMesh(const MeshChoice& choice);
    bool ReadsKeyboard() const;

    void FitToShader(Facet::Renderer& renderer);
    void Draw(Facet::Renderer& renderer, const Facet::Ref<Facet::Framebuffer>& target, bool advances);
    void Inspect(Facet::Renderer& renderer, const Facet::Ref<Facet::Texture>& picture,
                 const Facet::Ref<Facet::Framebuffer>& target, bool marks);
    void ShowViewControls();

    ShaderSetup m_Setup;
    Facet::Effect m_Effect;
    ViewerMesh m_Mesh;
    std::string m_MeshTitle;
    bool m_HasCamera;
    bool m_IsDemo = true;
    TextureSlots m_Slots;
    Timeline m_Timeline;
    std::vector<Assignment> m_Waiting; ///< Made while the shader was broken.
    std::optional<std::uint32_t> m_FittedRevision;
    std::string m_Error; ///< Of the last thing that the user tried to open.

    std::string m_ShownBuffer; ///< Empty for the picture itself.
    bool m_MarksNan = false;
    Facet::Ref<Facet::Framebuffer> m_Floats;
    std::optional<Facet::Effect> m_Inspector;
};

} // namespace Sandbox
