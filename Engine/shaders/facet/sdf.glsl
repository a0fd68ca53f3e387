#pragma once

// Signed distances in the plane: negative inside a shape, zero on its outline, positive outside. Shapes are centred on
// the origin; to move or turn one, move or turn the point the other way. Angles are in radians, from +X towards +Y.
// Distances are exact unless a comment says otherwise.

#include <facet/constants.glsl>

// --- Points ---

float FacetCross(vec2 first, vec2 second) {
    return first.x * second.y - first.y * second.x;
}

vec2 FacetRotate(vec2 point, float angle) {
    return cos(angle) * point + sin(angle) * vec2(-point.y, point.x);
}

// Unlike normalize() and atan(), these two are defined at the origin.
vec2 FacetDirection(vec2 point) {
    return dot(point, point) > 1e-30 ? normalize(point) : vec2(1.0, 0.0);
}

float FacetAngle(vec2 point) {
    return dot(point, point) > 1e-30 ? atan(point.y, point.x) : 0.0;
}

// A kaleidoscope: mirrors the plane into the half sector just right of +Y, so that what is drawn there repeats.
vec2 FacetFold(vec2 point, int repeats) {
    float sector = FACET_TAU / float(repeats);
    float angle = abs(mod(FacetAngle(point.yx) + 0.5 * sector, sector) - 0.5 * sector);
    return length(point) * vec2(sin(angle), cos(angle));
}

// --- Operators. Their results have the right sign everywhere, and never overstate the distance. ---

float FacetUnion(float first, float second) { return min(first, second); }
float FacetIntersection(float first, float second) { return max(first, second); }
float FacetSubtraction(float shape, float hole) { return max(shape, -hole); }

// Where the two differ by less than `reach`, a parabola takes the place of min()'s corner.
float FacetSmoothUnion(float first, float second, float reach) {
    float overlap = max(reach - abs(first - second), 0.0);
    return min(first, second) - overlap * overlap / max(4.0 * reach, 1e-30);
}

float FacetSmoothIntersection(float first, float second, float reach) {
    return -FacetSmoothUnion(-first, -second, reach);
}

float FacetSmoothSubtraction(float shape, float hole, float reach) {
    return FacetSmoothIntersection(shape, -hole, reach);
}

// A band along the shape's outline.
float FacetOutline(float shape, float thickness) {
    return abs(shape) - 0.5 * thickness;
}

// --- Round shapes ---

float FacetCircle(vec2 point, float radius) {
    return length(point) - radius;
}

// `radius` is that of the band's middle.
float FacetRing(vec2 point, float radius, float thickness) {
    return FacetOutline(FacetCircle(point, radius), thickness);
}

// Walks along the outline: each step replaces it with the circle that fits it best at the present guess.
float FacetEllipse(vec2 point, vec2 radii) {
    vec2 folded = abs(point);
    vec2 axes = max(radii, 1e-9);
    vec2 guess = vec2(0.70710678);
    for (int pass = 0; pass < 4; ++pass) {
        vec2 centre = (axes * axes - axes.yx * axes.yx) / axes * guess * guess * guess;
        vec2 nearest = centre + length(axes * guess - centre) * FacetDirection(folded - centre);
        guess = FacetDirection(clamp(nearest / axes, 0.0, 1.0));
    }
    return length(folded - axes * guess) * (length(folded / axes) < 1.0 ? -1.0 : 1.0);
}

// --- Boxes ---

float FacetRectangle(vec2 point, vec2 halfSize) {
    vec2 beyond = abs(point) - halfSize;
    float farther = max(beyond.x, beyond.y);
    return farther > 0.0 ? length(max(beyond, 0.0)) : farther;
}

// A radius that does not fit is reduced.
float FacetRoundedBox(vec2 point, vec2 halfSize, float radius) {
    float fitted = clamp(radius, 0.0, min(halfSize.x, halfSize.y));
    return FacetRectangle(point, halfSize - fitted) - fitted;
}

// One radius for each quadrant: (+X, +Y), (-X, +Y), (-X, -Y), (+X, -Y).
float FacetRoundedBox(vec2 point, vec2 halfSize, vec4 radii) {
    vec2 rightAndLeft = point.y >= 0.0 ? radii.xy : radii.wz;
    return FacetRoundedBox(point, halfSize, point.x >= 0.0 ? rightAndLeft.x : rightAndLeft.y);
}

// --- Lines ---

