// One step down or up the bloom's pyramid: four bilinear taps about the pixel, which together are a tent.

uniform sampler2D u_Source;
uniform vec2 u_Offset;
in vec2 v_UV;
out vec4 o_Color;

vec3 Tap(vec2 corner) {
    vec3 light = texture(u_Source, v_UV + corner * u_Offset).rgb;
    // As integers, NaNs, infinities and negative values all lie above the largest half, and none of them may spread.
    return mix(vec3(0.0), light, lessThanEqual(floatBitsToUint(light), uvec3(floatBitsToUint(65504.0))));
}

void main() {
    vec3 sum = Tap(vec2(-1.0, -1.0)) + Tap(vec2(1.0, -1.0)) + Tap(vec2(-1.0, 1.0)) + Tap(vec2(1.0, 1.0));
    o_Color = vec4(0.25 * sum, 0.5);
}
