#type vertex
#version 330 core
#include "FullScreen.glsl"

#type fragment
#version 330 core

in vec2 v_TexCoord;

uniform sampler2D u_Source;
uniform vec2 u_Step;

out vec4 o_Color;

// One direction of a Gaussian blur.
void main() {
    vec4 sum = vec4(0.0);
    float total = 0.0;
    for (int tap = -12; tap <= 12; ++tap) {
        float weight = exp(-float(tap * tap) / 50.0);
        sum += weight * texture(u_Source, v_TexCoord + float(tap) * u_Step);
        total += weight;
    }
    o_Color = sum / total;
}
