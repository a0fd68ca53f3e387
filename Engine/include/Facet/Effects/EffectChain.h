#pragma once

#include <Facet/Effects/Effect.h>

#include <deque>

namespace Facet {

/// Effects as post-processing: each is applied to the picture of the one before. For the renderer's thread.
class EffectChain {
public:
    /// The format is that of the pictures between effects.
    explicit EffectChain(Renderer& renderer, PixelFormat format = PixelFormat::RGBA16F)
        : m_Renderer(&renderer), m_Format(format) {}

    /// The reference is valid until Clear.
    Effect& Add(Effect effect) { return m_Effects.emplace_back(std::move(effect)); }
    void Clear() { m_Effects.clear(); }

    /// As Effect::Apply. An empty chain copies the source.
    void Apply(const Ref<Texture>& source = {}, const Ref<Framebuffer>& target = {});

private:
    Renderer* m_Renderer;
    PixelFormat m_Format;
    std::deque<Effect> m_Effects;
    std::array<Ref<Framebuffer>, 2> m_Between;
    Material m_Copy;
};

} // namespace Facet
