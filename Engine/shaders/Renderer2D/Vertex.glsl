// Turns each instance into a quad. Instance.h and Form.h describe the inputs.

in vec4 a_Box;
in float a_Rotation;
in vec4 a_Color;
in uvec2 a_Form;

struct Extra {
    vec4 Linear;
    vec4 Numbers;
    vec2 Style;
    uint Outline;
    float Rotation;
};

layout(std430) readonly buffer Extras { Extra b_Extras[]; };

// Measuring from a point near the view keeps far coordinates precise.
uniform vec2 u_Origin;
uniform vec4 u_ToPixels;
uniform vec2 u_OriginPixel; // From the viewport's centre.
uniform vec2 u_ViewportCentre;
uniform vec2 u_PixelToClip;
uniform vec4 u_Tint;

// Exact at right angles and the same on every device, which sin() and cos() are not.
mat2 Turn(float degrees) {
    float quarters = round(degrees / 90.0);
    float x = radians(degrees - 90.0 * quarters);
    float xx = x * x;
    vec2 axis = vec2(1.0 + xx * (-0.5 + xx * (1.0 / 24.0 + xx * (-1.0 / 720.0 + xx / 40320.0))),
                     x + x * xx * (-1.0 / 6.0 + xx * (1.0 / 120.0 - xx / 5040.0)));
    int quarter = int(quarters);
    axis = (quarter & 1) == 0 ? axis : vec2(-axis.y, axis.x);
    axis = (quarter & 2) == 0 ? axis : -axis;
    return mat2(axis, -axis.y, axis.x);
}

vec4 Premultiply(vec4 color) {
    color *= u_Tint;
    return vec4(color.rgb * color.a, (a_Form.y & FORM_ADDS) == 0u ? color.a : 0.0);
}

vec2 GetCellCorner() { return vec2(a_Form.x & 0xFFFFu, a_Form.x >> 16); }
vec2 GetCellSize() { return vec2(a_Form.y & SIDE_MASK, a_Form.y >> SIDE_BITS & SIDE_MASK); }

vec2 GetLevelSize(vec2 size, int level) { return vec2(max(ivec2(size) >> level, 1)); }

// A cell's smaller levels are stacked to the right of level 0, each inside a border of one texel.
vec4 FindLevel(vec2 size, int level) {
    vec2 corner = GetCellCorner() + vec2(level > 0 ? size.x + 2.0 : 0.0, 0.0);
    for (int below = 1; below < level; ++below)
        corner.y += GetLevelSize(size, below).y + 2.0;
    return vec4(corner, GetLevelSize(size, level) / size);
}

// The texel centres that a window may read without the filter reaching out of it.
vec4 FindLevelBounds(vec2 start, vec2 end, vec2 size, int level) {
    vec2 scale = GetLevelSize(size, level) / size;
    if (level == 0)
        return vec4(floor(start) + 0.5, ceil(end) - 0.5);
    return vec4(ceil(start * scale) + 0.5, floor(end * scale) - 0.5) / scale.xyxy;
}

// Those of both levels. Where the window has no whole texel of one, `level` is lowered.
vec4 FindBounds(vec2 start, vec2 end, vec2 size, inout float level) {
    for (; level > 0.0; level = ceil(level) - 1.0) {
        vec4 finer = FindLevelBounds(start, end, size, int(level));
        vec4 coarser = FindLevelBounds(start, end, size, int(ceil(level)));
        vec4 bounds = vec4(max(finer.xy, coarser.xy), min(finer.zw, coarser.zw));
        if (all(lessThanEqual(bounds.xy, bounds.zw)))
            return bounds;
    }
    return FindLevelBounds(start, end, size, 0);
}

void SetUpImage(uint kind, vec2 corner, mat2 toPixels, Extra extra) {
    bool isInAtlas = (a_Form.y & SIDE_MASK) != 0u;
    vec2 size = isInAtlas ? GetCellSize() : u_ImageSize;
#if !WITH_NEAREST
    v_Point = (GetCellCorner() + (corner + 0.5) * size) * u_ImageTexel;
#else
    vec2 start = kind == KIND_PART || kind == KIND_TILED ? extra.Numbers.xy : vec2(0.0);
    vec2 extent = kind == KIND_IMAGE ? size : extra.Style;
    v_Point = start + (corner + 0.5) * extent;
    v_A = vec4(GetCellCorner(), 1.0, 1.0);
    float lod = 0.0;

#if WITH_MINIFIED
    // The level of detail as OpenGL defines it, which is the same all over a quad.
    vec2 texel = a_Box.zw / extent;
    mat2 rows = transpose(mat2(toPixels[0] * texel.x, toPixels[1] * texel.y));
    lod = log2(max(length(rows[0]), length(rows[1])) / abs(determinant(rows)));
    lod = lod > 0.002 ? lod : 0.0;
    float level = (a_Form.y & IMAGE_HAS_LEVELS) == 0u ? 0.0 : min(lod, float(findMSB(int(max(size.x, size.y)))));
    if ((a_Form.y & IMAGE_LEVELS_NEAREST) != 0u)
        level = max(ceil(level - 0.5), 0.0);
    v_C = kind == KIND_NINE_SLICE ? extra.Numbers : vec4(0.0, 0.0, size);
    if (kind == KIND_PART)
        v_C = FindBounds(start, start + extent, size, level);
    v_B = v_A;
    // A device may keep only four bits of a level's fraction, and magnifies at zero. A larger nudge must not blend in
    // the next level.
    bool blendsLevels = (a_Form.y & (IMAGE_HAS_LEVELS | IMAGE_LEVELS_NEAREST)) == IMAGE_HAS_LEVELS;
    v_E.xy = vec2(0.0, level > 0.0 ? level : min(lod, blendsLevels ? 0.002 : 0.25));
    if (isInAtlas) {
        v_A = FindLevel(size, int(level));
        v_B = FindLevel(size, int(ceil(level)));
        v_E.x = fract(level);
    }
    v_D = vec4(size, extent);
#endif
    if (lod > 0.0) // The fragment stage looks at one bit.
        v_Form = (v_Form & ~IMAGE_MAGNIFIES_NEAREST) |
                 ((v_Form & IMAGE_MINIFIES_NEAREST) == 0u ? 0u : IMAGE_MAGNIFIES_NEAREST);
#endif
}