// Negative to the left of the line through `from` and `to`. Intersect with it to cut a shape.
float FacetHalfPlane(vec2 point, vec2 from, vec2 to) {
    return FacetCross(point - from, FacetDirection(to - from));
}

// A segment has no inside, so this is never negative.
float FacetSegment(vec2 point, vec2 from, vec2 to) {
    vec2 along = to - from;
    float share = clamp(dot(point - from, along) / max(dot(along, along), 1e-30), 0.0, 1.0);
    return length(point - from - share * along);
}

// A line with round caps. Two that share an end have a round join.
float FacetCapsule(vec2 point, vec2 from, vec2 to, float thickness) {
    return FacetSegment(point, from, to) - 0.5 * thickness;
}

// A line with flat caps, which lie `overhang` beyond its ends: half the thickness makes square caps.
float FacetOrientedBox(vec2 point, vec2 from, vec2 to, float thickness, float overhang) {
    vec2 axis = FacetDirection(to - from);
    vec2 relative = point - 0.5 * (from + to);
    vec2 halfSize = 0.5 * vec2(length(to - from), thickness) + vec2(overhang, 0.0);
    return FacetRectangle(vec2(dot(axis, relative), FacetCross(axis, relative)), halfSize);
}

float FacetOrientedBox(vec2 point, vec2 from, vec2 to, float thickness) {
    return FacetOrientedBox(point, from, to, thickness, 0.0);
}

// The outer edge of two endless lines that meet at `corner`, arriving and leaving along unit vectors. It is right on
// the outer side of the corner, past the end of one line and before the start of the other. The join is a mitre, or a
// bevel where the mitre would be longer than `mitreLimit` thicknesses, as in SVG; a limit below 1 always bevels.
// Distances are to the edges' lines, so outlines of a join stay sharp.
float FacetJoin(vec2 point, vec2 corner, vec2 arriving, vec2 leaving, float thickness, float mitreLimit) {
    vec2 relative = point - corner;
    float sides = max(abs(FacetCross(arriving, relative)), abs(FacetCross(leaving, relative))) - 0.5 * thickness;
    float cosineOfHalfTurn = 0.5 * length(arriving + leaving);
    if (cosineOfHalfTurn * mitreLimit >= 1.0)
        return sides;
    return max(sides, dot(relative, FacetDirection(arriving - leaving)) - 0.5 * thickness * cosineOfHalfTurn);
}

// --- Parts of a circle, from `startAngle` through `sweep`, which may be negative ---

// Turns and mirrors the point so that the part runs from +X to the returned end, a unit vector above the X axis.
vec2 FacetFoldSweep(inout vec2 point, float startAngle, float sweep) {
    float halfSweep = 0.5 * clamp(sweep, -FACET_TAU, FACET_TAU);
    point = FacetRotate(point, -startAngle - halfSweep);
    point.y = abs(point.y);
    return vec2(cos(halfSweep), abs(sin(halfSweep)));
}

// With round caps.
float FacetArc(vec2 point, float radius, float startAngle, float sweep, float thickness) {
    vec2 tip = FacetFoldSweep(point, startAngle, sweep);
    bool within = abs(sweep) >= FACET_TAU || FacetCross(point, tip) > 0.0 || (point.y == 0.0 && point.x > 0.0);
    return (within ? abs(FacetCircle(point, radius)) : length(point - radius * tip)) - 0.5 * thickness;
}

// The part between two radii: an arc with flat caps, or a slice of pie if the inner radius is zero.
float FacetSector(vec2 point, float innerRadius, float outerRadius, float startAngle, float sweep) {
    float band = FacetCircle(point, outerRadius);
    if (innerRadius > 0.0)
        band = FacetSubtraction(band, FacetCircle(point, innerRadius));
    if (abs(sweep) >= FACET_TAU)
        return band;
    vec2 tip = FacetFoldSweep(point, startAngle, sweep);
    float cap = FacetSegment(point, max(innerRadius, 0.0) * tip, outerRadius * tip);
    return FacetCross(point, tip) > 0.0 ? max(band, -cap) : cap;
}

// --- Polygons. Regular ones have a corner on +Y, and their radius reaches the corners. ---

// The corners may be in either order.
float FacetTriangle(vec2 point, vec2 first, vec2 second, vec2 third) {
    float edge = min(FacetSegment(point, first, second),
                     min(FacetSegment(point, second, third), FacetSegment(point, third, first)));
    vec3 sides = vec3(FacetCross(second - first, point - first), FacetCross(third - second, point - second),
                      FacetCross(first - third, point - third));
    return all(greaterThan(sides, vec3(0.0))) || all(lessThan(sides, vec3(0.0))) ? -edge : edge;
}

