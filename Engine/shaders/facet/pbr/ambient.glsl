#pragma once

// The environment's light, and what is seen through a surface.

#include <facet/pbr/lobes.glsl>

#ifdef PBR_ENVIRONMENT
uniform sampler2D u_PbrEnvironment;

vec3 PbrIrradiance(vec3 normal) {
    vec2 unit = PbrToOctahedron(PbrToEnvironment(normal));
    return u_Scene.EnvironmentScale * PbrSampleLevel(u_PbrEnvironment, unit, PbrIrradianceLevel);
}

vec3 PbrRadiance(vec3 direction, float roughness) {
    vec2 unit = PbrToOctahedron(PbrToEnvironment(direction));
    float level = PbrLevelOf(roughness), sharper = floor(level);
    return u_Scene.EnvironmentScale * mix(PbrSampleLevel(u_PbrEnvironment, unit, sharper),
                                          PbrSampleLevel(u_PbrEnvironment, unit, sharper + 1.0), level - sharper);
}

// A rough lobe leans from the mirror direction towards the normal (Lagarde and de Rousiers 2014).
vec3 PbrLobeAxis(PbrLobe lobe, vec3 view) {
    float alpha = lobe.Roughness * lobe.Roughness, smoothness = max(1.0 - alpha, 0.0);
    return mix(lobe.Normal, reflect(-view, lobe.Normal), smoothness * (sqrt(smoothness) + alpha));
}

vec3 PbrReflected(PbrLobe lobe, vec3 view) {
    return PbrRadiance(PbrLobeAxis(lobe, view), lobe.Roughness);
}

#ifdef PBR_PRECISE_REFLECTIONS
const int PbrSampleCount = 32;

// So few samples hit or miss a bright window by chance. Summed for the round lobe too, whose light is known, they show
// their own error, and the true lobe shares it as far as the two are alike. Each sum holds light and its weight.
vec3 PbrCorrect(vec4 trueSum, vec4 roundSum, vec3 prefiltered, float likeness) {
    vec3 error = (roundSum.rgb / roundSum.a + 1e-6) / (prefiltered + 1e-6);
    return trueSum.rgb / trueSum.a / pow(error, vec3(likeness));
}

// Samples the lobe itself, and reads the environment as blurred as each sample's share of it. The pattern turns with
// the plane of incidence and is the same at every pixel, so there is no noise.
vec3 PbrIntegrate(PbrLobe lobe, vec3 view) {
    float alpha = max(lobe.Roughness * lobe.Roughness, 0.002);
    vec3 side = PbrNormalize(cross(lobe.Normal, view));
    mat3 frame = mat3(cross(side, lobe.Normal), side, lobe.Normal);
    vec3 seen = vec3(sqrt(1.0 - lobe.NDotV * lobe.NDotV), 0.0, lobe.NDotV);
    vec3 axis = PbrNormalize(PbrLobeAxis(lobe, view) * frame);
    // Few samples are lost below the horizon (Eto and Tokuyoshi 2023, "Bounded VNDF Sampling").
    float reach = (1.0 + seen.x) * (1.0 + seen.x);
    float bound = (1.0 - alpha * alpha) * reach / (reach + alpha * alpha * seen.z * seen.z);
    float spread = (bound * seen.z + length(seen * vec3(alpha, 0.0, 1.0))) / (FACET_TAU * float(PbrSampleCount));

    vec4 trueSum = vec4(0.0), roundSum = vec4(0.0);
    for (int index = 0; index < PbrSampleCount; ++index) {
        vec2 random = vec2((float(index) + 0.5) / float(PbrSampleCount), fract(0.618034 * float(index)));
        vec3 halfway = PbrSampleVisibleNormal(random, seen, alpha, bound), light = reflect(-seen, halfway);
        float nDotL = max(light.z, 1e-4), share = spread / PbrGgx(min(halfway.z, 1.0), alpha);
        vec4 radiance = vec4(PbrRadiance(frame * light, min(sqrt(0.7 * sqrt(share)), lobe.Roughness)), 1.0);
        float fresnel = PbrMax(PbrFresnel(lobe, dot(seen, halfway))) + 1e-6;
        trueSum += radiance * fresnel * nDotL * PbrSmith(lobe.NDotV, nDotL, alpha);
        roundSum += radiance * share * PbrRoundLobe(clamp(dot(axis, light), 1e-4, 1.0), alpha);
    }
    return PbrCorrect(trueSum, roundSum, PbrReflected(lobe, view), mix(1.0, 0.4 + 0.6 * alpha, min(4.0 * seen.x, 1.0)));
}

// The mean light in the sheen lobe, which favours the horizon and the view's own side.
vec3 PbrIntegrateSheen(PbrLayers layers) {
    vec3 normal = layers.Base.Normal;
    mat3 frame = PbrFrameAround(normal);
    vec4 trueSum = vec4(0.0), roundSum = vec4(0.0);
    for (int index = 0; index < PbrSampleCount; ++index) {
        float height = (float(index) + 0.5) / float(PbrSampleCount), angle = 2.399963 * float(index);
        vec3 light = frame * vec3(sqrt(1.0 - height * height) * vec2(cos(angle), sin(angle)), height);
        vec3 radiance = PbrSampleLevel(u_PbrEnvironment, PbrToOctahedron(PbrToEnvironment(light)), 4.0);
        vec4 arriving = height * vec4(u_Scene.EnvironmentScale * radiance, 1.0);
        float nDotH = dot(normal, PbrNormalize(light + layers.View));
        trueSum += arriving * (PbrSheen(layers.Base.NDotV, height, nDotH, max(layers.SheenRoughness, 0.4)) + 1e-9);
        roundSum += arriving;
    }
    return PbrCorrect(trueSum, roundSum, PbrIrradiance(normal), 1.0);
}
#else
#define PbrIntegrate PbrReflected
#endif

