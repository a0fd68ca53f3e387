#type vertex
#version 330 core
#include "Surface.glsl"

#type fragment
#version 330 core
#include "Lighting.glsl"

in vec3 v_Position;
in vec3 v_Normal;
in vec2 v_TexCoord;

out vec4 o_Color;

void main() {
    // Fine stripes give the blur something to wipe out.
    float wave = sin(6.2831853 * (48.0 * v_TexCoord.x + 2.0 * v_TexCoord.y));
    float stripe = clamp((wave - 0.7) / max(fwidth(wave), 1e-4) + 0.5, 0.0, 1.0);
    vec3 albedo = mix(Spectrum(v_TexCoord.x), vec3(0.9), stripe);
    o_Color = ToScreen(Shade(albedo, v_Position, normalize(v_Normal), 80.0));
}
