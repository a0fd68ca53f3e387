// The picture for a sampler that has none: an evening by a lake. It has soft gradients, hard edges and fine detail, and
// shows which way up it is.

#include <facet/color.glsl>
#include <facet/noise.glsl>
#include <facet/sdf.glsl>

const float Horizon = 0.3;

vec3 Sky(vec2 point, float pixel) {
    vec3 color = mix(FacetHex(0xFFC371), FacetHex(0xE8566C), smoothstep(0.05, 0.36, point.y));
    color = mix(color, FacetHex(0x2B2464), smoothstep(0.22, 0.72, point.y));

    ivec2 cell = ivec2(floor(point * 22.0));
    vec2 star = (vec2(cell) + 0.2 + 0.6 * FacetRandom2(cell)) / 22.0;
    color += FacetFillAt(FacetCircle(point - star, 0.0022 * FacetRandom(cell)), pixel) * smoothstep(0.4, 0.65, star.y);

    float sun = FacetCircle(point - vec2(0.28, 0.27), 0.12);
    color += FacetHex(0xFF9A50) * 0.35 * exp(-9.0 * max(sun, 0.0));
    return mix(color, FacetHex(0xFFF3CF), FacetFillAt(sun, pixel));
}

vec3 Land(vec2 point, float pixel) {
    vec3 color = Sky(point, pixel);
    for (int range = 0; range < 3; ++range) {
        float near = float(range) / 2.0;
        float x = point.x * (2.2 + near) + 7.3 * float(range);
        float peaks = FacetValueNoise(x) + 0.45 * abs(fract(x * 1.3) - 0.5) + 0.1 * FacetValueNoise(x * 7.0);
        float height = mix(0.27, 0.08, near) * peaks * (0.55 + 0.9 * abs(point.x - 0.28));
        vec3 rock = mix(FacetHex(0x84386F), FacetHex(0x1F1A45), near);
        vec3 mist = mix(rock, FacetHex(0xFFB07A), 0.4 * (1.0 - near) * exp(-14.0 * point.y));
        color = mix(color, mist, FacetFillAt(point.y - height, pixel));
    }
    return color;
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    float pixel = 1.0 / iResolution.y;
    vec2 point = (fragCoord - vec2(0.5, Horizon) * iResolution.xy) * pixel;
    float depth = max(-point.y, 0.0);
    float ripple = FacetValueNoise(vec2(point.x * 7.0, 9.0 / (depth + 0.12))) - 0.5;
    vec3 color = Land(vec2(point.x + ripple * depth * 0.4, abs(point.y) + depth * 0.4), pixel);
    fragColor = vec4(point.y < 0.0 ? color * mix(vec3(0.9, 0.85, 0.9), vec3(0.7, 0.55, 0.6), depth / Horizon) : color, 1.0);
}
