// The ready emitter, as an ordinary Godot particles shader. Its uniforms are the fields of ParticleEmitter.
shader_type particles;
render_mode disable_velocity; // It moves particles itself, exactly.

#include <facet/noise.glsl>

const int POINT = 0, BOX = 1, SPHERE = 2, SHELL = 3, DISC = 4, RING = 5;
const int KEYS = 8;

uniform int shape;
uniform vec3 extents;
uniform bool is_flat;
uniform mat3 aim; // Turns +Y to the direction.
uniform float spread;
uniform vec2 speed;
uniform vec2 angle;
uniform vec2 spin;
uniform vec3 gravity;
uniform float drag;
uniform float noise_strength;
uniform float noise_frequency;
uniform float lifetime_randomness;
uniform float size_randomness;

// A curve is a sum of ramps, each of which adds its change.
uniform vec4 color_changes[KEYS];
uniform vec2 color_ramps[KEYS]; // Where each starts, and one over its length.
uniform vec3 size_ramps[KEYS];  // The same, and the change.

// On the unit sphere, `rise` along +Y. Equal ranges of the rise have equal areas.
vec3 on_sphere(float rise, vec2 around) {
    return vec3(around.x, 0.0, around.y) * sqrt(max(1.0 - rise * rise, 0.0)) + vec3(0.0, rise, 0.0);
}

vec2 on_circle(float turn) {
    return vec2(cos(turn), sin(turn));
}

// Spreads three random numbers evenly over the shape.
vec3 place(vec3 random) {
    vec2 around = on_circle(TAU * random.x);
    bool is_hollow = shape == SHELL || shape == RING;
    vec2 in_disc = around * (is_hollow ? 1.0 : sqrt(random.z));
    if (shape == POINT || shape == BOX)
        return float(shape) * (2.0 * random - 1.0);
    if (is_flat)
        return vec3(in_disc, 0.0);
    if (shape == DISC || shape == RING)
        return vec3(in_disc.x, 0.0, in_disc.y);
    return on_sphere(2.0 * random.y - 1.0, around) * (is_hollow ? 1.0 : pow(max(random.z, 1e-9), 1.0 / 3.0));
}

vec3 launch(vec2 random) {
    vec2 around = on_circle(is_flat ? spread * (2.0 * random.x - 1.0) : TAU * random.x);
    return aim * (is_flat ? vec3(around.yx, 0.0) : on_sphere(mix(1.0, cos(spread), random.y), around));
}

// No component depends on its own axis, so the flow neither gathers particles nor thins them out.
vec3 swirl(vec3 at) {
    vec3 wave = sin(at.yzx + 1.3 * sin(0.71 * at.zxy + TAU / 18.0 * TIME) + vec3(0.0, 2.1, 4.2));
    return wave + 0.5 * sin(2.3 * at.zxy - 1.7 * at.yzx + TAU / 9.0 * TIME);
}

// CUSTOM holds the age, the lifetime, the first angle and the size.
void start() {
    uint state = FacetHash(uvec2(NUMBER, RANDOM_SEED));
    vec3 position = extents * place(vec3(FacetNextRandom(state), FacetNextRandom(state), FacetNextRandom(state)));
    vec3 direction = launch(vec2(FacetNextRandom(state), FacetNextRandom(state)));
    TRANSFORM[3] = EMISSION_TRANSFORM * vec4(position, 1.0);
    VELOCITY = mat3(EMISSION_TRANSFORM) * direction * mix(speed.x, speed.y, FacetNextRandom(state));
    CUSTOM = vec4(0.0, LIFETIME * (1.0 - lifetime_randomness * FacetNextRandom(state)),
                  mix(angle.x, angle.y, FacetNextRandom(state)), 1.0 - size_randomness * FacetNextRandom(state));
}

// Solves v' = acceleration - drag * v over the step. The series stands in where the exact form would lose its digits.
void move(inout vec3 position, inout vec3 velocity, vec3 acceleration, float seconds) {
    float z = drag * seconds;
    float bend = z < 0.25 ? 0.5 - z * (1.0 / 6.0 - z * (1.0 / 24.0 - z * (1.0 / 120.0 - z / 720.0)))
                          : (exp(-z) - 1.0 + z) / (z * z);
    vec3 change = (acceleration - drag * velocity) * seconds;
    position += (velocity + bend * change) * seconds;
    velocity += (1.0 - z * bend) * change;
}

void process() {
    vec3 position = TRANSFORM[3].xyz;
    vec3 push = noise_strength * swirl(noise_frequency * position) * vec3(1.0, 1.0, is_flat ? 0.0 : 1.0);
    move(position, VELOCITY, gravity + push, DELTA);

    CUSTOM.x += DELTA;
    ACTIVE = lifetime_randomness == 0.0 || CUSTOM.x < CUSTOM.y;
    float life = CUSTOM.x / CUSTOM.y;
    float size = 0.0;
    COLOR = vec4(0.0);
    for (int key = 0; key < KEYS; ++key) {
        COLOR += color_changes[key] * clamp((life - color_ramps[key].x) * color_ramps[key].y, 0.0, 1.0);
        size += size_ramps[key].z * clamp((life - size_ramps[key].x) * size_ramps[key].y, 0.0, 1.0);
    }

    float turn = CUSTOM.z + CUSTOM.x * mix(spin.x, spin.y, FacetUnitFloat(FacetHash(NUMBER ^ RANDOM_SEED)));
    vec2 axis = CUSTOM.w * size * on_circle(turn);
    TRANSFORM = mat4(vec4(axis, 0, 0), vec4(-axis.y, axis.x, 0, 0), vec4(0, 0, 1, 0), vec4(position, 1));
}
