layout(local_size_x = 8) in;
struct Cell { vec3 place; uint count[2]; };
layout(std430, binding = 1) buffer Cells { uint total; Cell cells[]; };
layout(r32f) uniform image2D heights;
uniform float weights[3] = float[](1, 2, 1);
shared float row[8];
void main() {
    uint i = gl_LocalInvocationID.x;
    row[i] = cells[i].place.y * weights[i % 3];
    barrier();
    switch (atomicAdd(total, 1)) { case 0: imageStore(heights, ivec2(i), vec4(row[7 - i])); default: break; }
}
