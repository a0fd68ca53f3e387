#type vertex
#version 330 core
#include "Surface.glsl"

#type fragment
#version 330 core
#include "Lighting.glsl"

in vec3 v_Position;
in vec3 v_Normal;
in vec2 v_TexCoord;

uniform sampler2D u_Tile; // Alpha is height.
uniform float u_Relief;

out vec4 o_Color;

void main() {
    vec2 point = v_TexCoord * 2.0;
    vec4 tile = texture(u_Tile, point);

    // Tilts the normal against the slope of the glaze, along the directions in which U and V grow.
    const vec2 Step = vec2(0.004, 0.0);
    vec2 slope = vec2(texture(u_Tile, point + Step.xy).a - texture(u_Tile, point - Step.xy).a,
                      texture(u_Tile, point + Step.yx).a - texture(u_Tile, point - Step.yx).a);
    mat2x3 axes = mat2x3(dFdx(v_Position), dFdy(v_Position)) * inverse(mat2(dFdx(v_TexCoord), dFdy(v_TexCoord)));
    vec3 normal = normalize(normalize(v_Normal) - 1.6 * u_Relief * (axes * slope));

    o_Color = ToScreen(Shade(tile.rgb, v_Position, normal, 70.0));
}
