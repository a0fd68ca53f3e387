#pragma once

// What every Godot shader may use. The compiler renames the calls of the functions below, and defines
// FACET_GODOT_USES_X for each such function and built-in variable X that a stage mentions.

const float PI = 3.14159265358979;
const float TAU = 6.28318530717959;
const float E = 2.71828182845905;

uniform float facet_Time;
#ifdef FACET_GODOT_USES_TIME
float TIME = facet_Time;
#endif

// Godot's rows run from the top, and ours from the bottom. A coordinate on the line between two rows must still pick
// the lower one, as palettes and pixelation expect, so this stays a few floats short of a mirror.
vec2 FacetFlip(vec2 uv) { return vec2(uv.x, 0.99999976 - uv.y); }
vec3 FacetFlip(vec3 uvw) { return vec3(FacetFlip(uvw.xy), uvw.z); }
vec2 FacetFlipStep(vec2 change) { return vec2(change.x, -change.y); }
vec3 FacetFlipStep(vec3 change) { return vec3(change.x, -change.y, change.z); }
vec2 FacetProject(vec3 point) { return FacetFlip(point.xy / point.z); }
vec2 FacetProject(vec4 point) { return FacetFlip(point.xy / point.w); }

// Each applies a macro to the samplers of floats, ints and uints of one shape.
#define FACET_EACH_KIND(DEFINE, Shape, Point, Size) \
    DEFINE(vec4, Shape, Point, Size) DEFINE(ivec4, i##Shape, Point, Size) DEFINE(uvec4, u##Shape, Point, Size)
#define FACET_EACH_2D(DEFINE) FACET_EACH_KIND(DEFINE, sampler2D, vec2, ivec2)
#define FACET_EACH_ARRAY(DEFINE) FACET_EACH_KIND(DEFINE, sampler2DArray, vec3, ivec3)
#define FACET_EACH_3D(DEFINE) FACET_EACH_KIND(DEFINE, sampler3D, vec3, ivec3)
#define FACET_EACH_SAMPLER(DEFINE) FACET_EACH_2D(DEFINE) FACET_EACH_ARRAY(DEFINE) FACET_EACH_3D(DEFINE)

#ifdef FACET_GODOT_FRAGMENT
#define FACET_IF_FRAGMENT(code) code
#else
#define FACET_IF_FRAGMENT(code)
#endif

#ifdef FACET_GODOT_USES_texture
#define FACET_TEXTURE(Texel, Sampler, Point, Size) \
    Texel facet_asGodot_texture(Sampler image, Point at) { return texture(image, FacetFlip(at)); } \
    FACET_IF_FRAGMENT(Texel facet_asGodot_texture(Sampler image, Point at, float bias) { \
        return texture(image, FacetFlip(at), bias); \
    })
FACET_EACH_SAMPLER(FACET_TEXTURE)
vec4 facet_asGodot_texture(samplerCube image, vec3 at) { return texture(image, at); }
#ifdef FACET_GODOT_FRAGMENT
vec4 facet_asGodot_texture(samplerCube image, vec3 at, float bias) { return texture(image, at, bias); }
#endif
#endif

#ifdef FACET_GODOT_USES_textureLod
#define FACET_LOD(Texel, Sampler, Point, Size) \
    Texel facet_asGodot_textureLod(Sampler image, Point at, float lod) { return textureLod(image, FacetFlip(at), lod); }
FACET_EACH_SAMPLER(FACET_LOD)
vec4 facet_asGodot_textureLod(samplerCube image, vec3 at, float lod) { return textureLod(image, at, lod); }
#endif

#ifdef FACET_GODOT_USES_textureGrad
#define FACET_GRAD(Texel, Sampler, Point, Step) \
    Texel facet_asGodot_textureGrad(Sampler image, Point at, Step dx, Step dy) { \
        return textureGrad(image, FacetFlip(at), FacetFlipStep(dx), FacetFlipStep(dy)); \
    }
FACET_EACH_KIND(FACET_GRAD, sampler2D, vec2, vec2)
FACET_EACH_KIND(FACET_GRAD, sampler2DArray, vec3, vec2)
FACET_EACH_KIND(FACET_GRAD, sampler3D, vec3, vec3)
vec4 facet_asGodot_textureGrad(samplerCube image, vec3 at, vec3 dx, vec3 dy) { return textureGrad(image, at, dx, dy); }
#endif

#if defined(FACET_GODOT_USES_textureProj) || defined(FACET_GODOT_USES_textureProjLod) || \
    defined(FACET_GODOT_USES_textureProjGrad)
#define FACET_PROJ(Texel, Sampler, Point, Step, at) \
    Texel facet_asGodot_textureProj(Sampler image, Point point) { return texture(image, at); } \
    FACET_IF_FRAGMENT(Texel facet_asGodot_textureProj(Sampler image, Point point, float bias) { \
        return texture(image, at, bias); \
    }) \
    Texel facet_asGodot_textureProjLod(Sampler image, Point point, float lod) { return textureLod(image, at, lod); } \
    Texel facet_asGodot_textureProjGrad(Sampler image, Point point, Step dx, Step dy) { \
        return textureGrad(image, at, FacetFlipStep(dx), FacetFlipStep(dy)); \
    }
#define FACET_PROJ_2D(Texel, Sampler, Point, Size) \
    FACET_PROJ(Texel, Sampler, vec3, vec2, FacetProject(point)) \
    FACET_PROJ(Texel, Sampler, vec4, vec2, FacetProject(point))
#define FACET_PROJ_3D(Texel, Sampler, Point, Size) \
    FACET_PROJ(Texel, Sampler, vec4, vec3, FacetFlip(point.xyz / point.w))
FACET_EACH_2D(FACET_PROJ_2D)
FACET_EACH_3D(FACET_PROJ_3D)
#endif

#ifdef FACET_GODOT_USES_texelFetch
#define FACET_FETCH(Texel, Sampler, Point, Size) \
    Texel facet_asGodot_texelFetch(Sampler image, Size at, int level) { \
        at.y = textureSize(image, level).y - 1 - at.y; \
        return texelFetch(image, at, level); \
    }
FACET_EACH_SAMPLER(FACET_FETCH)
#endif

#ifdef FACET_GODOT_USES_textureGather
// GLSL wants the component as a constant. Turning the rows over reverses the order of the four texels.
#define FACET_GATHER_FROM(Texel, Sampler, Point, at, order) \
    Texel facet_asGodot_textureGather(Sampler image, Point point) { return textureGather(image, at).order; } \
    Texel facet_asGodot_textureGather(Sampler image, Point point, int component) { \
        return (component == 0   ? textureGather(image, at, 0) \
                : component == 1 ? textureGather(image, at, 1) \
                : component == 2 ? textureGather(image, at, 2) \
                                 : textureGather(image, at, 3)).order; \
    }
#define FACET_GATHER(Texel, Sampler, Point, Size) FACET_GATHER_FROM(Texel, Sampler, Point, FacetFlip(point), wzyx)
FACET_EACH_2D(FACET_GATHER)
FACET_EACH_ARRAY(FACET_GATHER)
FACET_GATHER_FROM(vec4, samplerCube, vec3, point, xyzw)
#endif

#if defined(FACET_GODOT_USES_textureSize) || defined(FACET_GODOT_USES_textureQueryLevels) || \
    defined(FACET_GODOT_USES_textureQueryLod)
#define FACET_QUERIES(Sampler, Point, Size) \
    Size facet_asGodot_textureSize(Sampler image, int level) { return textureSize(image, level); } \
    int facet_asGodot_textureQueryLevels(Sampler image) { return textureQueryLevels(image); } \
    FACET_IF_FRAGMENT(vec2 facet_asGodot_textureQueryLod(Sampler image, Point at) { \
        return textureQueryLod(image, at); \
    })
#define FACET_QUERY(Texel, Sampler, Point, Size) FACET_QUERIES(Sampler, Point, Size)
FACET_EACH_2D(FACET_QUERY)
FACET_EACH_KIND(FACET_QUERY, sampler2DArray, vec2, ivec3)
FACET_EACH_3D(FACET_QUERY)
FACET_QUERIES(samplerCube, vec3, ivec2)
#endif

#if defined(FACET_GODOT_FRAGMENT) && \
    (defined(FACET_GODOT_USES_dFdy) || defined(FACET_GODOT_USES_dFdyCoarse) || defined(FACET_GODOT_USES_dFdyFine))
#define FACET_DOWNWARDS(Value) \
    Value facet_asGodot_dFdy(Value value) { return FACET_GODOT_SCREEN_Y * dFdy(value); } \
    Value facet_asGodot_dFdyCoarse(Value value) { return FACET_GODOT_SCREEN_Y * dFdyCoarse(value); } \
    Value facet_asGodot_dFdyFine(Value value) { return FACET_GODOT_SCREEN_Y * dFdyFine(value); }
#ifdef FACET_GODOT_3
#define FACET_GODOT_SCREEN_Y 1.0
#else
#define FACET_GODOT_SCREEN_Y -1.0
#endif
FACET_DOWNWARDS(float) FACET_DOWNWARDS(vec2) FACET_DOWNWARDS(vec3) FACET_DOWNWARDS(vec4)
#endif
