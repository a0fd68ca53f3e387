#pragma once

// A surface as layers of lobes, and what they make of one light. Each layer passes on the light that it does not
// reflect, so the whole conserves energy.

#include <facet/pbr/atlas.glsl>
#include <facet/pbr/brdf.glsl>
#include <facet/pbr/surface.glsl>

uniform sampler2D u_PbrAlbedos;

struct PbrLobe {
    vec3 Normal;
    float NDotV, Roughness;
    vec3 F0;
    float F90, Metallic;
    vec3 Albedo; // Of the first bounce between microfacets.
    vec3 Gain;   // Adds the later bounces.
};

struct PbrLayers {
    vec3 View;
    PbrLobe Base, Coat;
    vec3 Diffuse, Transmitted, Sheen;
    float SheenRoughness, SheenAlbedo, TransmissionRoughness;
    float CoatWeight, UnderCoat, UnderSheen;
};

// See albedo_table.glsl.
vec4 PbrAlbedos(float nDotV, float roughness) {
    return texture(u_PbrAlbedos, (0.5 + vec2(sqrt(nDotV), roughness) * (PbrTableSize - 1.0)) / PbrTableSize);
}

// glTF takes Schlick's curve for everything. Precise reflections keep it for metals alone.
float PbrChooseWeight(float schlick, float dielectric, float metallic) {
#ifdef PBR_PRECISE_REFLECTIONS
    return mix(dielectric, schlick, metallic);
#else
    return schlick;
#endif
}

vec3 PbrFresnel(PbrLobe lobe, float cosine) {
    float weight = PbrChooseWeight(PbrSchlickWeight(cosine), PbrDielectricWeight(cosine), lobe.Metallic);
    return mix(lobe.F0, vec3(lobe.F90), weight);
}

// The light that single scattering loses bounces on, tinted by the mean Fresnel term each time (Fdez-Aguera 2019).
PbrLobe PbrMakeLobe(vec3 normal, float nDotV, float roughness, vec3 f0, float f90, float metallic, vec4 albedos) {
    float grazing = PbrChooseWeight(albedos.y, albedos.z, metallic);
    vec3 meanFresnel = f0 + (f90 - f0) / 21.0;
    return PbrLobe(normal, nDotV, roughness, f0, f90, metallic, f0 * (albedos.x - grazing) + f90 * grazing,
                   1.0 / (1.0 - meanFresnel * (1.0 - albedos.x)));
}

// Where the normal turns within a pixel, the pixel sees a wider lobe (Tokuyoshi and Kaplanyan 2019).
float PbrFilterRoughness(float roughness, vec3 normal) {
    roughness = clamp(roughness, 0.0, 1.0);
#ifdef PBR_ANTI_ALIASING
    vec3 right = dFdx(normal), up = dFdy(normal);
    float alpha = roughness * roughness, variance = (dot(right, right) + dot(up, up)) / 12.0;
    roughness = sqrt(sqrt(min(alpha * alpha + min(variance, 0.18), 1.0)));
#endif
    return roughness;
}

float PbrFacing(vec3 normal, vec3 view) {
    return clamp(dot(normal, view), 1e-4, 1.0);
}

