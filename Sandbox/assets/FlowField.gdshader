// Particles that drift along a flow field. They have no inertia: the field sets their velocity wherever they are.
shader_type particles;

#include <facet/color.glsl>
#include <facet/noise.glsl>

const uint THREADS = 250u;

uniform float speed : hint_range(0.0, 2.0) = 0.62;
uniform float curl : hint_range(0.2, 4.0) = 1.9;
uniform float opacity : hint_range(0.0, 1.0) = 0.4;

// No component depends on its own axis, so the flow stirs particles without ever piling them up.
vec3 flow(vec3 at) {
    vec3 broad = sin(curl * at.yzx + 0.05 * TIME) + cos(curl * at.zxy - 0.03 * TIME);
    vec3 fine = sin(2.1 * curl * at.zxy + 2.0 * sin(1.3 * curl * at.yzx) + 0.08 * TIME);
    return speed * (0.6 * broad + 0.22 * fine);
}

// Particles start from points on a ring, each of which spins a thread of its own colour.
void start() {
    float around = float(NUMBER % THREADS) / float(THREADS);
    vec3 scatter = 0.012 * FacetRandom3(ivec3(int(NUMBER)));
    TRANSFORM = EMISSION_TRANSFORM;
    TRANSFORM[3].xyz += 2.2 * vec3(cos(TAU * around), 0.0, sin(TAU * around)) + scatter;
    COLOR.rgb = FacetPalette(around, vec3(0.55, 0.4, 0.6), vec3(0.45, 0.25, 0.4), vec3(0.0, 0.7, 0.45));
    CUSTOM.y = 0.0;
}

void process() {
    VELOCITY = flow(TRANSFORM[3].xyz);
    CUSTOM.y += DELTA / LIFETIME;
    COLOR.a = opacity * smoothstep(0.0, 0.1, CUSTOM.y) * (1.0 - smoothstep(0.5, 1.0, CUSTOM.y));
}
