#type vertex
#version 330 core
#include "FullScreen.glsl"

#type fragment
#version 330 core

in vec2 v_TexCoord;

uniform sampler2D u_Sharp;
uniform sampler2D u_Blurred;

out vec4 o_Color;

void main() {
    // The distance to a rounded pane, in pixels.
    vec2 size = vec2(textureSize(u_Sharp, 0));
    float unit = min(size.x, size.y);
    vec2 corner = abs((v_TexCoord - 0.5) * size / unit - vec2(0.23, -0.03)) - vec2(0.19, 0.29);
    float edge = (length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - 0.04) * unit;

    vec4 sharp = texture(u_Sharp, v_TexCoord);
    sharp.rgb *= 1.0 - 0.35 * exp(-max(edge, 0.0) / (0.025 * unit)); // The pane's shadow.
    float frost = 0.03 + 0.09 * v_TexCoord.y + 0.3 * smoothstep(-2.5, -0.5, edge);
    vec4 glass = mix(texture(u_Blurred, v_TexCoord), vec4(0.85, 0.9, 1.0, 1.0), frost);
    o_Color = mix(glass, sharp, smoothstep(-0.5, 0.5, edge));
}
