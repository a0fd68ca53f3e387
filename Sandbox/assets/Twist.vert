// A twist, in a vertex shader of GLSL 1.10. Each vertex turns about the centre by an angle that grows with its
// distance. Only vertices move, and the edges between them stay straight: the curves come from a finely divided mesh.
// There is no fragment shader, so the pixels take the colours of the vertices, as in OpenGL's fixed pipeline.

uniform float u_time;
uniform float u_twist = 2.2; // Radians, at a distance of one.

void main() {
    float radius = length(gl_Vertex.xy);
    float angle = u_twist * cos(0.6 * u_time) * radius;
    mat2 turn = mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
    gl_Position = gl_ModelViewProjectionMatrix * vec4(turn * gl_Vertex.xy, gl_Vertex.zw);

    // By where the vertex was, so that its colour travels with it.
    vec3 rim = 0.55 + 0.45 * cos(atan(gl_Vertex.y, gl_Vertex.x) + vec3(0.0, 2.1, 4.2));
    gl_FrontColor = vec4(mix(vec3(1.0, 0.95, 0.85), rim, smoothstep(0.15, 0.6, radius)), 1.0);
}
