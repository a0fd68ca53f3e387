#type vertex
out vec2 v_TexCoord;

void main() {
    v_TexCoord = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(v_TexCoord * 2.0 - 1.0, 0.0, 1.0);
}

#type fragment
in vec2 v_TexCoord;
uniform sampler2D u_Source;
out vec4 o_Color;

void main() { o_Color = textureLod(u_Source, v_TexCoord, 0.0); }
