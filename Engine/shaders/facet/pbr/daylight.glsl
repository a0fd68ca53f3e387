// The built-in environment: a bright day, with clouds and a veiled sun over pale ground and far hills. It is nearly
// neutral, so that materials keep their colours.

#include <facet/pbr/atlas.glsl>

in vec2 v_UV;
out vec4 o_Color;

float Hash(ivec2 cell) {
    uint bits = uint(cell.x) * 0x9E3779B1u ^ uint(cell.y) * 0x85EBCA77u;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6Du;
    return float((bits ^ bits >> 13) & 0xFFFFu) / 65535.0;
}

float Billows(vec2 point) {
    float sum = 0.0;
    for (float weight = 0.5; weight > 0.04; weight *= 0.5) {
        ivec2 cell = ivec2(floor(point));
        vec2 share = smoothstep(0.0, 1.0, fract(point));
        sum += weight * mix(mix(Hash(cell), Hash(cell + ivec2(1, 0)), share.x),
                            mix(Hash(cell + ivec2(0, 1)), Hash(cell + 1), share.x), share.y);
        point = mat2(1.6, 1.2, -1.2, 1.6) * point + 7.0;
    }
    return sum;
}

void main() {
    vec3 direction = PbrFromPanorama(v_UV);
    float height = abs(direction.y);
    const vec3 Haze = vec3(0.74, 0.77, 0.82);

    vec3 sky = mix(vec3(0.2, 0.33, 0.6), Haze, exp(-4.5 * height));
    float clouds = smoothstep(0.44, 0.72, Billows(2.2 * direction.xz / (height + 0.25)));
    sky = mix(sky, vec3(1.15, 1.1, 1.05), clouds * smoothstep(0.02, 0.25, height));
    float fromSun = 1.0 - dot(direction, normalize(vec3(-0.5, 0.65, 0.57)));
    sky += vec3(1.0, 0.9, 0.74) * (45.0 * exp(-200.0 * fromSun) + 0.7 * exp(-9.0 * fromSun));

    // Three ranges, from the farthest and palest.
    for (float range = 3.0; range > 0.0; --range) {
        float ridge = 0.06 * range * (Billows((5.0 - range) * normalize(direction.xz) + 11.0 * range) - 0.15);
        vec3 hill = mix(vec3(0.13, 0.16, 0.2), Haze, 0.16 * range + 0.3 * exp(-45.0 * height));
        sky = mix(hill, sky, smoothstep(-0.005, 0.005, direction.y - ridge));
    }

    vec3 ground = mix(vec3(0.2, 0.185, 0.17), 0.6 * Haze, exp(-9.0 * height));
    o_Color = vec4(mix(ground, sky, smoothstep(-0.012, 0.012, direction.y)), 1.0);
}
