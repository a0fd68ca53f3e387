// The program defines INTERPOLATION as flat or as smooth.

#type vertex
#version 330 core
#include "Lighting.glsl"

in vec3 a_Position;
in vec3 a_Normal;

uniform mat4 u_ViewProjection;
uniform mat4 u_Model;
uniform mat3 u_NormalMatrix;

INTERPOLATION out vec3 v_Normal;
INTERPOLATION out vec3 v_Position;
INTERPOLATION out vec3 v_Albedo;

void main() {
    v_Position = vec3(u_Model * vec4(a_Position, 1.0));
    v_Normal = u_NormalMatrix * a_Normal;
    v_Albedo = Spectrum(0.14 - 0.26 * v_Normal.y + 0.1 * a_Position.x);
    gl_Position = u_ViewProjection * vec4(v_Position, 1.0);
}

#type fragment
#version 330 core
#include "Lighting.glsl"

INTERPOLATION in vec3 v_Normal;
INTERPOLATION in vec3 v_Position;
INTERPOLATION in vec3 v_Albedo;

out vec4 o_Color;

void main() {
    o_Color = ToScreen(Shade(v_Albedo, v_Position, normalize(v_Normal), 40.0));
}
