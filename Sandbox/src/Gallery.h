#pragma once

#include "Scene.h"

#include <chrono>

namespace Sandbox {

/// The panels over a scene, and the ways to change it: the list of demos, keys and dropped files.
class Gallery final : public Facet::Layer {
public:
    /// Pushes the gallery, and the ImGui layer that it needs, over `scene`, which was made from `options`.
    static void Push(Facet::Application& app, Scene& scene, const Options& options);

    Gallery(Scene& scene, Options options);

    bool OnEvent(const Facet::Event& event) override;
    void OnUpdate(const Facet::FrameTime& time) override;
    void OnGui() override;

private:
    void Show(Options options);
    void Open(const std::vector<std::filesystem::path>& files);
    void ShowDemo(std::size_t index);
    bool HasTwoPanels() const;
    void ShowMenu();
    void ShowControls();
    void ShowStatistics() const;
    void ShowErrors() const;

    Scene* m_Scene;
    Options m_Options;
    std::optional<std::size_t> m_Demo; ///< Empty while files are shown.
    std::string m_Title;
    std::string m_OpenError;
    bool m_PanelsVisible = true;
    std::chrono::steady_clock::time_point m_LastFrame;
    double m_FrameMilliseconds = 0.0;
};

} // namespace Sandbox
