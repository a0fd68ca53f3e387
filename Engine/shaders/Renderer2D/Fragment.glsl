// Colours a batch's quads, premultiplied.

uniform sampler2D u_Image;
uniform sampler2D u_Glyphs;
// For each clip rectangle that is not upright, two rows that take a pixel into -1..1.
uniform vec3 u_ClipRows[2 * MAX_TURNED_CLIPS];

out vec4 o_Color;

// The bias settles pixels that lie exactly between two texels, which rounding would scatter.
vec2 SnapToTexel(vec2 texel) { return floor(texel + 1.0 / 512.0) + 0.5; }

vec4 SampleLevel(vec2 texel, vec4 level, float lod) {
    texel *= level.zw;
    if ((v_Form & IMAGE_MAGNIFIES_NEAREST) != 0u)
        texel = SnapToTexel(texel);
    return textureLod(u_Image, (level.xy + texel) * u_ImageTexel, lod);
}

vec2 MapNineSlice(vec2 texel, vec2 low, vec2 high, vec2 size, vec2 extent) {
    vec2 middle = low + (texel - low) * (size - low - high) / max(extent - low - high, 1e-6);
    // Stretched, the half texel in which the filter reaches an edge would be a wide smear.
    middle = min(max(middle, low + 0.5), size - high - 0.5);
    vec2 mapped = mix(middle, texel - extent + size, greaterThan(texel, extent - high));
    return clamp(mix(mapped, texel, lessThan(texel, low)), vec2(0.0), size);
}

vec4 ShadeImage(uint kind) {
#if !WITH_NEAREST
    return textureLod(u_Image, v_Point, 0.0);
#else
    vec2 texel = v_Point;
#if WITH_MAPPED
    texel = kind == KIND_TILED        ? mod(texel, v_D.xy)
            : kind == KIND_NINE_SLICE ? MapNineSlice(texel, v_C.xy, v_C.zw, v_D.xy, v_D.zw)
                                      : clamp(texel, v_C.xy, v_C.zw);
#endif
#if WITH_MINIFIED
    vec4 color = SampleLevel(texel, v_A, v_E.y);
    return v_E.x > 0.0 ? mix(color, SampleLevel(texel, v_B, 0.0), v_E.x) : color;
#else
    return SampleLevel(texel, vec4(v_A.xy, 1.0, 1.0), 0.0);
#endif
#endif
}

// A blur's edge is rounder than the ramp of a pixel.
float Soften(float coverage, float share) { return mix(coverage, smoothstep(0.0, 1.0, coverage), share); }

float CoverGlyph(uint kind) {
    vec2 texel = WITH_NEAREST != 0 && kind == KIND_PIXEL_GLYPH ? SnapToTexel(v_Point) : v_Point;
    float value = textureLod(u_Glyphs, texel * u_GlyphTexel, 0.0).r;
    float coverage = clamp(value * v_A.x + v_A.y, 0.0, 1.0);
#if WITH_EXTRAS
    coverage = Soften(coverage, v_B.x) * (1.0 - clamp(value * v_A.z + v_A.w, 0.0, 1.0));
#endif
    return coverage;
}

// `point` is from the end of the line, which runs towards +X.
float MeasureCap(vec2 point, float halfWidth) {
    uint cap = v_Form >> OPTION_SHIFT & 3u;
    if (cap == CAP_ROUND)
        return FacetCircle(vec2(max(point.x, 0.0), point.y), halfWidth);
    return point.x - (cap == CAP_SQUARE ? halfWidth : 0.0);
}

float MeasureBevel(vec2 point, vec2 arriving, vec2 leaving, float halfWidth) {
    return dot(point, FacetDirection(arriving - leaving)) - 0.5 * halfWidth * length(arriving + leaving);
}

