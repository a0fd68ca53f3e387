// Written for one cube at a time. Facet turns u_Model and u_Color into instance data.

#type vertex
#version 330 core

in vec3 a_Position;
in vec3 a_Normal;

uniform mat4 u_ViewProjection;
uniform mat4 u_Model;

flat out float v_Light;

void main() {
    vec3 normal = normalize(mat3(u_Model) * a_Normal);
    v_Light = 0.22 + 1.1 * max(dot(normal, normalize(vec3(-0.4, 0.8, 0.45))), 0.0);
    gl_Position = u_ViewProjection * (u_Model * vec4(a_Position, 1.0));
}

#type fragment
#version 330 core

flat in float v_Light;

uniform vec3 u_Color;

out vec4 o_Color;

void main() {
    o_Color = vec4(sqrt(u_Color * v_Light), 1.0);
}