PbrLayers PbrMakeLayers(Surface surface, vec3 meshNormal) {
    PbrLayers layers;
    layers.View = surface.View;
    vec3 color = clamp(surface.BaseColor.rgb, 0.0, 1.0);
    float metallic = clamp(surface.Metallic, 0.0, 1.0), nDotV = PbrFacing(surface.Normal, surface.View);
    float roughness = PbrFilterRoughness(surface.Roughness, meshNormal);
    vec4 albedos = PbrAlbedos(nDotV, roughness);

#ifdef PBR_SPECULAR
    float amplitude = (surface.Ior - 1.0) / (surface.Ior + 1.0), f90 = clamp(surface.Specular, 0.0, 1.0);
    vec3 f0 = f90 * min(amplitude * amplitude * surface.SpecularColor, 1.0);
#else
    const float f90 = 1.0;
    const vec3 f0 = vec3(0.04);
#endif
    PbrLobe dielectric = PbrMakeLobe(surface.Normal, nDotV, roughness, f0, f90, 0.0, albedos);
    layers.Base = PbrMakeLobe(surface.Normal, nDotV, roughness, mix(f0, color, metallic), mix(f90, 1.0, metallic),
                              metallic, albedos);
    // A part metal is a mixture of two surfaces, whose later bounces are not those of their mean.
    PbrLobe metal = PbrMakeLobe(surface.Normal, nDotV, roughness, color, 1.0, 1.0, albedos);
    vec3 reflected = dielectric.Albedo * dielectric.Gain;
    layers.Base.Gain = mix(reflected, metal.Albedo * metal.Gain, metallic) / max(layers.Base.Albedo, 1e-6);
    layers.Diffuse = color * (1.0 - metallic) * (1.0 - PbrMax(reflected));
    layers.UnderCoat = layers.UnderSheen = 1.0;

#ifdef PBR_TRANSMISSION
    layers.Transmitted = layers.Diffuse * clamp(surface.Transmission, 0.0, 1.0);
    layers.Diffuse -= layers.Transmitted;
    // A sheet with the index of air bends nothing, however rough it is.
    layers.TransmissionRoughness = roughness * sqrt(clamp(2.0 * surface.Ior - 2.0, 0.0, 1.0));
#endif
#ifdef PBR_SHEEN
    layers.Sheen = clamp(surface.SheenColor, 0.0, 1.0);
    layers.SheenRoughness = clamp(surface.SheenRoughness, 0.0, 1.0);
    layers.SheenAlbedo = PbrAlbedos(nDotV, layers.SheenRoughness).w;
    layers.UnderSheen = 1.0 - PbrMax(layers.Sheen) * layers.SheenAlbedo;
#endif
#ifdef PBR_CLEARCOAT
    float coatFacing = PbrFacing(surface.ClearcoatNormal, surface.View);
    float coatRoughness = PbrFilterRoughness(surface.ClearcoatRoughness, meshNormal);
    layers.Coat = PbrMakeLobe(surface.ClearcoatNormal, coatFacing, coatRoughness, vec3(0.04), 1.0, 0.0,
                              PbrAlbedos(coatFacing, coatRoughness));
    layers.CoatWeight = clamp(surface.Clearcoat, 0.0, 1.0);
    layers.UnderCoat = 1.0 - layers.CoatWeight * layers.Coat.Albedo.r * layers.Coat.Gain.r;
#endif
    return layers;
}

// The GGX lobe without its Fresnel term, times the light's cosine. A point of light would be lost in a perfect mirror.
float PbrHighlight(vec3 normal, float nDotV, float roughness, vec3 toLight, vec3 halfway) {
    float alpha = max(roughness * roughness, 0.002), nDotL = clamp(dot(normal, toLight), 0.0, 1.0);
    return PbrGgx(clamp(dot(normal, halfway), 0.0, 1.0), alpha) * PbrSmith(nDotV, nDotL, alpha) * nDotL;
}

vec3 PbrReflect(PbrLobe lobe, vec3 toLight, vec3 halfway) {
    vec3 fresnel = PbrFresnel(lobe, dot(toLight, halfway));
    return fresnel * lobe.Gain * PbrHighlight(lobe.Normal, lobe.NDotV, lobe.Roughness, toLight, halfway);
}

// The radiance towards the camera, for one lux from that direction.
vec3 PbrRespond(PbrLayers layers, vec3 toLight) {
    vec3 normal = layers.Base.Normal, halfway = PbrNormalize(layers.View + toLight);
    float nDotL = clamp(dot(normal, toLight), 0.0, 1.0);
    vec3 radiance = layers.Diffuse * (nDotL / FACET_PI) + PbrReflect(layers.Base, toLight, halfway);
#ifdef PBR_TRANSMISSION
    vec3 mirrored = reflect(toLight, normal);
    radiance += layers.Transmitted * PbrHighlight(normal, layers.Base.NDotV, layers.TransmissionRoughness, mirrored,
                                                  PbrNormalize(layers.View + mirrored));
#endif
#ifdef PBR_SHEEN
    radiance = layers.UnderSheen * radiance +
               layers.Sheen * nDotL * PbrSheen(layers.Base.NDotV, nDotL, dot(normal, halfway), layers.SheenRoughness);
#endif
#ifdef PBR_CLEARCOAT
    radiance = layers.UnderCoat * radiance + layers.CoatWeight * PbrReflect(layers.Coat, toLight, halfway);
#endif
    return radiance;
}
