#pragma once

#include <Facet/Effects/Particles/ParticleDesc.h>
#include <Facet/Renderer/Renderer.h>

namespace Facet {

/// The built-in shaders and indices that systems share, each made when it is first needed.
class ParticleShaders {
public:
    static constexpr std::uint32_t MostQuads = 4096; ///< That GetQuadIndices serves.

    explicit ParticleShaders(Renderer& renderer) : Owner(renderer) {}

    const Ref<Shader>& GetEmitter();
    const Ref<Shader>& GetQuads(ParticleFacing facing, bool textured);
    const Ref<IndexBuffer>& GetQuadIndices();
    bool IsEmitter(const Ref<Shader>& shader) const { return shader == m_Emitter; }

    Renderer& Owner;

private:
    Ref<Shader> m_Emitter;
    Ref<IndexBuffer> m_QuadIndices;
    std::array<std::array<Ref<Shader>, 2>, 3> m_Quads; ///< By facing, without a picture and with one.
};

} // namespace Facet
