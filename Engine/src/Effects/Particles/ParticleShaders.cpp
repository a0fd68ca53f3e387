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

const Ref<Shader>& ParticleShaders::GetQuads(bool textured) {
    Ref<Shader>& shader = m_Quads[textured ? 1 : 0];
    if (!shader)
        shader = Owner.CreateShader({.Name = "particle quads", .Text = QuadsText},
                                    {.Defines = {{textured ? "TEXTURED" : "PLAIN"}}});
    return shader;
}

} // namespace Facet
