#pragma once

#include "Screenshot.h"

#include <Facet/Renderer/Renderer.h>

namespace Sandbox {

/// The viewer's clock, which can pause, step and scrub, and the saving of its frames.
class Timeline {
public:
    /// What to draw in this frame.
    struct Tick {
        Facet::FrameInputs Inputs;
        bool Advances = true;
        bool Restarts = false;
    };

    /// Saved files are named after `subject`, and go to the current folder.
    explicit Timeline(std::string subject) : m_Subject(std::move(subject)) {}

    Tick Advance(const Facet::FrameInputs& live);
    /// Saves the picture, if one is due. Call it before any panel is drawn.
    void Capture(Facet::Renderer& renderer, ScreenAlpha alpha);

    void TogglePause() { m_IsPaused = !m_IsPaused; }
    void ShowClock(std::uint64_t frameCount);
    void ShowSaving();

private:
    struct Recording {
        std::filesystem::path Folder;
        Facet::FrameInputs Inputs; ///< Of its first frame; the mouse stays there.
        int Saved = 0;
        std::optional<glm::ivec2> Size{};
    };

    std::filesystem::path FindFreeName(std::string_view extension) const;
    void Report(const Facet::Result<>& result, const std::filesystem::path& saved);

    std::string m_Subject;
    Facet::FrameInputs m_Inputs;
    double m_Offset = 0.0; ///< From the application's clock.
    double m_Furthest = 0.0;
    std::optional<double> m_Jump;
    bool m_IsPaused = false;
    bool m_IsHeld = false; ///< The user has hold of the slider.
    bool m_Steps = false;
    bool m_Restarts = false;

    bool m_WantsScreenshot = false;
    std::optional<Recording> m_Recording;
    int m_FrameCount = 120;
    int m_FrameRate = 60;
    bool m_RecordsFromStart = true;
    std::string m_Status;
};

} // namespace Sandbox
