#pragma once

#include <Facet/App/Layer.h>
#include <Facet/Core/Ref.h>

#include <imgui.h>

#include <functional>

namespace Facet {

class Texture;

/// How a game sets up the context of an ImGuiLayer.
struct ImGuiOptions {
    /// Called once with the layer's context current, to set styles and flags.
    std::function<void()> Configure{};
    /// Adds fonts, at `scale` pixels to a point. Called again, with an empty atlas, whenever the scale changes.
    std::function<void(ImFontAtlas& atlas, float scale)> AddFonts{};
};

/// Runs Dear ImGui: calls every layer's OnGui, and draws the result on any backend. Push it as an overlay, so that
/// the input it takes stays from the game. Its context is current only in OnGui and in the options' callbacks, so a
/// game may have a context of its own too. ImGui's coordinates are points. For the main thread.
class ImGuiLayer final : public Layer {
public:
    explicit ImGuiLayer(ImGuiOptions options = {});
    ~ImGuiLayer() override;

    /// Inside OnGui: names a 2D texture for this frame. `ImGui::Image(GetTextureId(texture), size)` shows it upright.
    static ImTextureID GetTextureId(Ref<Texture> texture);

    void OnAttach() override;
    void OnDetach() override;
    bool OnEvent(const Event& event) override;
    void OnRender(Renderer& renderer) override;

private:
    struct State;

    void BuildFonts(float scale);

    ImGuiOptions m_Options;
    Scope<State> m_State;
};

} // namespace Facet
