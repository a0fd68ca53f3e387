// Stands in for a shader that failed to compile.
#type vertex
#version 450
in vec4 a_Position;
uniform mat4 u_ModelViewProjection;

void main() {
    gl_Position = u_ModelViewProjection * a_Position;
}

#type fragment
#version 450
out vec4 o_Color;

void main() {
    o_Color = vec4(1.0, 0.0, 1.0, 1.0);
}
