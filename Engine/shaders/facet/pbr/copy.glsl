#include <facet/color.glsl>

uniform sampler2D u_Source;
in vec2 v_UV;
out vec4 o_Color;

void main() {
    o_Color = texture(u_Source, v_UV);
#ifdef DECODE
    // For an sRGB target, which encodes again.
    o_Color.rgb = FacetSrgbToLinear(o_Color.rgb);
#endif
}