float FacetStar(vec2 point, float outerRadius, float innerRadius, int tips) {
    vec2 folded = FacetFold(point, tips);
    float halfSector = FACET_PI / float(tips);
    vec2 tip = vec2(0.0, outerRadius);
    vec2 valley = innerRadius * vec2(sin(halfSector), cos(halfSector));
    float edge = FacetSegment(folded, tip, valley);
    return FacetCross(valley - tip, folded - tip) < 0.0 ? -edge : edge;
}

float FacetRegularPolygon(vec2 point, float radius, int sides) {
    return FacetStar(point, radius, radius * cos(FACET_PI / float(sides)), sides);
}

// --- Polar shapes, with a petal, tooth or arm on +Y ---

// The radius follows a cosine between the two. The distance is good near the outline, and only a guide far from it.
float FacetFlower(vec2 point, float outerRadius, float innerRadius, int petals) {
    float phase = float(petals) * FacetAngle(point.yx);
    float amplitude = 0.5 * (outerRadius - innerRadius);
    float outline = innerRadius + amplitude * (1.0 + cos(phase));
    float slope = amplitude * float(petals) * sin(phase) / max(outline, 1e-9);
    return (length(point) - outline) * inversesqrt(1.0 + slope * slope);
}

// Tapered teeth on a wheel. The outline is made of chords, whose ends lie on the two radii.
float FacetGear(vec2 point, float outerRadius, float innerRadius, int teeth) {
    vec2 folded = FacetFold(point, teeth);
    float halfSector = FACET_PI / float(teeth);
    vec2 shoulder = FacetRotate(vec2(0.0, outerRadius), -0.3 * halfSector);
    vec2 root = FacetRotate(vec2(0.0, innerRadius), -0.6 * halfSector);
    vec2 nextRoot = FacetRotate(vec2(0.0, innerRadius), -1.4 * halfSector);
    vec2 otherShoulder = vec2(-shoulder.x, shoulder.y);
    float edge = min(FacetSegment(folded, otherShoulder, shoulder),
                     min(FacetSegment(folded, shoulder, root), FacetSegment(folded, root, nextRoot)));
    // One edge lies on the ray from the centre through the point.
    float side = FacetCross(folded, shoulder) < 0.0 ? FacetHalfPlane(folded, shoulder, otherShoulder)
                 : FacetCross(folded, root) < 0.0   ? FacetHalfPlane(folded, root, shoulder)
                                                    : FacetHalfPlane(folded, nextRoot, root);
    return side < 0.0 ? -edge : edge;
}

// Six arms, each with three pairs of branches that run parallel to its neighbours. Exact outside.
float FacetSnowflake(vec2 point, float radius, float thickness) {
    vec2 folded = FacetFold(point, 6);
    vec2 branch = radius * vec2(0.8660254, 0.5);
    vec2 arm = vec2(0.0, radius);
    float skeleton = min(FacetSegment(folded, vec2(0.0), arm),
                         FacetSegment(folded, 0.3 * arm, 0.3 * arm + 0.18 * branch));
    skeleton = min(skeleton, FacetSegment(folded, 0.55 * arm, 0.55 * arm + 0.3 * branch));
    skeleton = min(skeleton, FacetSegment(folded, 0.78 * arm, 0.78 * arm + 0.16 * branch));
    return skeleton - 0.5 * thickness;
}

// --- Anti-aliasing: how much of a pixel a shape covers, from 0 to 1. `pixelSize` is in the distance's units. ---

float FacetFillAt(float shape, float pixelSize) {
    return clamp(0.5 - shape / max(pixelSize, 1e-30), 0.0, 1.0);
}

// The difference of two fills, so that a stroke thinner than a pixel fades and does not flicker.
float FacetStrokeAt(float shape, float thickness, float pixelSize) {
    return FacetFillAt(shape - 0.5 * thickness, pixelSize) - FacetFillAt(shape + 0.5 * thickness, pixelSize);
}

// These find the pixel's size themselves. Only fragment stages can, so they are macros, which other stages never see.
#define FacetPixelSize(shape) length(vec2(dFdx(shape), dFdy(shape)))
#define FacetFill(shape) FacetFillAt(shape, FacetPixelSize(shape))
#define FacetStroke(shape, thickness) FacetStrokeAt(shape, thickness, FacetPixelSize(shape))
