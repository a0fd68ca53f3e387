#include "Effects/Keyboard.h"

#include <algorithm>

namespace Facet {

void KeyboardTexture::SetKey(std::uint8_t code, bool down) {
    const std::uint8_t held = down ? 255 : 0;
    if (std::exchange(m_Pixels[Held + code], held) == held)
        return;
    m_Pixels[(down ? Pressed : Released) + code] = 255;
    m_Pixels[Toggled + code] ^= held;
}

void KeyboardTexture::EndFrame() {
    for (const Row row : {Pressed, Released})
        std::fill_n(&m_Pixels[row], Width, 0);
}

const Ref<Texture>& KeyboardTexture::Get(Renderer& renderer, bool withReleases) {
    Copy& copy = m_Copies[withReleases ? 1 : 0];
    const std::size_t rows = withReleases ? 4 : 3;
    if (!copy.Picture)
        copy.Picture = renderer.CreateTexture({.Size = {Width, rows},
                                               .Format = PixelFormat::R8,
                                               .Sampling = Sampler::Of(Filter::Nearest, Wrap::Clamp),
                                               .Name = "keyboard"});
    if (copy.Pixels != m_Pixels) {
        copy.Pixels = m_Pixels;
        copy.Picture->Update(std::span(m_Pixels).first(rows * Width));
    }
    return copy.Picture;
}

} // namespace Facet
