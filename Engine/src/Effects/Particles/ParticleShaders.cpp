#include "Effects/Particles/ParticleShaders.h"

namespace Facet {
namespace {

constexpr const char* EmitterText =
#include "Embedded/Particles/Emitter.glsl.inc"
    ;

constexpr const char* QuadsText =
#include "Embedded/Particles/Quads.glsl.inc"
    ;

} // namespace

const Ref<Shader>& ParticleShaders::GetEmitter() {
    if (!m_Emitter)
        m_Emitter = Owner.CreateShader({.Name = "particle emitter", .Text = EmitterText});
    return m_Emitter;
}

const Ref<Shader>& ParticleShaders::GetQuads(ParticleFacing facing, bool textured) {
    constexpr std::array FacingNames{"BILLBOARD", "STREAK", "PLANE"};
    const auto index = static_cast<std::size_t>(facing);
    Ref<Shader>& shader = m_Quads.at(index)[textured ? 1 : 0];
    if (!shader)
        shader = Owner.CreateShader({.Name = "particle quads", .Text = QuadsText},
                                    {.Defines = {{FacingNames[index]}, {"TEXTURED", textured ? "1" : "0"}}});
    return shader;
}

const Ref<IndexBuffer>& ParticleShaders::GetQuadIndices() {
    if (!m_QuadIndices) {
        std::vector<std::uint16_t> indices;
        for (std::uint32_t quad = 0; quad < MostQuads; ++quad)
            for (const std::uint32_t corner : {0, 1, 2, 2, 1, 3})
                indices.push_back(static_cast<std::uint16_t>(4 * quad + corner));
        m_QuadIndices = Owner.CreateIndexBuffer(indices, {.Name = "particle quads"});
    }
    return m_QuadIndices;
}

} // namespace Facet
