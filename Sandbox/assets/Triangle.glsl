#type vertex
#version 330 core

in vec2 a_Position;

uniform mat4 u_ViewProjection; // Supplied by Facet, from the pass's camera.

out vec2 v_Position;

void main() {
    v_Position = a_Position;
    gl_Position = u_ViewProjection * vec4(a_Position, 0.0, 1.0);
}

#type fragment
#version 330 core

in vec2 v_Position;

out vec4 o_Color;

void main() {
    // Red grows towards the top, green towards the bottom left and blue towards the bottom right.
    vec3 light = (1.0 + 2.0 * v_Position * mat3x2(0.0, 1.0, -0.866, -0.5, 0.866, -0.5)) / 3.0;
    o_Color = vec4(pow(max(light, 0.0), vec3(1.0 / 1.6)), 1.0);
}
