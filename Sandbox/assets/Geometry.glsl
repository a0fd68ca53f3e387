#type vertex
#version 330 core

in vec3 a_Position;

uniform mat4 u_Model;

void main() {
    gl_Position = u_Model * vec4(a_Position, 1.0);
}

#type geometry
#version 330 core

layout(triangles) in;
layout(triangle_strip, max_vertices = 15) out;

uniform mat4 u_ViewProjection;
uniform float u_Lift;
uniform float u_Phase;

out Prism {
    vec3 Position;
    flat vec3 Normal;
    flat float Wave;
    float Height; // From 0 at the foot to 1 on the cap.
} v_Prism;

void Emit(vec3 position, vec3 normal, float wave, float height) {
    v_Prism.Position = position;
    v_Prism.Normal = normal;
    v_Prism.Wave = wave;
    v_Prism.Height = height;
    gl_Position = u_ViewProjection * vec4(position, 1.0);
    EmitVertex();
}

void main() {
    vec3 middle = (gl_in[0].gl_Position.xyz + gl_in[1].gl_Position.xyz + gl_in[2].gl_Position.xyz) / 3.0;
    float wave = 0.5 + 0.5 * sin(5.0 * middle.y + 2.5 * middle.x + 1.5 * sin(3.0 * middle.z) + u_Phase);
    vec3 foot[3], cap[3];
    for (int corner = 0; corner < 3; ++corner) {
        foot[corner] = gl_in[corner].gl_Position.xyz;
        cap[corner] = mix(foot[corner], middle, 0.12) + middle * (0.03 + u_Lift * wave * wave);
    }

    for (int corner = 0; corner < 3; ++corner)
        Emit(cap[corner], normalize(middle), wave, 1.0);
    EndPrimitive();

    for (int corner = 0; corner < 3; ++corner) {
        int next = (corner + 1) % 3;
        vec3 normal = normalize(cross(foot[next] - foot[corner], cap[corner] - foot[corner]));
        Emit(foot[corner], normal, wave, 0.0);
        Emit(foot[next], normal, wave, 0.0);
        Emit(cap[corner], normal, wave, 0.9);
        Emit(cap[next], normal, wave, 0.9);
        EndPrimitive();
    }
}

#type fragment
#version 330 core
#include "Lighting.glsl"

in Prism {
    vec3 Position;
    flat vec3 Normal;
    flat float Wave;
    float Height;
} v_Prism;

out vec4 o_Color;

void main() {
    vec3 albedo = Spectrum(0.36 - 0.46 * v_Prism.Wave);
    float openness = mix(0.08, 1.0, v_Prism.Height * v_Prism.Height); // Little light reaches between the prisms.
    o_Color = ToScreen(openness * Shade(albedo, v_Prism.Position, v_Prism.Normal, 30.0));
}
