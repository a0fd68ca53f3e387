#pragma once

#include <Facet/Renderer/Renderer.h>

namespace Facet {

/// The built-in shaders that systems share, each compiled when it is first needed.
class ParticleShaders {
public:
    explicit ParticleShaders(Renderer& renderer) : Owner(renderer) {}

    const Ref<Shader>& GetEmitter();
    const Ref<Shader>& GetQuads(bool textured);
    bool IsEmitter(const Ref<Shader>& shader) const { return shader == m_Emitter; }

    Renderer& Owner;

private:
    Ref<Shader> m_Emitter;
    std::array<Ref<Shader>, 2> m_Quads;
};

} // namespace Facet
