// Rectangle and 1D samplers, over 2D textures. LegacySamplers.cpp makes their types 2D ones, and sends here the calls
// that pass them. A call with `facet_As2D(s)` goes to the real function.

vec2 facet_Scale(sampler2DRect s) { return 1.0 / vec2(textureSize(facet_As2D(s), 0)); }
vec2 facet_Scale(isampler2DRect s) { return 1.0 / vec2(textureSize(facet_As2D(s), 0)); }
vec2 facet_Scale(usampler2DRect s) { return 1.0 / vec2(textureSize(facet_As2D(s), 0)); }
vec3 facet_Scale(sampler2DRectShadow s) { return vec3(1.0 / vec2(textureSize(facet_As2D(s), 0)), 1); }

ivec2 textureSize(sampler2DRect s) { return textureSize(facet_As2D(s), 0); }
ivec2 textureSize(isampler2DRect s) { return textureSize(facet_As2D(s), 0); }
ivec2 textureSize(usampler2DRect s) { return textureSize(facet_As2D(s), 0); }
ivec2 textureSize(sampler2DRectShadow s) { return textureSize(facet_As2D(s), 0); }
vec4 texelFetch(sampler2DRect s, ivec2 p) { return texelFetch(facet_As2D(s), p, 0); }
ivec4 texelFetch(isampler2DRect s, ivec2 p) { return texelFetch(facet_As2D(s), p, 0); }
uvec4 texelFetch(usampler2DRect s, ivec2 p) { return texelFetch(facet_As2D(s), p, 0); }

// A rectangle texture has one level. Some drivers let a shader name it all the same, and files for Max rely on that.
ivec2 textureSize(sampler2DRect s, int lod) { return textureSize(s); }
vec4 texelFetch(sampler2DRect s, ivec2 p, int lod) { return texelFetch(s, p); }
vec4 texture(sampler2DRect s, vec2 p) { return textureLod(facet_As2D(s), p * facet_Scale(s), 0.0); }
ivec4 texture(isampler2DRect s, vec2 p) { return textureLod(facet_As2D(s), p * facet_Scale(s), 0.0); }
uvec4 texture(usampler2DRect s, vec2 p) { return textureLod(facet_As2D(s), p * facet_Scale(s), 0.0); }
float texture(sampler2DRectShadow s, vec3 p) { return textureLod(facet_As2D(s), p * facet_Scale(s), 0.0); }
vec4 textureProj(sampler2DRect s, vec3 p) { return texture(s, p.xy / p.z); }
vec4 textureProj(sampler2DRect s, vec4 p) { return texture(s, p.xy / p.w); }
float textureProj(sampler2DRectShadow s, vec4 p) { return texture(s, p.xyz / p.w); }
vec4 textureOffset(sampler2DRect s, vec2 p, ivec2 offset) { return texture(s, p + vec2(offset)); }
vec4 textureGrad(sampler2DRect s, vec2 p, vec2 x, vec2 y) { return texture(s, p); }
vec4 texelFetchOffset(sampler2DRect s, ivec2 p, ivec2 offset) { return texelFetch(s, p + offset); }
vec4 textureGather(sampler2DRect s, vec2 p) { return textureGather(facet_As2D(s), p * facet_Scale(s)); }
vec4 textureGather(sampler2DRect s, vec2 p, int channel) {
    p *= facet_Scale(s);
    return channel == 0 ? textureGather(facet_As2D(s), p, 0) : channel == 1 ? textureGather(facet_As2D(s), p, 1)
         : channel == 2 ? textureGather(facet_As2D(s), p, 2) : textureGather(facet_As2D(s), p, 3);
}

vec4 texture2DRect(sampler2DRect s, vec2 p) { return texture(s, p); }
vec4 texture2DRectProj(sampler2DRect s, vec3 p) { return textureProj(s, p); }
vec4 texture2DRectProj(sampler2DRect s, vec4 p) { return textureProj(s, p); }
vec4 texture2DRectOffset(sampler2DRect s, vec2 p, ivec2 offset) { return textureOffset(s, p, offset); }
vec4 texture2DRectGrad(sampler2DRect s, vec2 p, vec2 x, vec2 y) { return texture(s, p); }
vec4 texelFetch2DRect(sampler2DRect s, ivec2 p) { return texelFetch(s, p); }
ivec2 textureSize2DRect(sampler2DRect s) { return textureSize(s); }
vec4 shadow2DRect(sampler2DRectShadow s, vec3 p) { return vec4(vec3(texture(s, p)), 1); }
vec4 shadow2DRectProj(sampler2DRectShadow s, vec4 p) { return vec4(vec3(textureProj(s, p)), 1); }

// A 1D texture is the middle of a 2D one.
int textureSize(sampler1D s, int lod) { return textureSize(facet_As2D(s), lod).x; }
vec4 texelFetch(sampler1D s, int p, int lod) {
    return texelFetch(facet_As2D(s), ivec2(p, textureSize(facet_As2D(s), lod).y / 2), lod);
}
vec4 texture(sampler1D s, float p) { return texture(facet_As2D(s), vec2(p, 0.5)); }
vec4 textureLod(sampler1D s, float p, float lod) { return textureLod(facet_As2D(s), vec2(p, 0.5), lod); }
vec4 textureGrad(sampler1D s, float p, float x, float y) {
    return textureGrad(facet_As2D(s), vec2(p, 0.5), vec2(x, 0), vec2(y, 0));
}
vec4 textureProj(sampler1D s, vec2 p) { return texture(s, p.x / p.y); }
vec4 textureProj(sampler1D s, vec4 p) { return texture(s, p.x / p.w); }
vec4 texture1D(sampler1D s, float p) { return texture(s, p); }
vec4 texture1DLod(sampler1D s, float p, float lod) { return textureLod(s, p, lod); }
vec4 texture1DProj(sampler1D s, vec2 p) { return textureProj(s, p); }
vec4 texture1DProj(sampler1D s, vec4 p) { return textureProj(s, p); }
vec4 texture1DProjLod(sampler1D s, vec2 p, float lod) { return textureLod(s, p.x / p.y, lod); }
vec4 texture1DProjLod(sampler1D s, vec4 p, float lod) { return textureLod(s, p.x / p.w, lod); }
vec4 texture1DGrad(sampler1D s, float p, float x, float y) { return textureGrad(s, p, x, y); }
vec4 texelFetch1D(sampler1D s, int p, int lod) { return texelFetch(s, p, lod); }
int textureSize1D(sampler1D s, int lod) { return textureSize(s, lod); }
