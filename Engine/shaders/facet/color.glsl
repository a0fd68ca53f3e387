#pragma once

// Colour helpers. Components run from 0 to 1, and so does hue, which starts and ends at red.

#include <facet/constants.glsl>

// An sRGB colour as designers write it: FacetHex(0xFF8800).
vec3 FacetHex(int code) {
    return vec3(ivec3(code) >> ivec3(16, 8, 0) & 0xFF) / 255.0;
}

// The transfer function of IEC 61966-2-1. Light adds up in linear values; screens and most images hold sRGB.
vec3 FacetSrgbToLinear(vec3 encoded) {
    vec3 curve = pow((max(encoded, 0.0) + 0.055) / 1.055, vec3(2.4));
    return mix(curve, encoded / 12.92, lessThanEqual(encoded, vec3(0.04045)));
}

vec3 FacetLinearToSrgb(vec3 linear) {
    vec3 curve = 1.055 * pow(max(linear, 0.0031308), vec3(1.0 / 2.4)) - 0.055;
    return mix(curve, 12.92 * linear, lessThanEqual(linear, vec3(0.0031308)));
}

// Of linear values, with the primaries of sRGB.
float FacetLuminance(vec3 linear) {
    return dot(linear, vec3(0.2126, 0.7152, 0.0722));
}

vec3 FacetHsvToRgb(vec3 hsv) {
    // A primary is full within a sixth of a turn of its own hue, and gone at two sixths.
    vec3 sixthsAway = 6.0 * abs(fract(hsv.x - vec3(0.0, 1.0, 2.0) / 3.0 + 0.5) - 0.5);
    return hsv.z * (1.0 - hsv.y * clamp(sixthsAway - 1.0, 0.0, 1.0));
}

vec3 FacetRgbToHsv(vec3 rgb) {
    float highest = max(rgb.r, max(rgb.g, rgb.b));
    float chroma = highest - min(rgb.r, min(rgb.g, rgb.b));
    if (chroma <= 0.0)
        return vec3(0.0, 0.0, highest);
    vec3 sixths = vec3(0.0, 2.0, 4.0) + (rgb.gbr - rgb.brg) / chroma;
    float hue = highest == rgb.r ? sixths.r : highest == rgb.g ? sixths.g : sixths.b;
    return vec3(fract(hue / 6.0), chroma / highest, highest);
}

// A gradient that repeats with `share`: each channel is a cosine about `middle`, and `phase` is in turns.
vec3 FacetPalette(float share, vec3 middle, vec3 amplitude, vec3 phase) {
    return middle + amplitude * cos(FACET_TAU * (share + phase));
}

vec4 FacetPremultiply(vec4 straight) {
    return vec4(straight.rgb * straight.a, straight.a);
}

vec4 FacetUnpremultiply(vec4 premultiplied) {
    return premultiplied.a > 0.0 ? vec4(premultiplied.rgb / premultiplied.a, premultiplied.a) : vec4(0.0);
}

// Lays one premultiplied colour over another.
vec4 FacetOver(vec4 above, vec4 below) {
    return above + (1.0 - above.a) * below;
}
