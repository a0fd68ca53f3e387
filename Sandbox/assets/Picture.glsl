#type vertex
#version 330 core
#include "FullScreen.glsl"

#type fragment
#version 330 core

in vec2 v_TexCoord;

uniform sampler2D u_Picture;
uniform vec2 u_Resolution;

out vec4 o_Color;

// Fits the picture to the window, over a chequerboard that shows its transparency.
void main() {
    vec2 stretch = u_Resolution / vec2(textureSize(u_Picture, 0));
    vec2 point = (v_TexCoord - 0.5) * stretch / min(stretch.x, stretch.y) + 0.5;
    vec4 texel = texture(u_Picture, point);
    vec2 cell = floor(gl_FragCoord.xy / 12.0);
    vec3 color = mix(vec3(0.4 + 0.15 * mod(cell.x + cell.y, 2.0)), texel.rgb, texel.a);
    o_Color = vec4(point == clamp(point, 0.0, 1.0) ? color : vec3(0.0), 1.0);
}
