#type vertex
#version 450 core

in vec2 a_Position; // In points from the top left.
in vec2 a_TexCoord;
in vec4 a_Color;

uniform vec2 u_DisplaySize;

out vec2 v_TexCoord;
out vec4 v_Color;

void main() {
    // ImGui counts down from the top of both the screen and a texture.
    v_TexCoord = vec2(a_TexCoord.x, 1.0 - a_TexCoord.y);
    v_Color = a_Color;
    gl_Position = vec4((a_Position / u_DisplaySize * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}

#type fragment
#version 450 core
#include <facet/color.glsl>

in vec2 v_TexCoord;
in vec4 v_Color;

uniform sampler2D u_Texture;
uniform bool u_IsSrgb; // Sampling has decoded it, and the screen holds encoded colour.

out vec4 o_Color;

void main() {
    vec4 texel = texture(u_Texture, v_TexCoord);
    if (u_IsSrgb)
        texel.rgb = FacetLinearToSrgb(texel.rgb);
    o_Color = v_Color * texel;
}
