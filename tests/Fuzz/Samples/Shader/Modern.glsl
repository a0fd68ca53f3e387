#version 330
#include "Light.glsl"
#define MIX(a, b) mix(a, b, 0.5)
#define JOIN(a, b) a##b
#type vertex
layout(location = 0) in vec4 position;
out Data { vec2 uv; } data;
uniform mat4 u_Model = mat4(1);
layout(std140) uniform Camera { mat4 view; };
void main() { data.uv = position.xy; gl_Position = view * u_Model * position; }
#type fragment
#if defined(MIX) && 2 * 3 > (1 << 2)
in Data { vec2 uv; };
#else
#error no
#endif
out vec4 JOIN(col, or);
uniform Light lights[2];
uniform bool lit;
vec4 Shade(Light light) { return texture(light.map, uv) * MIX(light.color.x, 1.0); }
void main() { for (int i = 0; i < 2; ++i) color += lit ? Shade(lights[i]) : vec4(0); }
--- neighbour ---
#pragma once
struct Light { vec3 color; sampler2D map; };
