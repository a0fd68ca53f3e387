#pragma once

// A filtered environment is one row of octahedral tiles: eight levels of roughness, and then the irradiance. Edge
// texels lie exactly on the octahedron's folds, so plain bilinear filtering shows no seam. That is far cheaper than a
// cube map's where filtering is done in software. EnvironmentFilter.cpp has the same layout.

#include <facet/constants.glsl>

const vec2 PbrAtlasSize = vec2(1120.0, 512.0);
const float PbrLastLevel = 7.0;
const float PbrIrradianceLevel = 8.0;
const float PbrTableSize = 32.0;

float PbrLevelOf(float roughness) {
    return PbrLastLevel * roughness * (1.6 - 0.6 * roughness);
}

float PbrRoughnessOf(float level) {
    return (1.6 - sqrt(2.56 - 2.4 * level / PbrLastLevel)) / 1.2;
}

// The left edge and the side of a level's tile, in texels.
vec2 PbrTileOf(float level) {
    float side = float(512 >> min(int(level), 4));
    return vec2(1024.0 - 2.0 * side + 32.0 * max(level - 4.0, 0.0), side);
}

vec2 PbrFold(vec2 point) {
    return (1.0 - abs(point.yx)) * mix(vec2(1.0), vec2(-1.0), lessThan(point, vec2(0.0)));
}

// From a direction of any length to the unit square.
vec2 PbrToOctahedron(vec3 direction) {
    vec2 point = direction.xz / max(abs(direction.x) + abs(direction.y) + abs(direction.z), 1e-20);
    return 0.5 + 0.5 * (direction.y < 0.0 ? PbrFold(point) : point);
}

vec3 PbrFromOctahedron(vec2 unit) {
    vec2 point = 2.0 * unit - 1.0;
    float height = 1.0 - abs(point.x) - abs(point.y);
    point = height < 0.0 ? PbrFold(point) : point;
    return normalize(vec3(point.x, height, point.y));
}

vec3 PbrSampleLevel(sampler2D atlas, vec2 unit, float level) {
    vec2 tile = PbrTileOf(level);
    return texture(atlas, (vec2(tile.x + 0.5, 0.5) + unit * (tile.y - 1.0)) / PbrAtlasSize).rgb;
}

// In an equirectangular picture whose middle is +X. The direction has any length.
vec2 PbrToPanorama(vec3 direction) {
    // Both arc tangents at once, about 45 degrees, to 1e-5. Unlike `atan`, this has no poles.
    vec2 rise = abs(direction.zy), run = vec2(abs(direction.x), length(direction.xz));
    vec2 t = (rise - run) / (rise + run + 1e-30), s = t * t;
    vec2 angles = 0.25 * FACET_PI + t * (0.9998660 + s * (-0.3302995 + s * (0.1801410 + s * (-0.0851330 + s * 0.0208351))));
    angles.x = direction.x < 0.0 ? FACET_PI - angles.x : angles.x;
    return 0.5 + mix(angles, -angles, lessThan(direction.zy, vec2(0.0))) / vec2(FACET_TAU, FACET_PI);
}

vec3 PbrFromPanorama(vec2 unit) {
    vec2 angles = (unit - 0.5) * vec2(FACET_TAU, FACET_PI);
    return vec3(cos(angles.y) * cos(angles.x), sin(angles.y), cos(angles.y) * sin(angles.x));
}
