// Polar shapes. A flower is a circle whose radius follows the angle; a gear and a snowflake are drawn in one thin
// slice, which a kaleidoscope of mirrors repeats (see FacetFold).

#include <facet/color.glsl>
#include <facet/sdf.glsl>

uniform vec2 u_resolution;
uniform float u_time;
uniform int u_petals = 7;

out vec4 o_Color;

// Paints a shape over the picture, on a soft shadow.
void Paint(float shape, vec3 color, float pixel) {
    o_Color.rgb *= 1.0 - 0.35 * exp(-25.0 * max(shape, 0.0));
    o_Color.rgb = mix(o_Color.rgb, color, FacetFillAt(shape, pixel));
}

float Wheel(vec2 point, float radius, int teeth) {
    float gear = FacetGear(point, radius + 0.035, radius - 0.045, teeth) - 0.004;
    float holes = FacetCircle(FacetFold(point, teeth / 3) - vec2(0.0, 0.5 * radius), 0.17 * radius);
    return FacetSubtraction(gear, FacetUnion(holes, FacetCircle(point, 0.04)));
}

void main() {
    // Three shapes in a row, or in a column if the picture is upright.
    vec2 size = vec2(max(u_resolution.x, u_resolution.y), min(u_resolution.x, u_resolution.y));
    float pixel = max(4.2 / size.x, 1.7 / size.y);
    vec2 point = (gl_FragCoord.xy - 0.5 * u_resolution) * pixel;
    point = u_resolution.x >= u_resolution.y ? point : vec2(-point.y, point.x);
    o_Color = vec4(mix(FacetHex(0x2A3560), FacetHex(0x0E1226), smoothstep(0.0, 2.4, length(point))), 1.0);

    vec2 flower = FacetRotate(point + vec2(1.3, 0.0), 0.1 * u_time);
    for (float layer = 0.0; layer < 3.0; ++layer) {
        float radius = 0.6 - 0.15 * layer;
        vec2 turned = FacetRotate(flower, layer * FACET_PI / float(u_petals));
        float petals = FacetFlower(turned, radius, 0.62 * radius, u_petals);
        Paint(petals, FacetHsvToRgb(vec3(0.94 + 0.02 * layer, 0.8 - 0.22 * layer, 0.9 + 0.05 * layer)), pixel);
    }
    Paint(FacetCircle(flower, 0.1), FacetHex(0xFFC857), pixel);

    // Meshing gears turn in opposite ways, at speeds in the inverse ratio of their teeth.
    float turn = 0.3 * u_time;
    float answer = FACET_PI / 12.0 - turn * 18.0 / 12.0;
    Paint(Wheel(FacetRotate(point - vec2(0.0, -0.3), turn), 0.45, 18), FacetHex(0xF2A541), pixel);
    Paint(Wheel(FacetRotate(point - vec2(0.0, 0.455), answer), 0.3, 12), FacetHex(0x4FC3A1), pixel);

    float flake = FacetSnowflake(FacetRotate(point - vec2(1.3, 0.0), -0.1 * u_time), 0.58, 0.04);
    o_Color.rgb += FacetHex(0x3C8CE0) * 0.6 * exp(-14.0 * max(flake, 0.0));
    o_Color.rgb = mix(o_Color.rgb, FacetHex(0xEAF6FF), FacetFillAt(flake, pixel));
}
