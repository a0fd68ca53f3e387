#type vertex
#version 330 core
void main() {
    gl_Position = vec4(gl_VertexID % 2 * 4 - 1, gl_VertexID / 2 * 4 - 1, 0.0, 1.0);
}

#type fragment
#version 330 core
uniform float u_Red = 0.2;
out vec4 o_Color;
void main() {
    o_Color = vec4(u_Red, GREEN, 0.6, 1234.5 / 1234.5);
}
