// A composition after Mondrian. Each pixel finds its own rectangle by cutting the canvas again and again, and keeping
// the side that it lies on. Pixels of one rectangle make the same choices, so they get the same random numbers.

#include <facet/color.glsl>
#include <facet/noise.glsl>
#include <facet/sdf.glsl>

uniform vec2 u_resolution;
uniform float u_time;
uniform int u_seed = 12;
uniform float u_thickness = 0.016;

out vec4 o_Color;

void main() {
    float unit = min(u_resolution.x, u_resolution.y);
    vec2 point = gl_FragCoord.xy / unit;
    vec2 low = vec2(0.0), high = u_resolution / unit;
    vec2 size = high; // What the rectangle would measure if its edges stood still.
    uint random = uint(u_seed);

    for (int cut = 0; cut < 5; ++cut) {
        int axis = size.x > size.y ? 0 : 1;
        float share = mix(0.25, 0.75, FacetNextRandom(random));
        if (size[axis] < 0.25 + 0.25 * FacetNextRandom(random))
            break;
        float edge = mix(low[axis], high[axis], share + 0.05 * sin(0.5 * u_time + 40.0 * share));
        bool before = point[axis] < edge;
        if (before)
            high[axis] = edge;
        else
            low[axis] = edge;
        size[axis] *= before ? share : 1.0 - share;
        random += before ? 1u : 2u;
    }

    const int red = 0xD7261E, yellow = 0xF6C915, blue = 0x174A9C, white = 0xF4F0E6, grey = 0xE9E6DD;
    const int paints[9] = int[](red, yellow, blue, red, white, white, white, grey, white);
    vec3 paint = FacetHex(paints[FacetHash(random) % 9u]);
    paint *= 1.0 + 0.03 * FacetNoise(point * vec2(40.0, 260.0)); // Brush marks.

    float rectangle = FacetRectangle(point - 0.5 * (low + high), 0.5 * (high - low));
    o_Color = vec4(mix(paint, FacetHex(0x16161A), FacetStrokeAt(rectangle, u_thickness, 1.0 / unit)), 1.0);
}
