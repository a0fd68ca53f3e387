// Ray marching, in Shadertoy's dialect. The scene is one function that gives the distance to the nearest surface. A ray
// can always go that far without hitting anything, so it steps until the distance is next to nothing. Drag to turn.

#include <facet/color.glsl>
#include <facet/sdf.glsl>

#iUniform float melt = 0.35 in { 0.01, 1.0 }
#iUniform color3 glaze = color3(1.0, 0.16, 0.03)

const vec3 Sun = normalize(vec3(-0.7, 0.65, 0.45));
const float Reach = 2.3; // Of a ball that holds the sculpture. Rays that miss it need no steps.
const vec3 Middle = vec3(0.0, 1.05, 0.0);

float Sculpture(vec3 point) {
    point -= Middle;
    vec3 tilted = vec3(FacetRotate(point.xy, 0.3), point.z);
    float ring = length(vec2(length(tilted.xz) - 1.3, tilted.y)) - 0.13;
    float ball = length(point) - 0.52;
    float swing = 0.9 * iTime + 0.1;
    float drop = length(tilted - vec3(1.3 * cos(swing), 0.45 * sin(2.0 * swing), 0.7 * sin(swing))) - 0.3;
    float twin = length(tilted + vec3(0.7 * cos(swing), -0.45 * cos(swing), 1.3 * sin(swing))) - 0.24;
    return FacetSmoothUnion(FacetSmoothUnion(ring, ball, melt), min(drop, twin), melt);
}

// How far the ray got, and how near it came as seen from its start: 0 for a hit. The latter makes shadows soft.
vec2 March(vec3 from, vec3 direction) {
    float nearest = dot(Middle - from, direction);
    float inside = Reach * Reach - dot(Middle - from, Middle - from) + nearest * nearest;
    float chord = sqrt(max(inside, 0.0));
    vec2 result = vec2(0.0, 1.0);
    float along = max(nearest - chord, 0.03);
    for (int i = 0; i < 64 && along < nearest + chord; ++i) {
        float gap = Sculpture(from + along * direction);
        if (gap / along < result.y)
            result = vec2(along, gap / along);
        if (gap < 0.0003 * along)
            return vec2(along, 0.0);
        along += gap;
    }
    return result;
}

float Sunlight(vec3 point) { return smoothstep(0.0, 0.09, March(point, Sun).y); }

// The distance grows fastest along the normal.
vec3 Normal(vec3 point) {
    const vec2 Step = vec2(0.004, 0.0);
    return normalize(vec3(Sculpture(point + Step.xyy), Sculpture(point + Step.yxy), Sculpture(point + Step.yyx)) -
                     Sculpture(point));
}

vec3 Sky(vec3 direction) { return mix(vec3(0.02, 0.03, 0.08), vec3(0.005, 0.01, 0.04), sqrt(abs(direction.y))); }

vec3 Backdrop(vec3 from, vec3 direction) {
    if (direction.y >= 0.0)
        return Sky(direction);
    float along = -from.y / direction.y;
    vec3 point = from + along * direction;
    float tile = smoothstep(-0.008 * along, 0.008 * along, sin(2.5 * point.x) * sin(2.5 * point.z));
    vec3 light = vec3(0.2, 0.25, 0.45) + vec3(1.5, 1.25, 1.0) * Sunlight(point) * exp(-0.05 * dot(point, point));
    vec3 paint = mix(vec3(0.02, 0.05, 0.09), vec3(0.06, 0.12, 0.17), tile);
    return mix(Sky(direction), paint * light, exp(-0.006 * along * along));
}

vec3 Shade(vec3 point, vec3 direction) {
    vec3 normal = Normal(point);
    vec3 mirrored = reflect(direction, normal);
    float sun = max(dot(normal, Sun), 0.0) * Sunlight(point + 0.01 * normal);
    float open = clamp(Sculpture(point + 0.25 * normal) / 0.25, 0.0, 1.0); // Less in a crease.
    float fresnel = 0.03 + 0.4 * pow(clamp(1.0 + dot(direction, normal), 0.0, 1.0), 4.0);
    return glaze * (vec3(1.2, 1.05, 0.9) * sun + vec3(0.16, 0.18, 0.4) * (0.7 + 0.3 * normal.y) * open) +
           vec3(0.35, 0.5, 0.9) * fresnel * open + 2.0 * sun * pow(max(dot(mirrored, Sun), 0.0), 60.0);
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    float side = min(iResolution.y, iResolution.x / 1.2);
    vec2 place = (fragCoord - 0.5 * iResolution.xy) / side;
    float turn = 0.3 - 6.0 * iMouse.x / iResolution.x;
    vec3 eye = vec3(5.0 * sin(turn), 3.1, 5.0 * cos(turn));
    vec3 forward = normalize(vec3(0.0, 0.85, 0.0) - eye);
    vec3 right = normalize(cross(forward, vec3(0.0, 1.0, 0.0)));
    vec3 direction = normalize(1.75 * forward + place.x * right + place.y * cross(right, forward));

    // A ray that misses by less than a pixel takes part of the colour, which smooths the outline.
    vec2 hit = March(eye, direction);
    float cover = 1.0 - smoothstep(0.0, 1.0 / side, hit.y);
    vec3 color = cover < 1.0 ? Backdrop(eye, direction) : vec3(0.0);
    if (cover > 0.0)
        color = mix(color, Shade(eye + hit.x * direction, direction), cover);
    fragColor = vec4(FacetLinearToSrgb(1.0 - exp(-1.3 * color)), 1.0);
}
