// The old texture functions with a bias, which only a fragment stage may have.

vec4 texture2D(sampler2D s, vec2 p, float bias) { return texture(s, p, bias); }
vec4 texture2DProj(sampler2D s, vec3 p, float bias) { return textureProj(s, p, bias); }
vec4 texture2DProj(sampler2D s, vec4 p, float bias) { return textureProj(s, p, bias); }

vec4 texture3D(sampler3D s, vec3 p, float bias) { return texture(s, p, bias); }
vec4 texture3DProj(sampler3D s, vec4 p, float bias) { return textureProj(s, p, bias); }

vec4 textureCube(samplerCube s, vec3 p, float bias) { return texture(s, p, bias); }

vec4 texture2DArray(sampler2DArray s, vec3 p, float bias) { return texture(s, p, bias); }

vec4 shadow2D(sampler2DShadow s, vec3 p, float bias) { return vec4(vec3(texture(s, p, bias)), 1); }
vec4 shadow2DProj(sampler2DShadow s, vec4 p, float bias) { return vec4(vec3(textureProj(s, p, bias)), 1); }
