// The host of a Godot canvas_item shader that is a Renderer2D material: see <facet/godot/mesh_host.glsl>. As in Godot,
// TEXTURE is the sprite's whole texture, and UV runs over its region.

#include <facet/godot/canvas.glsl>

uniform sampler2D facet_asHost_TEXTURE;
uniform bool facet_Straightens;

ivec2 FacetItemSize() { return textureSize(facet_asHost_TEXTURE, 0); }

vec4 FacetStraighten(vec4 color) {
    return facet_Straightens && color.a > 0.0 ? vec4(color.rgb / color.a, color.a) : color;
}

#ifdef FACET_GODOT_VERTEX

#include <facet/sprites/vertex.glsl>

uniform mat4 facet_ViewProjection;
flat out vec4 v_SpriteRegion;

vec4 FacetItemSampleLod(vec2 texCoord, float lod) {
    return FacetStraighten(textureLod(facet_asHost_TEXTURE, texCoord, lod));
}
vec4 FacetItemSample(vec2 texCoord) { return FacetItemSampleLod(texCoord, 0.0); }

void main() {
    v_SpriteRegion = a_SpriteRegion;
    gl_Position = FacetRunVertex(vec3(FacetSpritePosition(), 0.0), FacetSpriteTexCoord(), a_SpriteColor,
                                 FacetSpriteToWorld(), facet_ViewProjection);
}

#else

flat in vec4 v_SpriteRegion;
out vec4 o_Color;

// Keeps the filter off a frame's neighbours. A shader that looks outside the frame on purpose still sees them.
vec2 FacetKeepInside(vec2 texCoord) {
    vec2 halfTexel = 0.5 / vec2(FacetItemSize());
    bool isInside = clamp(texCoord, v_SpriteRegion.xy, v_SpriteRegion.zw) == texCoord;
    return isInside ? min(max(texCoord, v_SpriteRegion.xy + halfTexel), v_SpriteRegion.zw - halfTexel) : texCoord;
}

vec4 FacetItemSampleLod(vec2 texCoord, float lod) {
    return FacetStraighten(textureLod(facet_asHost_TEXTURE, FacetKeepInside(texCoord), lod));
}
vec4 FacetItemSample(vec2 texCoord) {
    vec2 inside = FacetKeepInside(texCoord);
    return FacetStraighten(textureGrad(facet_asHost_TEXTURE, inside, dFdx(texCoord), dFdy(texCoord)));
}

void main() {
    REGION_RECT = vec4(v_SpriteRegion.x, 1.0 - v_SpriteRegion.w, v_SpriteRegion.zw - v_SpriteRegion.xy);
    o_Color = FacetRunFragment();
}

#endif
