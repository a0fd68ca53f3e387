#pragma once

// From light to what a screen shows, by the ToneMapping that PBR_TONE numbers, and back. The way back lets unlit
// colours pass through the linear picture unchanged; it may give negative light, which the way there accepts.

#if PBR_TONE == 0

// Khronos PBR Neutral: takes off a dielectric's reflection, and compresses only what is brighter than the knee.
const float PbrKnee = 0.76, PbrShoulder = 1.0 - PbrKnee, PbrDesaturation = 0.15;

vec3 PbrToneMap(vec3 light) {
    float least = clamp(min(light.r, min(light.g, light.b)), 0.0, 0.08);
    light -= least - 6.25 * least * least;
    float peak = max(max(light.r, light.g), max(light.b, PbrKnee));
    float shown = 1.0 - PbrShoulder * PbrShoulder / (peak + PbrShoulder - PbrKnee);
    return shown + (light * (shown / peak) - shown) / (1.0 + PbrDesaturation * (peak - shown));
}

vec3 PbrUndoToneMap(vec3 color) {
    color = min(color, 0.985);
    float shown = max(max(color.r, color.g), max(color.b, PbrKnee));
    float peak = PbrShoulder * PbrShoulder / (1.0 - shown) - PbrShoulder + PbrKnee;
    vec3 light = (shown + (color - shown) * (1.0 + PbrDesaturation * (peak - shown))) * peak / shown;
    float least = clamp(min(light.r, min(light.g, light.b)), 0.0, 0.04);
    return light + sqrt(least / 6.25) - least;
}

#elif PBR_TONE == 1

// Stephen Hill's fit of the ACES reference and output transforms. The matrices are written row by row.
const mat3 PbrIntoAces = mat3(0.59719, 0.35458, 0.04823, 0.07600, 0.90834, 0.01566, 0.02840, 0.13383, 0.83777) / 0.6;
const mat3 PbrOutOfAces = mat3(1.60475, -0.53108, -0.07367, -0.10208, 1.10813, -0.00605, -0.00327, -0.07276, 1.07602);
const vec3 PbrAbove = vec3(1.0, 0.0245786, -0.000090537), PbrBelow = vec3(0.983729, 0.4329510, 0.238081);

vec3 PbrToneMap(vec3 light) {
    vec3 x = max(light * PbrIntoAces, 0.0);
    return (x * (x + PbrAbove.y) + PbrAbove.z) / (x * (PbrBelow.x * x + PbrBelow.y) + PbrBelow.z) * PbrOutOfAces;
}

vec3 PbrUndoToneMap(vec3 color) {
    vec3 y = min(color, 0.985) * inverse(PbrOutOfAces);
    vec3 a = PbrAbove.x - y * PbrBelow.x, b = PbrAbove.y - y * PbrBelow.y, c = PbrAbove.z - y * PbrBelow.z;
    return (sqrt(b * b - 4.0 * a * c) - b) / (2.0 * a) * inverse(PbrIntoAces);
}

#else

vec3 PbrToneMap(vec3 light) {
    return light;
}

vec3 PbrUndoToneMap(vec3 color) {
    return color;
}

#endif

vec3 PbrEncode(vec3 color) {
#if PBR_TONE == 3
    return color;
#else
    // The sRGB curve to a tenth of a step, with roots in place of a power.
    vec3 linear = clamp(color, 0.0, 1.0), root = sqrt(linear);
    vec3 curve = 0.833744 * root + 0.298110 * sqrt(root) - 0.055309 * linear - 0.076903;
    return mix(curve, 12.92 * linear, lessThanEqual(linear, vec3(0.0031308)));
#endif
}

// What a scene's pass writes. When nothing needs the linear picture, there is none: each fragment maps its own tone.
vec3 PbrOutput(vec3 light) {
    light = min(light, 65000.0);
#ifdef PBR_EARLY_TONE
    return PbrEncode(PbrToneMap(light));
#else
    return light;
#endif
}

vec3 PbrOutputUnlit(vec3 color) {
#ifdef PBR_EARLY_TONE
    return PbrEncode(color);
#else
    return PbrUndoToneMap(max(color, 0.0));
#endif
}
