#pragma once

// The microfacet terms of glTF 2.0 and KHR_materials_sheen. `alpha` is the square of the roughness.

#include <facet/constants.glsl>

float PbrGgx(float nDotH, float alpha) {
    float spread = alpha / (1.0 - nDotH * nDotH * (1.0 - alpha * alpha));
    return spread * spread / FACET_PI;
}

// Height-correlated Smith masking and shadowing, over 4 n.v n.l (Heitz 2014).
float PbrSmith(float nDotV, float nDotL, float alpha) {
    float a2 = alpha * alpha;
    return 0.5 / (nDotL * sqrt(mix(nDotV * nDotV, 1.0, a2)) + nDotV * sqrt(mix(nDotL * nDotL, 1.0, a2)));
}

// The lobe that is seen head on, times the light's cosine. Environments are prefiltered with it.
float PbrRoundLobe(float cosine, float alpha) {
    return PbrGgx(sqrt(0.5 + 0.5 * cosine), alpha) * PbrSmith(1.0, cosine, alpha) * cosine;
}

float PbrSchlickWeight(float cosine) {
    float rest = 1.0 - cosine, squared = rest * rest;
    return squared * squared * rest;
}

// The same weight by Fresnel's own equations, for an index of 1.5. Schlick's reflects a fifth too little at 60 degrees.
float PbrDielectricWeight(float cosine) {
    float inside = sqrt(1.25 + cosine * cosine);
    vec2 amplitudes = (vec2(1.0, 2.25) * cosine - inside) / (vec2(1.0, 2.25) * cosine + inside);
    return (0.5 * dot(amplitudes, amplitudes) - 0.04) / 0.96;
}

// Estevez and Kulla 2017, "Production Friendly Microfacet Sheen BRDF", with their fit of its shadowing.
float PbrSheenLambda(float cosine, float alpha) {
    float smoothness = (1.0 - alpha) * (1.0 - alpha);
    vec4 fit = mix(vec4(21.5473, 3.82987, 0.19823, -1.97760), vec4(25.3245, 3.32435, 0.16801, -1.27393), smoothness);
    vec2 x = vec2(max(min(cosine, 1.0 - cosine), 1e-6), 0.5);
    vec2 curve = fit.x / (1.0 + fit.y * pow(x, fit.zz)) + fit.w * x + mix(-4.32054, -4.85967, smoothness);
    return exp(cosine < 0.5 ? curve.x : 2.0 * curve.y - curve.x);
}

float PbrSheen(float nDotV, float nDotL, float nDotH, float roughness) {
    float alpha = max(roughness * roughness, 0.005);
    float distribution = (2.0 + 1.0 / alpha) * pow(max(1.0 - nDotH * nDotH, 1e-7), 0.5 / alpha) / FACET_TAU;
    float shadowing = 1.0 + PbrSheenLambda(nDotV, alpha) + PbrSheenLambda(nDotL, alpha);
    return distribution / max(4.0 * shadowing * nDotV * nDotL, 1e-4);
}

// Turns +Z to the normal.
mat3 PbrFrameAround(vec3 normal) {
    vec3 tangent = normalize(cross(abs(normal.y) < 0.999 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0), normal));
    return mat3(tangent, cross(normal, tangent), normal);
}

// Point `index` of `count` in Hammersley's set.
vec2 PbrHammersley(int index, int count) {
    return vec2((float(index) + 0.5) / float(count), float(bitfieldReverse(uint(index))) * exp2(-32.0));
}

// A microfacet normal about +Z, distributed as D times its cosine.
vec3 PbrSampleGgx(vec2 random, float alpha) {
    float cosineSquared = (1.0 - random.x) / (1.0 - random.x * (1.0 - alpha * alpha));
    float sine = sqrt(max(1.0 - cosineSquared, 0.0)), angle = FACET_TAU * random.y;
    return vec3(sine * cos(angle), sine * sin(angle), sqrt(cosineSquared));
}

// A microfacet normal among those that the view sees (Dupuy and Benyoub 2023). A `bound` under one leaves out some that
// reflect below the horizon.
vec3 PbrSampleVisibleNormal(vec2 random, vec3 view, float alpha, float bound) {
    vec3 stretched = normalize(vec3(alpha * view.xy, view.z));
    float height = mix(1.0, -bound * stretched.z, random.x), angle = FACET_TAU * random.y;
    vec3 normal = stretched + vec3(sqrt(max(1.0 - height * height, 0.0)) * vec2(cos(angle), sin(angle)), height);
    return normalize(vec3(alpha * normal.xy, normal.z));
}
