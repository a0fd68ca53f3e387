// A distance field tells every pixel how far it is from a shape: negative inside, positive outside. Drawing a line at
// each whole multiple of some distance shows the field as rings, like the contours of a map.

#include <facet/color.glsl>
#include <facet/sdf.glsl>

uniform vec2 u_resolution;
uniform float u_time;
uniform float u_spacing = 0.06;
uniform float u_melt = 0.3;

out vec4 o_Color;

void main() {
    float pixel = 2.0 / min(u_resolution.x / 1.4, u_resolution.y);
    vec2 point = (gl_FragCoord.xy - 0.5 * u_resolution) * pixel;

    // To move or turn a shape, move or turn the point the other way.
    float star = FacetStar(FacetRotate(point - vec2(-0.55, 0.15), 0.2 * u_time), 0.5, 0.24, 5) - 0.02;
    float box = FacetRoundedBox(FacetRotate(point - vec2(0.62, -0.22), 0.4 - 0.15 * u_time), vec2(0.4, 0.27), 0.08);
    float ring = FacetRing(point - vec2(0.3 * cos(0.6 * u_time), 0.45 * cos(0.4 * u_time)), 0.22, 0.14);
    float shape = FacetSmoothUnion(FacetSmoothUnion(star, box, u_melt), ring, u_melt);

    vec3 inside = mix(FacetHex(0xFFC857), FacetHex(0xE8385A), smoothstep(0.0, 0.25, -shape));
    vec3 outside = mix(FacetHex(0x1B8AA6), FacetHex(0x0B1030), smoothstep(-0.15, 0.75, shape));
    vec3 color = mix(outside, inside, FacetFillAt(shape, pixel));

    // The distance to the nearest ring is a distance field too.
    float toRing = u_spacing * (fract(shape / u_spacing + 0.5) - 0.5);
    color = mix(color, vec3(1.0), 0.45 * exp(-2.5 * abs(shape)) * FacetStrokeAt(toRing, 0.006, pixel));
    o_Color = vec4(mix(color, vec3(1.0), FacetStrokeAt(shape, 0.016, pixel)), 1.0);
}
