#include <Facet/App/Window.h>

#include <chrono>
#include <thread>

namespace Facet {
namespace {

class HeadlessWindow final : public Window {
public:
    explicit HeadlessWindow(glm::ivec2 size) { SetInitialSize(size, 1.0f); }

    void SetTitle(const std::string& /*title*/) override {}
    std::string GetClipboard() override { return m_Clipboard; }
    void SetClipboard(const std::string& text) override { m_Clipboard = text; }
    Surface GetSurface() override { return Headless{}; }

private:
    void Poll(double waitSeconds) override { std::this_thread::sleep_for(std::chrono::duration<double>(waitSeconds)); }
    void ApplyFullscreen(bool /*fullscreen*/) override {}
    void ApplyCursor(bool /*captured*/, CursorShape /*shape*/) override {}

    std::string m_Clipboard;
};

} // namespace

Scope<Window> CreateHeadlessWindow(glm::ivec2 size) {
    return std::make_unique<HeadlessWindow>(size);
}

} // namespace Facet
