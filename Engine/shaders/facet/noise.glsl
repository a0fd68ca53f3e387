#pragma once

// Random numbers and noise. They rest on integer hashes, which are equal on every device; fract(sin(x)) is not.

// --- Hashes ---

// Each round spreads low bits upwards by multiplying, and high bits downwards by shifting. The constants are the
// fractions of the square roots of 7, 2, 3 and 5, made odd, so no two inputs share a result.
uint FacetHash(uint key) {
    uint bits = key + 0xA54FF53Bu;
    bits = (bits ^ (bits >> 16)) * 0x6A09E667u;
    bits = (bits ^ (bits >> 15)) * 0xBB67AE85u;
    bits = (bits ^ (bits >> 14)) * 0x3C6EF373u;
    return bits ^ (bits >> 16);
}

uint FacetHash(uvec2 key) { return FacetHash(key.x + FacetHash(key.y)); }
uint FacetHash(uvec3 key) { return FacetHash(key.x + FacetHash(key.yz)); }

// --- Random numbers, from 0 up to but not including 1 ---

// Takes the 24 bits that a float holds exactly.
float FacetUnitFloat(uint bits) { return float(bits >> 8) / 16777216.0; }

// The next of a sequence. Any value will do as the first state.
float FacetNextRandom(inout uint state) {
    state = FacetHash(state);
    return FacetUnitFloat(state);
}

// One number for each cell of a grid.
float FacetRandom(int cell) { return FacetUnitFloat(FacetHash(uint(cell))); }
float FacetRandom(ivec2 cell) { return FacetUnitFloat(FacetHash(uvec2(cell))); }
float FacetRandom(ivec3 cell) { return FacetUnitFloat(FacetHash(uvec3(cell))); }

// Two or three, of 16 or 10 bits each.
vec2 FacetRandom2(ivec2 cell) { return vec2(uvec2(FacetHash(uvec2(cell))) >> uvec2(0, 16) & 0xFFFFu) / 65536.0; }
vec3 FacetRandom3(ivec3 cell) { return vec3(uvec3(FacetHash(uvec3(cell))) >> uvec3(0, 10, 20) & 0x3FFu) / 1024.0; }

// --- Noise, with features about one unit apart ---

// From 0 to 1 with no slope or curvature at either end, which hides the grid.
vec3 FacetEase(vec3 share) { return share * share * share * (10.0 + share * (6.0 * share - 15.0)); }

// Blends the values at a square's corners: (0, 0), (1, 0), (0, 1) and (1, 1).
float FacetBlendCorners(vec4 corners, vec2 weights) {
    vec2 rows = mix(corners.xz, corners.yw, weights.x);
    return mix(rows.x, rows.y, weights.y);
}

// Value noise, from 0 to 1: random heights at whole coordinates.
float FacetValueNoise(float point) {
    int cell = int(floor(point));
    return mix(FacetRandom(cell), FacetRandom(cell + 1), FacetEase(vec3(fract(point))).x);
}

float FacetValueNoise(vec2 point) {
    ivec2 cell = ivec2(floor(point));
    vec4 corners = vec4(FacetRandom(cell), FacetRandom(cell + ivec2(1, 0)), FacetRandom(cell + ivec2(0, 1)),
                        FacetRandom(cell + 1));
    return FacetBlendCorners(corners, FacetEase(vec3(fract(point), 0.0)).xy);
}

vec4 FacetCornerHeights(ivec3 cell) {
    return vec4(FacetRandom(cell), FacetRandom(cell + ivec3(1, 0, 0)), FacetRandom(cell + ivec3(0, 1, 0)),
                FacetRandom(cell + ivec3(1, 1, 0)));
}

float FacetValueNoise(vec3 point) {
    ivec3 cell = ivec3(floor(point));
    vec3 weights = FacetEase(fract(point));
    vec4 corners = mix(FacetCornerHeights(cell), FacetCornerHeights(cell + ivec3(0, 0, 1)), weights.z);
    return FacetBlendCorners(corners, weights.xy);
}

float FacetRamp(ivec2 cell, vec2 within, ivec2 corner) {
    return dot(2.0 * FacetRandom2(cell + corner) - 1.0, within - vec2(corner));
}

float FacetRamp(ivec3 cell, vec3 within, ivec3 corner) {
    return dot(2.0 * FacetRandom3(cell + corner) - 1.0, within - vec3(corner));
}

vec4 FacetCornerRamps(ivec3 cell, vec3 within, int level) {
    return vec4(FacetRamp(cell, within, ivec3(0, 0, level)), FacetRamp(cell, within, ivec3(1, 0, level)),
                FacetRamp(cell, within, ivec3(0, 1, level)), FacetRamp(cell, within, ivec3(1, 1, level)));
}

// Gradient noise, from -1 to 1: random slopes at whole coordinates, where it is zero. Less blocky than value noise.
float FacetNoise(vec2 point) {
    ivec2 cell = ivec2(floor(point));
    vec2 within = fract(point);
    vec4 corners = vec4(FacetRamp(cell, within, ivec2(0, 0)), FacetRamp(cell, within, ivec2(1, 0)),
                        FacetRamp(cell, within, ivec2(0, 1)), FacetRamp(cell, within, ivec2(1, 1)));
    return FacetBlendCorners(corners, FacetEase(vec3(within, 0.0)).xy);
}

float FacetNoise(vec3 point) {
    ivec3 cell = ivec3(floor(point));
    vec3 within = fract(point);
    vec3 weights = FacetEase(within);
    vec4 corners = mix(FacetCornerRamps(cell, within, 0), FacetCornerRamps(cell, within, 1), weights.z);
    // The sum could reach 1.5, but next to never passes 1.
    return clamp(FacetBlendCorners(corners, weights.xy), -1.0, 1.0);
}

// Octaves of gradient noise, each twice as fine and half as strong as the last; from -1 to 1. Each is shifted, so that
// their zeros do not meet.
float FacetFractalNoise(vec2 point, int octaves) {
    vec2 sumAndWeight = vec2(0.0, 1e-30);
    for (float octave = 0.0; octave < float(octaves); ++octave)
        sumAndWeight += exp2(-octave) * vec2(FacetNoise(exp2(octave) * point + 7.37 * octave), 1.0);
    return sumAndWeight.x / sumAndWeight.y;
}

float FacetFractalNoise(vec3 point, int octaves) {
    vec2 sumAndWeight = vec2(0.0, 1e-30);
    for (float octave = 0.0; octave < float(octaves); ++octave)
        sumAndWeight += exp2(-octave) * vec2(FacetNoise(exp2(octave) * point + 7.37 * octave), 1.0);
    return sumAndWeight.x / sumAndWeight.y;
}

// Cellular noise: the distance to the nearest of a scatter of points, one in each cell; from 0 to 1. No point of a
// farther cell can be nearer than 1.
float FacetCellNoise(vec2 point) {
    float nearest = 1.0;
    for (int neighbour = 0; neighbour < 9; ++neighbour) {
        ivec2 cell = ivec2(floor(point)) + ivec2(neighbour % 3, neighbour / 3) - 1;
        nearest = min(nearest, length(vec2(cell) + FacetRandom2(cell) - point));
    }
    return nearest;
}