// Neighbours in a polyline overlap, so each pixel is left to the nearer one, and the outside of a join to the earlier.
// Both work that out from the pixel's own position, nudged off the lines on which they would tie.
float MeasureSegment(out bool isOwn) {
    const vec2 Along = vec2(1.0, 0.0);
    const float EarlierWins = 1.0001;
    float halfWidth = v_A.y;
    vec2 halfLength = vec2(v_A.z, 0.0);
    vec2 point = mat2(v_E) * (gl_FragCoord.xy - v_F);
    vec2 nudge = mat2(v_E) * vec2(0.0131, 0.0077);
    vec2 fromStart = point + halfLength;
    vec2 fromEnd = point - halfLength;
    float shape = abs(point.y) - halfWidth;
    isOwn = true;

    if (v_C.zw == vec2(0.0)) {
        shape = max(shape, MeasureCap(fromEnd, halfWidth));
    } else {
        vec2 leaving = normalize(v_C.zw);
        float back = -(fromEnd + nudge).x;
        float onward = dot(fromEnd + nudge, leaving);
        uint join = v_Form >> (OPTION_SHIFT + 2u) & 3u;
        isOwn = back < 0.0 ? onward < 0.0 : onward <= back * EarlierWins || onward > length(v_C.zw);
        if (back < 0.0)
            shape = join == JOIN_ROUND ? FacetCircle(fromEnd, halfWidth)
                                       : FacetJoin(fromEnd, vec2(0.0), Along, leaving, 2.0 * halfWidth, 1e30);
        if (join == JOIN_BEVEL)
            shape = max(shape, MeasureBevel(fromEnd, Along, leaving, halfWidth));
    }

    if (v_C.xy == vec2(0.0))
        return max(shape, MeasureCap(-fromStart, halfWidth));
    vec2 arriving = normalize(v_C.xy);
    float back = -dot(fromStart + nudge, arriving);
    float onward = (fromStart + nudge).x;
    isOwn = isOwn && onward >= 0.0 && (onward > back * EarlierWins || back > length(v_C.xy));
    bool isBevelled = (v_Form & SEGMENT_STARTS_BEVELLED) != 0u;
    return isBevelled ? max(shape, MeasureBevel(fromStart, arriving, Along, halfWidth)) : shape;
}

float MeasureShape(uint kind, out bool isOwn) {
    isOwn = true;
#if WITH_FIGURES
    if (kind == KIND_SEGMENT)
        return MeasureSegment(isOwn);
    if (kind == KIND_STAR)
        return FacetStar(v_Point, v_C.x, v_C.y, int(v_C.z)) - v_A.z;
    if (kind == KIND_TRIANGLE)
        return FacetTriangle(v_Point, -v_A.xy, vec2(v_A.x, -v_A.y), vec2(v_C.x, v_A.y));
    if (kind == KIND_ARC && (v_Form >> OPTION_SHIFT & 3u) == CAP_ROUND)
        return FacetArc(v_Point, v_C.x, v_C.z, v_C.w, v_C.y);
    if (kind == KIND_ARC)
        return FacetSector(v_Point, v_C.x - 0.5 * v_C.y, v_C.x + 0.5 * v_C.y, v_C.z, v_C.w);
#endif
#if WITH_BOXES
    return FacetRoundedBox(v_Point, v_A.xy, v_A.z);
#else
    return FacetCircle(v_Point, v_A.z);
#endif
}

// Taking away what lies past the far side makes a shape that is thinner than the ramp fade.
float Cover(float shape, float thickness, float ramp) {
    return max(FacetFillAt(shape, ramp) - FacetFillAt(shape + thickness, ramp), 0.0);
}

vec4 ShadeShape(uint kind) {
    bool isOwn;
    float shape = MeasureShape(kind, isOwn);
#if WITH_EXTRAS
    float ramp = clamp(FacetPixelSize(shape), v_B.z, v_B.w) + v_B.y;
    float share = v_B.y / ramp;
    float whole = Soften(Cover(shape, v_A.w, ramp), share);
    float inside = Soften(Cover(shape + v_B.x, v_A.w - 2.0 * v_B.x, ramp), share);
    return isOwn ? v_Color * inside + v_D * (whole - inside) : vec4(0.0);
#else
    return v_Color * Cover(shape, v_A.w, 1.0);
#endif
}

void main() {
#if PASSES_FORM
    uint kind = KindOf(v_Form);
#else
    uint kind = 0u;
#endif
    o_Color = vec4(0.0);
#if WITH_IMAGES
    if (IsImage(kind))
        o_Color = v_Color * ShadeImage(kind);
#endif
#if WITH_GLYPHS
    if (IsGlyph(kind))
        o_Color = v_Color * CoverGlyph(kind);
#endif
#if WITH_SHAPES
    if (!IsImage(kind) && !IsGlyph(kind))
        o_Color = ShadeShape(kind);
#endif
#if WITH_TURNED_CLIPS
    for (int row = 0; row < u_ClipRows.length(); ++row)
        if (abs(dot(u_ClipRows[row], vec3(gl_FragCoord.xy, 1.0))) > 1.0)
            o_Color = vec4(0.0);
#endif
}
