#pragma once

#include "Conformance/Fixture.h"

#include <Facet/Effects/Effect.h>

namespace Facet::Testing {

/// A Shadertoy pass in which `O` is the colour and `P` the pixel.
inline std::string Toy(const std::string& body) {
    return "void mainImage(out vec4 O, in vec2 P) { " + body + " }\n";
}

/// That channel's texel at this pixel.
inline std::string Texel(int channel) {
    return "texelFetch(iChannel" + std::to_string(channel) + ", ivec2(P), 0)";
}

class EffectFixture : public ConformanceTest {
protected:
    /// These end the test if the effect does not compile.
    Effect Create(const EffectStrings& strings, const EffectOptions& options = {}) {
        return Take(Effect::TryCreate(*m_Renderer, strings, options));
    }
    Effect Load(const ShaderFiles& files, const EffectOptions& options = {}) {
        return Take(Effect::TryLoad(*m_Renderer, files, options));
    }

    /// The last of that many frames, as floats.
    Image Run(Effect& effect, int frames = 1) {
        if (!m_Target)
            m_Target = MakeTarget(PixelFormat::RGBA32F);
        for (int frame = 0; frame < frames; ++frame)
            effect.Draw({.Target = m_Target});
        return m_Target->ReadColor();
    }
    Image Run(const std::string& image) {
        Effect effect = Create({.Image = image});
        return Run(effect);
    }

    Ref<Framebuffer> m_Target;

private:
    static Effect Take(Result<Effect> effect) {
        if (!effect)
            throw std::runtime_error(effect.GetError().Message);
        return std::move(*effect);
    }
};

} // namespace Facet::Testing
