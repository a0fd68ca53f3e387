#pragma once

#include <Facet/Renderer/Renderer.h>

namespace Facet {

/// Shadertoy's keyboard: a column for each key code, and rows for held, just pressed and toggled. The extension for
/// Visual Studio Code has a fourth, for just released.
class KeyboardTexture {
public:
    void SetKey(std::uint8_t code, bool down);
    /// Forgets presses and releases.
    void EndFrame();

    const Ref<Texture>& Get(Renderer& renderer, bool withReleases);

private:
    static constexpr std::size_t Width = 256;
    enum Row : std::size_t { Held = 0, Pressed = Width, Toggled = 2 * Width, Released = 3 * Width };

    struct Copy {
        Ref<Texture> Picture;
        std::array<std::uint8_t, 4 * Width> Pixels{};
    };

    std::array<std::uint8_t, 4 * Width> m_Pixels{};
    std::array<Copy, 2> m_Copies;
};

} // namespace Facet
