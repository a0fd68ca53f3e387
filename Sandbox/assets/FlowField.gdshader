// Particles that drift along a flow field. They have no inertia: the field sets their velocity wherever they are.
shader_type particles;

#include <facet/color.glsl>
#include <facet/noise.glsl>

const uint THREADS = 400u, ARMS = 5u;

uniform float speed : hint_range(0.0, 2.0) = 0.3;
uniform float curl : hint_range(0.2, 4.0) = 1.5;
uniform float whirl : hint_range(0.0, 2.0) = 0.75;
uniform float opacity : hint_range(0.0, 1.0) = 0.45;

// Eddies, in a whirl about Y. No component depends on its own axis, so they stir particles and never pile them up.
vec3 flow(vec3 at) {
    vec3 broad = sin(curl * at.yzx + 0.05 * TIME) + cos(curl * at.zxy - 0.03 * TIME);
    vec3 fine = sin(2.1 * curl * at.zxy + 2.0 * sin(1.3 * curl * at.yzx) + 0.08 * TIME);
    return speed * (0.6 * broad + 0.5 * fine) + whirl * vec3(at.z, 0.0, -at.x) / (0.5 + length(at.xz));
}

// Particles start from points on five curved arms, each of which spins a thread of its own colour.
void start() {
    float along = float(NUMBER % THREADS) / float(THREADS);
    float turn = TAU * float(NUMBER % ARMS) / float(ARMS) + 1.2 * along;
    vec3 scatter = 0.008 * FacetRandom3(ivec3(int(NUMBER)));
    TRANSFORM = EMISSION_TRANSFORM;
    TRANSFORM[3].xyz += (0.3 + 4.0 * sqrt(along)) * vec3(cos(turn), 0.0, sin(turn)) + scatter;
    COLOR.rgb = FacetPalette(1.1 * along, vec3(0.55, 0.4, 0.6), vec3(0.45, 0.25, 0.4), vec3(0.0, 0.9, 0.5));
    CUSTOM.y = 0.0;
}

void process() {
    VELOCITY = flow(TRANSFORM[3].xyz);
    CUSTOM.y += DELTA / LIFETIME;
    COLOR.a = opacity * smoothstep(0.0, 0.1, CUSTOM.y) * (1.0 - smoothstep(0.5, 1.0, CUSTOM.y));
}
