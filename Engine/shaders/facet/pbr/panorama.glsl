// Averages a picture down to the target's size, leaving out texels that are infinite or not a number.

#include <facet/constants.glsl>

uniform sampler2D u_Source;
uniform vec2 u_Footprint; // Of a target texel, in the source's.
uniform float u_Brightest;
uniform bool u_WeighsByArea; // Scales all four channels by the texel's solid angle, so that mipmaps conserve light.
in vec2 v_UV;
out vec4 o_Color;

void main() {
    vec2 low = floor(gl_FragCoord.xy) * u_Footprint, high = min(low + u_Footprint, vec2(textureSize(u_Source, 0)));
    vec4 sum = vec4(0.0);
    vec2 corner = floor(low);
    do {
        vec3 texel = texelFetch(u_Source, ivec2(corner), 0).rgb;
        // By its bits, as a driver may assume that floats are finite.
        bool isFinite = all(lessThan(floatBitsToUint(texel) & 0x7FFFFFFFu, uvec3(0x7F800000u)));
        vec2 overlap = min(high, corner + 1.0) - max(low, corner);
        if (isFinite)
            sum += overlap.x * overlap.y * vec4(clamp(texel, 0.0, u_Brightest), 1.0);
        corner = corner.x + 1.0 < high.x ? vec2(corner.x + 1.0, corner.y) : vec2(floor(low.x), corner.y + 1.0);
    } while (corner.y < high.y);

    o_Color = sum / max(sum.a, 1e-20);
    if (u_WeighsByArea)
        o_Color *= sin(FACET_PI * v_UV.y);
}
