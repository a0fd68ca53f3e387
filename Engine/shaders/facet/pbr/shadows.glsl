#pragma once

#include <facet/pbr/scene.glsl>

// The sun's cascades, and then the spot lights' maps.
uniform sampler2DArrayShadow u_PbrShadows;

// Four bilinear comparisons make a tent three texels wide.
float PbrFilterShadow(vec2 place, float layer, float depth) {
    float reach = 0.5 * u_Scene.ShadowTexel;
    return 0.25 * (texture(u_PbrShadows, vec4(place + vec2(-reach, -reach), layer, depth)) +
                   texture(u_PbrShadows, vec4(place + vec2(reach, -reach), layer, depth)) +
                   texture(u_PbrShadows, vec4(place + vec2(-reach, reach), layer, depth)) +
                   texture(u_PbrShadows, vec4(place + vec2(reach, reach), layer, depth)));
}

// Lifts a point off its surface by as much as the filter's texels can rise above it, so that it does not shade itself.
vec3 PbrLift(vec3 position, vec3 normal, vec3 toLight, float texelSize) {
    float cosine = dot(normal, toLight), sine = sqrt(max(1.0 - cosine * cosine, 0.0));
    return position + texelSize * (2.2 * sine * (cosine < 0.0 ? -normal : normal) + toLight);
}

float PbrSunShadow(vec3 position, vec3 normal, float depth) {
    vec4 passed = step(u_Scene.CascadeEnds, vec4(depth));
    vec4 chosen = vec4(1.0, passed.xyz) - passed;
    float scale = dot(chosen, u_Scene.CascadeScales);
    vec3 lifted = PbrLift(position, normal, u_Scene.ToSun, u_Scene.ShadowTexel / scale);
    vec3 seen = (u_Scene.WorldToSun * vec4(lifted, 1.0)).xyz;
    vec2 place = scale * seen.xy + vec2(dot(chosen, u_Scene.CascadeOffsetsX), dot(chosen, u_Scene.CascadeOffsetsY));
    float lit = PbrFilterShadow(place, dot(passed, vec4(1.0)), min(seen.z, 1.0));
    return mix(lit, 1.0, clamp(u_Scene.ShadowFade.x * depth + u_Scene.ShadowFade.y, 0.0, 1.0));
}

// The scene's data has three rows of the light's matrix, and then its depth terms, texel size and layer.
float PbrSpotShadow(int place, vec3 position, vec3 normal, vec3 toLight) {
    mat3x4 rows = mat3x4(PbrFetch(u_PbrData, place), PbrFetch(u_PbrData, place + 1), PbrFetch(u_PbrData, place + 2));
    vec4 map = PbrFetch(u_PbrData, place + 3);
    vec3 seen = vec4(PbrLift(position, normal, toLight, map.z * dot(rows[2], vec4(position, 1.0))), 1.0) * rows;
    float overDepth = 1.0 / max(seen.z, 1e-20);
    return PbrFilterShadow(0.5 + 0.5 * seen.xy * overDepth, map.w, min(map.x + map.y * overDepth, 1.0));
}
