// A vertex stage for Mesh::WithoutBuffers(3): one triangle that covers the target.

out vec2 v_TexCoord;

void main() {
    v_TexCoord = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(v_TexCoord * 2.0 - 1.0, 0.0, 1.0);
}
