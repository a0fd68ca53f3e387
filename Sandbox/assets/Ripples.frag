// Rain on a pool: a feedback simulation in glslViewer's dialect. The file runs twice in a frame. With DOUBLE_BUFFER_0
// it reads the water's last state and writes the next; without, it draws the water.

#include <facet/color.glsl>
#include <facet/noise.glsl>

// The height of the surface, and how fast that is rising. A fixed size gives the same waves in any window.
uniform sampler2D u_doubleBuffer0; // 512x512

uniform vec2 u_resolution;
uniform int u_frame;

uniform float u_rain = 0.1; // Drops in a frame.
uniform float u_damping = 0.005;

const float Cells = 512.0;
const float Speed = 0.7; // In cells a frame. From 1 / sqrt(2) on, the simulation blows up.

vec2 State(vec2 cell) { return texture2D(u_doubleBuffer0, cell / Cells).xy; }

// The rings of a drop that fell `age` frames ago.
float Rings(vec2 offset, float age) {
    float ahead = length(offset) - Speed * age;
    return cos(0.42 * ahead) * exp(-ahead * ahead / (30.0 + 2.0 * age)) / sqrt(1.0 + 0.12 * age);
}

#ifdef DOUBLE_BUFFER_0

void main() {
    vec2 cell = gl_FragCoord.xy;
    vec2 state = State(cell);
    // The wave equation: each point is pulled towards the mean of its neighbours.
    float around = State(cell + vec2(1, 0)).x + State(cell - vec2(1, 0)).x + State(cell + vec2(0, 1)).x +
                   State(cell - vec2(0, 1)).x;
    state.y = (state.y + Speed * Speed * (around - 4.0 * state.x)) * (1.0 - u_damping);
    state.x = (state.x + state.y) * (1.0 - u_damping);

    // A buffer starts empty, so the first frame puts in the drops that have fallen already.
    for (int drop = 0; u_frame == 0 && drop < 20; ++drop) {
        vec2 offset = cell - Cells * FacetRandom2(ivec2(drop, -7));
        float age = 20.0 + 6.0 * float(drop);
        state += vec2(Rings(offset, age), Rings(offset, age) - Rings(offset, age - 1.0));
    }
    if (FacetRandom(u_frame) < u_rain)
        state.x += 2.0 * Rings(cell - Cells * FacetRandom2(ivec2(u_frame, 1)), 0.0);
    gl_FragColor = vec4(state, 0.0, 1.0);
}

#else

vec3 Tiles(vec2 point) {
    vec2 tile = floor(point / 22.0);
    vec2 edge = abs(fract(point / 22.0) - 0.5);
    vec3 glaze = mix(FacetHex(0x06324F), FacetHex(0x0E6275), FacetRandom(ivec2(tile)));
    return glaze * (1.0 - 0.45 * smoothstep(0.42, 0.49, max(edge.x, edge.y)));
}

void main() {
    vec2 cell = Cells * (0.5 + (gl_FragCoord.xy - 0.5 * u_resolution) / max(u_resolution.x, u_resolution.y));
    vec4 around = vec4(State(cell + vec2(1, 0)).x, State(cell - vec2(1, 0)).x, State(cell + vec2(0, 1)).x,
                       State(cell - vec2(0, 1)).x);
    vec2 slope = around.xz - around.yw;
    // A slope bends the view of the floor, a crest gathers light on it, and a face towards the sky shines.
    float focus = 4.0 * State(cell).x - dot(around, vec4(1.0));
    vec3 color = Tiles(cell + 11.0 * slope) * (1.0 + clamp(7.0 * focus, -0.5, 1.5));
    float facing = max(dot(slope, vec2(0.6, -0.8)), 0.0);
    gl_FragColor = vec4(color + FacetHex(0xBFEFFF) * smoothstep(0.0, 0.42, facing) * 0.8, 1.0);
}

#endif
