shader_type canvas_item;
render_mode blend_add, unshaded;
group_uniforms look;
/** How strong it is. */
uniform float gain : hint_range(0.0, 2.0, 0.1) = 1;
uniform vec4 tint : source_color = vec4(1, 0, 0, 1);
uniform sampler2D screen : hint_screen_texture, filter_linear_mipmap;
varying flat vec2 corner;
const float STEPS[2] = {0.5, 1.0};
void vertex() { corner = VERTEX; VERTEX.x += sin(TIME); }
void fragment() { COLOR = texture(TEXTURE, UV + corner) * tint * gain + textureLod(screen, SCREEN_UV, STEPS[1]); }
