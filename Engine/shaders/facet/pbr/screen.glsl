// One triangle over the whole viewport, on the far plane.

out vec2 v_UV;

void main() {
    v_UV = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(2.0 * v_UV - 1.0, 1.0, 1.0);
}
