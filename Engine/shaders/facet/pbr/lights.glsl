#pragma once

// The sun, and the lights that are listed for a fragment's cluster. LightClusters.cpp writes the lists.

#include <facet/pbr/lobes.glsl>
#if defined(PBR_SUN_SHADOWS) || defined(PBR_SPOT_SHADOWS)
#include <facet/pbr/shadows.glsl>
#endif

// The place of the light that an entry of a list names.
int PbrListed(int entry) {
    return int(PbrFetch(u_PbrData, entry >> 2)[entry & 3]);
}

// What arrives from a light, with the range and cone of KHR_lights_punctual. A directional light has no range.
vec3 PbrArriving(int light, vec3 position, out vec3 toLight) {
    vec4 source = PbrFetch(u_PbrData, light), color = PbrFetch(u_PbrData, light + 1);
    vec3 offset = source.w > 0.0 ? source.xyz - position : source.xyz;
    float squared = max(dot(offset, offset), 1e-12), overDistance = inversesqrt(squared), reached = squared * source.w;
    toLight = offset * overDistance;
    float share = max(1.0 - reached * reached, 0.0) * overDistance * overDistance;
#ifdef PBR_SPOTS
    vec4 cone = PbrFetch(u_PbrData, light + 2);
    float inside = clamp(dot(cone.xyz, toLight) + cone.w, 0.0, 1.0);
    share *= inside * inside;
#endif
    return share * color.rgb;
}

vec3 PbrDirectLight(PbrLayers layers, vec3 position, vec3 meshNormal, float depth) {
    vec3 radiance = vec3(0.0);
#ifdef PBR_SUN
    radiance = u_Scene.SunColor * PbrRespond(layers, u_Scene.ToSun);
#ifdef PBR_SUN_SHADOWS
    radiance *= PbrSunShadow(position, meshNormal, depth);
#endif
#endif

#ifdef PBR_LIGHTS
    vec3 cell = vec3((gl_FragCoord.xy - u_Scene.ViewportOrigin) * u_Scene.ClustersPerPixel,
                     sqrt(max(u_Scene.SliceMapping.x * depth + u_Scene.SliceMapping.y, 0.0)));
    // A GPU also shades the pixels just outside a viewport, for derivatives, and they must not loop over a stray list.
    cell = clamp(floor(cell), vec3(0.0), u_Scene.LastCluster);
    float cluster = (cell.z * (u_Scene.LastCluster.y + 1.0) + cell.y) * (u_Scene.LastCluster.x + 1.0) + cell.x;
    // Where its lights start, where those with shadows start, and where they end.
    ivec3 list = ivec3(PbrFetch(u_PbrData, u_Scene.FirstCluster + int(cluster)).xyz);

    // The tests come last in these loops: a software rasteriser runs a whole turn before it acts on a failed one.
    vec3 toLight;
    int entry = list.x;
    if (entry < list.y) {
        do {
            vec3 arriving = PbrArriving(PbrListed(entry), position, toLight);
            radiance += arriving * PbrRespond(layers, toLight);
        } while (++entry < list.y);
    }
#ifdef PBR_SPOT_SHADOWS
    if (entry < list.z) {
        do {
            int light = PbrListed(entry);
            vec3 arriving = PbrArriving(light, position, toLight);
            radiance += arriving * PbrSpotShadow(light + 3, position, meshNormal, toLight) * PbrRespond(layers, toLight);
        } while (++entry < list.z);
    }
#endif
#endif
    return radiance;
}
