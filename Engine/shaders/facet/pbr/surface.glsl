#pragma once

// From a material's factors and maps to the surface at a fragment, as glTF 2.0 defines it. Each PBR_..._MAP that the
// material has is defined as the expression that samples it.

#include <facet/pbr/scene.glsl>

#define PBR_VARYING in
#include <facet/pbr/varyings.glsl>

uniform PbrMaterial {
    vec4 BaseColor;
    vec3 Emissive;
    float Metallic;
    vec3 SpecularColor;
    float Roughness;
    vec3 SheenColor;
    float SheenRoughness;
    float NormalScale, OcclusionStrength, Ior, Specular;
    float Clearcoat, ClearcoatRoughness, ClearcoatNormalScale, Transmission;
    float AlphaCutoff;
    bool IsMirrored;
} u_Material;

struct Surface {
    vec3 Position;
    vec3 View;
    vec2 TexCoord;
    vec4 Custom;

    vec4 BaseColor;
    float Metallic, Roughness;
    vec3 Normal;
    vec3 Emissive;
    float Occlusion;
    float Ior, Specular;
    vec3 SpecularColor;
    float Clearcoat, ClearcoatRoughness;
    vec3 ClearcoatNormal;
    vec3 SheenColor;
    float SheenRoughness;
    float Transmission;
};

vec2 PbrTexCoord() {
#ifdef PBR_TEXCOORDS
    return v_PbrTexCoord;
#else
    return vec2(0.0);
#endif
}

float PbrSide() {
#ifdef PBR_DOUBLE_SIDED
    return gl_FrontFacing != u_Material.IsMirrored ? 1.0 : -1.0;
#else
    return 1.0;
#endif
}

// Of the front face.
vec3 PbrMeshNormal(vec3 view) {
#ifdef PBR_NORMALS
    return PbrNormalize(v_PbrNormal);
#else
    vec3 normal = PbrNormalize(cross(PbrNormalize(dFdx(v_PbrPosition)), PbrNormalize(dFdy(v_PbrPosition))));
    return PbrSide() * (dot(normal, view) < 0.0 ? -normal : normal);
#endif
}

vec3 PbrBend(vec3 normal, vec3 texel, float scale, vec2 texCoord) {
#ifdef PBR_TANGENTS
    vec3 tangent = PbrNormalize(v_PbrTangent.xyz);
    vec3 bitangent = cross(normal, tangent) * (v_PbrTangent.w < 0.0 ? -1.0 : 1.0);
#else
    vec2 right = dFdx(texCoord), up = dFdy(texCoord);
    vec3 alongU = up.y * dFdx(v_PbrPosition) - right.y * dFdy(v_PbrPosition);
    vec3 alongV = right.x * dFdy(v_PbrPosition) - up.x * dFdx(v_PbrPosition);
    float winding = sign(right.x * up.y - up.x * right.y);
    vec3 tangent = winding * PbrNormalize(alongU - normal * dot(normal, alongU));
    vec3 bitangent = cross(normal, tangent);
    bitangent *= winding * sign(dot(bitangent, alongV));
#endif
    vec3 bent = 2.0 * texel - 1.0;
    return PbrNormalize(scale * (bent.x * tangent + bent.y * bitangent) + bent.z * normal);
}

void PbrApplyMaps(inout Surface surface) {
#ifdef PBR_BASE_COLOR_MAP
    surface.BaseColor *= PBR_BASE_COLOR_MAP;
#endif
#ifdef PBR_METALLIC_MAP
    surface.Metallic *= PBR_METALLIC_MAP.b;
#endif
#ifdef PBR_ROUGHNESS_MAP
    surface.Roughness *= PBR_ROUGHNESS_MAP.g;
#endif
#ifdef PBR_NORMAL_MAP
    surface.Normal = PbrBend(surface.Normal, PBR_NORMAL_MAP.xyz, u_Material.NormalScale, PBR_NORMAL_TEXCOORD);
#endif
#ifdef PBR_OCCLUSION_MAP
    surface.Occlusion = mix(1.0, PBR_OCCLUSION_MAP.r, u_Material.OcclusionStrength);
#endif
#ifdef PBR_EMISSIVE_MAP
    surface.Emissive *= PBR_EMISSIVE_MAP.rgb;
#endif
#ifdef PBR_SPECULAR_MAP
    surface.Specular *= PBR_SPECULAR_MAP.a;
#endif
#ifdef PBR_SPECULAR_COLOR_MAP
    surface.SpecularColor *= PBR_SPECULAR_COLOR_MAP.rgb;
#endif
#ifdef PBR_CLEARCOAT_MAP
    surface.Clearcoat *= PBR_CLEARCOAT_MAP.r;
#endif
#ifdef PBR_CLEARCOAT_ROUGHNESS_MAP
    surface.ClearcoatRoughness *= PBR_CLEARCOAT_ROUGHNESS_MAP.g;
#endif
#ifdef PBR_CLEARCOAT_NORMAL_MAP
    surface.ClearcoatNormal = PbrBend(surface.ClearcoatNormal, PBR_CLEARCOAT_NORMAL_MAP.xyz,
                                      u_Material.ClearcoatNormalScale, PBR_CLEARCOAT_NORMAL_TEXCOORD);
#endif
#ifdef PBR_SHEEN_COLOR_MAP
    surface.SheenColor *= PBR_SHEEN_COLOR_MAP.rgb;
#endif
#ifdef PBR_SHEEN_ROUGHNESS_MAP
    surface.SheenRoughness *= PBR_SHEEN_ROUGHNESS_MAP.a;
#endif
#ifdef PBR_TRANSMISSION_MAP
    surface.Transmission *= PBR_TRANSMISSION_MAP.r;
#endif
}

// `meshNormal` is the normal before any map, on the side that is seen.
Surface PbrReadSurface(out vec3 meshNormal) {
    vec3 view = PbrNormalize(u_Scene.Eye.xyz - u_Scene.Eye.w * v_PbrPosition);
    vec3 normal = PbrMeshNormal(view);
    Surface surface = Surface(v_PbrPosition, view, PbrTexCoord(), vec4(0.0), u_Material.BaseColor, u_Material.Metallic,
                              u_Material.Roughness, normal, u_Material.Emissive, 1.0, u_Material.Ior,
                              u_Material.Specular, u_Material.SpecularColor, u_Material.Clearcoat,
                              u_Material.ClearcoatRoughness, normal, u_Material.SheenColor, u_Material.SheenRoughness,
                              u_Material.Transmission);
#ifdef PBR_COLORED
    surface.BaseColor *= v_PbrColor;
#endif
#ifdef PBR_VERTEX_FUNCTION
    surface.Custom = v_PbrCustom;
#endif
    PbrApplyMaps(surface);
    surface.Normal *= PbrSide();
    surface.ClearcoatNormal *= PbrSide();
    meshNormal = PbrSide() * normal;
    return surface;
}
