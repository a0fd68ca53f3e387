#pragma once

// TEXTURE, and Godot 3's SCREEN_TEXTURE. They are values of a type of their own, so that a host may keep TEXTURE in an
// atlas and Godot 3's screen may start at the bottom. Every look-up is made from three functions of the host's.

#include <facet/godot/common.glsl>

vec4 FacetItemSample(vec2 texCoord);
vec4 FacetItemSampleLod(vec2 texCoord, float lod);
ivec2 FacetItemSize();

#define FacetImage facet_asImage_sampler2D
struct FacetImage { bool IsScreen; };
const FacetImage TEXTURE = FacetImage(false);

#ifdef FACET_GODOT_USES_SCREEN_TEXTURE
uniform sampler2D facet_asHost_SCREEN_TEXTURE;
const FacetImage SCREEN_TEXTURE = FacetImage(true);
#define FACET_EITHER(ofScreen, ofItem) (image.IsScreen ? ofScreen : ofItem)
#else
#define FACET_EITHER(ofScreen, ofItem) ofItem
#endif

vec4 facet_asGodot_texture(FacetImage image, vec2 uv) {
    return FACET_EITHER(texture(facet_asHost_SCREEN_TEXTURE, uv), FacetItemSample(FacetFlip(uv)));
}

vec4 facet_asGodot_textureLod(FacetImage image, vec2 uv, float lod) {
    return FACET_EITHER(textureLod(facet_asHost_SCREEN_TEXTURE, uv, lod), FacetItemSampleLod(FacetFlip(uv), lod));
}

ivec2 facet_asGodot_textureSize(FacetImage image, int level) {
    return max(FACET_EITHER(textureSize(facet_asHost_SCREEN_TEXTURE, 0), FacetItemSize()) >> level, 1);
}

// Those of a whole chain, since a host need not say how many it has.
int facet_asGodot_textureQueryLevels(FacetImage image) {
    ivec2 size = facet_asGodot_textureSize(image, 0);
    return findMSB(max(size.x, size.y)) + 1;
}

vec4 facet_asGodot_texelFetch(FacetImage image, ivec2 at, int level) {
    return facet_asGodot_textureLod(image, (vec2(at) + 0.5) / vec2(facet_asGodot_textureSize(image, level)), level);
}

float FacetLevel(FacetImage image, vec2 dx, vec2 dy) {
    vec2 size = vec2(facet_asGodot_textureSize(image, 0));
    return log2(max(max(length(dx * size), length(dy * size)), 1e-9));
}

vec4 facet_asGodot_textureGrad(FacetImage image, vec2 uv, vec2 dx, vec2 dy) {
    return facet_asGodot_textureLod(image, uv, FacetLevel(image, dx, dy));
}

#ifdef FACET_GODOT_FRAGMENT
vec4 facet_asGodot_texture(FacetImage image, vec2 uv, float bias) {
    return facet_asGodot_textureLod(image, uv, FacetLevel(image, dFdx(uv), dFdy(uv)) + bias);
}

vec2 facet_asGodot_textureQueryLod(FacetImage image, vec2 uv) {
    float level = FacetLevel(image, dFdx(uv), dFdy(uv));
    return vec2(clamp(level, 0.0, float(facet_asGodot_textureQueryLevels(image) - 1)), level);
}
#endif

#ifdef FACET_GODOT_USES_textureGather
vec4 facet_asGodot_textureGather(FacetImage image, vec2 uv, int component) {
    ivec2 first = ivec2(floor(uv * vec2(facet_asGodot_textureSize(image, 0)) - 0.5));
    return vec4(facet_asGodot_texelFetch(image, first + ivec2(0, 1), 0)[component],
                facet_asGodot_texelFetch(image, first + 1, 0)[component],
                facet_asGodot_texelFetch(image, first + ivec2(1, 0), 0)[component],
                facet_asGodot_texelFetch(image, first, 0)[component]);
}

vec4 facet_asGodot_textureGather(FacetImage image, vec2 uv) { return facet_asGodot_textureGather(image, uv, 0); }
#endif

#ifdef FACET_PROJ
#define FACET_IMAGE_PROJ(Point, uv) \
    vec4 facet_asGodot_textureProj(FacetImage image, Point point) { return facet_asGodot_texture(image, uv); } \
    FACET_IF_FRAGMENT(vec4 facet_asGodot_textureProj(FacetImage image, Point point, float bias) { \
        return facet_asGodot_texture(image, uv, bias); \
    }) \
    vec4 facet_asGodot_textureProjLod(FacetImage image, Point point, float lod) { \
        return facet_asGodot_textureLod(image, uv, lod); \
    } \
    vec4 facet_asGodot_textureProjGrad(FacetImage image, Point point, vec2 dx, vec2 dy) { \
        return facet_asGodot_textureGrad(image, uv, dx, dy); \
    }
FACET_IMAGE_PROJ(vec3, point.xy / point.z)
FACET_IMAGE_PROJ(vec4, point.xy / point.w)
#endif
