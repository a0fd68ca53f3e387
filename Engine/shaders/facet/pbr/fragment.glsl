// The fragment stage of every mesh. ShaderLibrary.cpp defines what the mesh, the material and the scene use, and
// nothing else is compiled.

#include <facet/pbr/surface.glsl>

#ifdef PBR_SURFACE_FUNCTION
void ShadeSurface(inout Surface surface);
#endif

#ifndef PBR_DEPTH_ONLY
#include <facet/pbr/ambient.glsl>
#include <facet/pbr/lights.glsl>
#include <facet/pbr/tone.glsl>

out vec4 o_PbrColor;

vec3 PbrShade(Surface surface, vec3 meshNormal) {
#if defined(PBR_UNLIT) && defined(PBR_BLEND)
    // Undoing the tone map would make a faint white veil opaque.
    return surface.BaseColor.rgb;
#elif defined(PBR_UNLIT)
    return PbrOutputUnlit(surface.BaseColor.rgb);
#elif defined(PBR_NO_SURFACE)
    return PbrOutput(surface.BaseColor.rgb + u_Scene.Exposure * surface.Emissive);
#else
    PbrLayers layers = PbrMakeLayers(surface, meshNormal);
    float depth = dot(u_Scene.DepthPlane, vec4(surface.Position, 1.0));
    return PbrOutput(PbrAmbientLight(layers, surface.Occlusion, meshNormal, depth) +
                     PbrDirectLight(layers, surface.Position, meshNormal, depth) +
                     u_Scene.Exposure * layers.UnderCoat * surface.Emissive);
#endif
}
#endif

void main() {
#if !defined(PBR_DEPTH_ONLY) || defined(PBR_MASK)
    vec3 meshNormal;
    Surface surface = PbrReadSurface(meshNormal);
#ifdef PBR_SURFACE_FUNCTION
    ShadeSurface(surface);
    surface.Normal = PbrNormalize(surface.Normal);
    surface.ClearcoatNormal = PbrNormalize(surface.ClearcoatNormal);
#endif
#endif

#ifndef PBR_DEPTH_ONLY
    o_PbrColor = vec4(PbrShade(surface, meshNormal), 1.0);
#ifdef PBR_BLEND
    o_PbrColor *= clamp(surface.BaseColor.a, 0.0, 1.0);
#endif
#endif

#ifdef PBR_MASK
    // Last, as derivatives are undefined after a neighbour has gone.
    if (surface.BaseColor.a < u_Material.AlphaCutoff)
        discard;
#endif
}