// How much of a lobe's light gets past what hides `visible` of the hemisphere: a narrow lobe that is seen head on
// points away from the occluders.
float PbrLobeVisibility(PbrLobe lobe, float visible) {
    float narrowness = (1.0 - lobe.Roughness) * (1.0 - lobe.Roughness);
    return mix(visible, min(visible * (1.0 + lobe.NDotV), 1.0), narrowness);
}
#endif

#ifdef PBR_OCCLUSION
uniform sampler2D u_PbrOcclusion;

// From the half-size picture, preferring the texels at this fragment's depth.
float PbrVisibility(float depth) {
    vec2 size = vec2(textureSize(u_PbrOcclusion, 0));
    vec2 place = (gl_FragCoord.xy - u_Scene.ViewportOrigin) * u_Scene.PixelSize * size - 0.5, corner = floor(place);
    vec3 sum = vec3(0.0, 1e-30, 0.0);
    for (int index = 0; index < 4; ++index) {
        vec2 texel = corner + vec2(index & 1, index >> 1), nearness = 1.001 - abs(place - texel);
        vec4 occlusion = texelFetch(u_PbrOcclusion, ivec2(clamp(texel, vec2(0.0), size - 1.0)), 0);
        float apart = (occlusion.z - depth) / occlusion.w;
        sum += vec3(occlusion.xy, 1.0) * nearness.x * nearness.y / (1.0 + apart * apart);
    }
    // A surface that is not in that picture takes nothing from those behind it.
    return 1.0 - sum.x / sum.y * min(20.0 * sum.z, 1.0);
}
#endif

#ifdef PBR_TRANSMISSION
uniform sampler2D u_PbrBehind;

// A thin sheet does not shift what is behind it, and its roughness blurs that.
vec3 PbrBehind(vec3 view, float roughness) {
    float level = log2(1.0 + 0.5 * roughness * roughness * u_Scene.FocalPixels);
    vec4 behind = textureLod(u_PbrBehind, (gl_FragCoord.xy - u_Scene.ViewportOrigin) * u_Scene.PixelSize, level);
    behind += (1.0 - behind.a) * u_Scene.Backdrop;
#ifdef PBR_ENVIRONMENT
    behind.rgb += (1.0 - behind.a) * PbrRadiance(-view, roughness);
#endif
    return max(behind.rgb, 0.0);
}
#endif

vec3 PbrAmbientLight(PbrLayers layers, float bakedVisibility, vec3 meshNormal, float depth) {
    vec3 radiance = vec3(0.0);
#ifdef PBR_ENVIRONMENT
    vec3 irradiance = PbrIrradiance(layers.Base.Normal), reflected = PbrIntegrate(layers.Base, layers.View);
    vec3 specular = layers.Base.Albedo * layers.Base.Gain, neighbours = vec3(0.0);
    float visible = bakedVisibility;
#ifdef PBR_OCCLUSION
    // A map and the screen see many of the same occluders.
    visible = min(visible, PbrVisibility(depth));
#endif
    float aboveSurface = 1.0;
#ifdef PBR_PRECISE_REFLECTIONS
    // The second bounce between microfacets keeps the lobe's shape (Turquin 2019), and later ones lose it.
    vec3 onwards = 1.0 - 1.0 / max(layers.Base.Gain, 1.0);
    reflected = mix(reflected, irradiance, onwards * onwards);
    // A normal map turns part of the diffuse lobe under the surface.
    aboveSurface = 0.5 + 0.5 * dot(layers.Base.Normal, meshNormal);
#endif
#if defined(PBR_OCCLUSION) || defined(PBR_OCCLUSION_MAP) || defined(PBR_PRECISE_REFLECTIONS) || \
    defined(PBR_SURFACE_FUNCTION)
    // What hides the environment is taken to be like this surface, and so gives light back: a geometric series.
    visible = clamp(visible, 1e-3, 1.0);
    vec3 albedo = layers.UnderSheen * (layers.Diffuse + specular);
#ifdef PBR_SHEEN
    albedo += layers.Sheen * layers.SheenAlbedo;
#endif
    vec3 bounced = visible / (1.0 - albedo * (1.0 - visible));
    // Those surfaces face this one from all round, so they are lit like neither of its sides alone. As that is a guess,
    // they never give more than they hide.
    neighbours = min(albedo * bounced * 0.5 * (irradiance + PbrIrradiance(-layers.Base.Normal)), irradiance);
    irradiance = mix(neighbours, irradiance, visible * aboveSurface);
    reflected = mix(neighbours, reflected, PbrLobeVisibility(layers.Base, visible));
#endif
    radiance = specular * reflected + layers.Diffuse * irradiance;
#endif

#ifdef PBR_TRANSMISSION
    radiance += layers.Transmitted * PbrBehind(layers.View, layers.TransmissionRoughness);
#endif
    radiance *= layers.UnderSheen;
#if defined(PBR_PRECISE_REFLECTIONS) && defined(PBR_SHEEN)
    radiance += layers.Sheen * layers.SheenAlbedo * mix(neighbours, PbrIntegrateSheen(layers), visible);
#elif defined(PBR_ENVIRONMENT) && defined(PBR_SHEEN)
    radiance += layers.Sheen * layers.SheenAlbedo * irradiance;
#endif
    radiance *= layers.UnderCoat;
#if defined(PBR_ENVIRONMENT) && defined(PBR_CLEARCOAT)
    float coatVisibility = PbrLobeVisibility(layers.Coat, visible);
    radiance += (1.0 - layers.UnderCoat) * mix(neighbours, PbrReflected(layers.Coat, layers.View), coatVisibility);
#endif
    return radiance;
}