// `scale` is pixels to a unit. Returns the corner, moved in over the part of the field that the ramp does not reach.
vec2 SetUpGlyph(uint kind, vec2 corner, float scale, Extra extra) {
    v_Point = GetCellCorner() + (corner + 0.5) * GetCellSize();
    v_A = vec4(1.0, 0.0, 0.0, 0.0);
    v_B.x = 0.0;
    if (kind == KIND_PIXEL_GLYPH)
        return corner * a_Box.zw;

    // A texel's value runs from 0 to 1 over `range` pixels. The ramp must end inside that, or the quad would show.
    float spread = float(1u << (a_Form.y >> OPTION_SHIFT & GLYPH_SPREAD_MASK));
    float range = 2.0 * spread * a_Box.z / GetCellSize().x * scale;
    float growth = extra.Style.x * scale;
    float ramp = min(1.0 + extra.Style.y * scale, range - 2.0 * growth);
    v_A.xy = vec2(range, growth - 0.5 * range) / ramp + vec2(0.0, 0.5);
    if ((a_Form.y & GLYPH_IS_HOLLOW) != 0u)
        v_A.zw = vec2(range, -0.5 * range);
    v_B.x = max(1.0 - 1.0 / ramp, 0.0);

    float unreached = spread * clamp(1.0 - (2.0 * growth + ramp) / range, 0.0, 1.0);
    corner *= 1.0 - 2.0 * unreached / GetCellSize();
    v_Point = GetCellCorner() + (corner + 0.5) * GetCellSize();
    return corner * a_Box.zw;
}

// Returns the corner, moved out to make room for the edge's ramp.
vec2 SetUpShape(uint kind, vec2 corner, mat2 toPixels, float scale, vec2 centre, Extra extra) {
    vec2 size = a_Box.zw;
    float ramp = 1.0 + extra.Style.y * scale;
    vec2 lengths = vec2(length(toPixels[0]), length(toPixels[1]));
    vec2 point = corner * (size + ramp * lengths.yx / (scale * scale));
    float thickness = kind == KIND_ARC ? extra.Numbers.y : kind == KIND_SEGMENT ? size.y : min(size.x, size.y);
    float radius = kind == KIND_DISC ? 0.5 * size.x : uintBitsToFloat(a_Form.x);
    v_Point = point * scale;
    v_A = vec4(0.5 * size, radius, thickness) * scale;

#if WITH_EXTRAS
    // Under an uneven scale, distances change by between these two amounts from one pixel to the next.
    float stretch = 0.5 * dot(lengths, lengths) / (scale * scale);
    float steepest = stretch < 1.0001 ? 1.0 : sqrt(stretch + sqrt(stretch * stretch - 1.0));
    v_B = vec4(extra.Style.x * scale, ramp - 1.0, 1.0 / steepest, steepest);
    v_D = Premultiply(unpackUnorm4x8(extra.Outline));
    v_C = extra.Numbers * (kind == KIND_SEGMENT ? vec4(scale) : vec4(scale, scale, 1.0, 1.0));
    mat2 toPoint = inverse(toPixels) * scale;
    v_E = vec4(toPoint[0], toPoint[1]);
    v_F = centre + u_ViewportCentre;
#endif
    return min(size.x, size.y) > 0.0 ? point : vec2(0.0);
}

vec2 ToPixel(vec2 point) {
    precise vec2 relative = point - u_Origin; // Tiles that share a corner must agree on it.
    return mat2(u_ToPixels) * relative + u_OriginPixel;
}

void main() {
    Extra extra = Extra(vec4(1.0, 0.0, 0.0, 1.0), vec4(0.0), vec2(0.0), 0u, a_Rotation);
#if WITH_EXTRAS
    if ((a_Form.y & FORM_HAS_EXTRA) != 0u)
        extra = b_Extras[int(a_Rotation)];
#endif
    mat2 linear = mat2(extra.Linear) * Turn(extra.Rotation);
    mat2 toPixels = mat2(u_ToPixels) * linear;
    float scale = sqrt(abs(determinant(toPixels)));
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) - 0.5;
    vec2 point = corner * a_Box.zw;

    uint kind = KindOf(a_Form.y);
    v_Form = a_Form.y;
    v_Color = Premultiply(a_Color);
    if (IsImage(kind))
        SetUpImage(kind, corner, toPixels, extra);
    else if (IsGlyph(kind))
        point = SetUpGlyph(kind, corner, scale, extra);
    else
        point = SetUpShape(kind, corner, toPixels, scale, ToPixel(a_Box.xy), extra);

    precise vec2 world = a_Box.xy + linear * point;
    vec2 clip = ToPixel(world) * u_PixelToClip;
    // Devices differ in what they make of a NaN or an infinity, so such a quad is given no area.
    gl_Position = vec4(abs(clip.x) + abs(clip.y) < 1e30 ? clip : vec2(2.0), 0.0, 1.0);
}
