#type vertex
#version 330 core
#include "FullScreen.glsl"

#type fragment
#version 330 core

in vec2 v_TexCoord;

out vec4 o_Color;

void main() {
    vec2 offset = v_TexCoord - vec2(0.5, 0.58);
    vec3 color = mix(vec3(0.03, 0.032, 0.06), vec3(0.115, 0.13, 0.22), exp(-5.0 * dot(offset, offset)));
    // Less than one step of noise keeps so dark a gradient from banding.
    float noise = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    o_Color = vec4(color + noise / 255.0, 1.0);
}
