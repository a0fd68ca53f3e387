// The functions that the core profile has lost. They are real functions, so that a shader may overload them or hide
// their successors, and so that messages name what it called.

vec4 texture2D(sampler2D s, vec2 p) { return texture(s, p); }
vec4 texture2DLod(sampler2D s, vec2 p, float lod) { return textureLod(s, p, lod); }
vec4 texture2DGrad(sampler2D s, vec2 p, vec2 x, vec2 y) { return textureGrad(s, p, x, y); }
vec4 texture2DProj(sampler2D s, vec3 p) { return textureProj(s, p); }
vec4 texture2DProjLod(sampler2D s, vec3 p, float lod) { return textureProjLod(s, p, lod); }
vec4 texture2DProjGrad(sampler2D s, vec3 p, vec2 x, vec2 y) { return textureProjGrad(s, p, x, y); }
vec4 texture2DProj(sampler2D s, vec4 p) { return textureProj(s, p); }
vec4 texture2DProjLod(sampler2D s, vec4 p, float lod) { return textureProjLod(s, p, lod); }
vec4 texture2DProjGrad(sampler2D s, vec4 p, vec2 x, vec2 y) { return textureProjGrad(s, p, x, y); }

vec4 texture3D(sampler3D s, vec3 p) { return texture(s, p); }
vec4 texture3DLod(sampler3D s, vec3 p, float lod) { return textureLod(s, p, lod); }
vec4 texture3DGrad(sampler3D s, vec3 p, vec3 x, vec3 y) { return textureGrad(s, p, x, y); }
vec4 texture3DProj(sampler3D s, vec4 p) { return textureProj(s, p); }
vec4 texture3DProjLod(sampler3D s, vec4 p, float lod) { return textureProjLod(s, p, lod); }
vec4 texture3DProjGrad(sampler3D s, vec4 p, vec3 x, vec3 y) { return textureProjGrad(s, p, x, y); }

vec4 textureCube(samplerCube s, vec3 p) { return texture(s, p); }
vec4 textureCubeLod(samplerCube s, vec3 p, float lod) { return textureLod(s, p, lod); }
vec4 textureCubeGrad(samplerCube s, vec3 p, vec3 x, vec3 y) { return textureGrad(s, p, x, y); }

vec4 texture2DArray(sampler2DArray s, vec3 p) { return texture(s, p); }
vec4 texture2DArrayLod(sampler2DArray s, vec3 p, float lod) { return textureLod(s, p, lod); }

vec4 shadow2D(sampler2DShadow s, vec3 p) { return vec4(vec3(texture(s, p)), 1); }
vec4 shadow2DLod(sampler2DShadow s, vec3 p, float lod) { return vec4(vec3(textureLod(s, p, lod)), 1); }
vec4 shadow2DGrad(sampler2DShadow s, vec3 p, vec2 x, vec2 y) { return vec4(vec3(textureGrad(s, p, x, y)), 1); }
vec4 shadow2DProj(sampler2DShadow s, vec4 p) { return vec4(vec3(textureProj(s, p)), 1); }
vec4 shadow2DProjLod(sampler2DShadow s, vec4 p, float lod) { return vec4(vec3(textureProjLod(s, p, lod)), 1); }
vec4 shadow2DProjGrad(sampler2DShadow s, vec4 p, vec2 x, vec2 y) { return vec4(vec3(textureProjGrad(s, p, x, y)), 1); }

float shadow2DEXT(sampler2DShadow s, vec3 p) { return texture(s, p); }
float shadow2DProjEXT(sampler2DShadow s, vec4 p) { return textureProj(s, p); }
vec4 texelFetch2D(sampler2D s, ivec2 p, int lod) { return texelFetch(s, p, lod); }
vec4 texelFetch3D(sampler3D s, ivec3 p, int lod) { return texelFetch(s, p, lod); }
vec4 texelFetch2DArray(sampler2DArray s, ivec3 p, int lod) { return texelFetch(s, p, lod); }
ivec2 textureSize2D(sampler2D s, int lod) { return textureSize(s, lod); }
ivec3 textureSize3D(sampler3D s, int lod) { return textureSize(s, lod); }
ivec2 textureSizeCube(samplerCube s, int lod) { return textureSize(s, lod); }
float truncate(float x) { return trunc(x); }
vec2 truncate(vec2 x) { return trunc(x); }
vec3 truncate(vec3 x) { return trunc(x); }
vec4 truncate(vec4 x) { return trunc(x); }

// GLSL 4.40 defines these as zero, which is what drivers always gave.
float noise1(float x) { return float(0); }
float noise1(vec2 x) { return float(0); }
float noise1(vec3 x) { return float(0); }
float noise1(vec4 x) { return float(0); }
vec2 noise2(float x) { return vec2(0); }
vec2 noise2(vec2 x) { return vec2(0); }
vec2 noise2(vec3 x) { return vec2(0); }
vec2 noise2(vec4 x) { return vec2(0); }
vec3 noise3(float x) { return vec3(0); }
vec3 noise3(vec2 x) { return vec3(0); }
vec3 noise3(vec3 x) { return vec3(0); }
vec3 noise3(vec4 x) { return vec3(0); }
vec4 noise4(float x) { return vec4(0); }
vec4 noise4(vec2 x) { return vec4(0); }
vec4 noise4(vec3 x) { return vec4(0); }
vec4 noise4(vec4 x) { return vec4(0); }
