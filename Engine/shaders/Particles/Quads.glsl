// Draws each particle as a quad, straight from the buffer that holds its state. An instance is a long run of quads,
// since GPUs leave most of their lanes idle on instances of four vertices.
// TEXTURED is 0 or 1, and one of BILLBOARD, STREAK and PLANE is defined.

#type vertex
#include <facet/godot/particle_slot.glsl>

restrict readonly buffer Slots { FacetParticle b_Slots[]; };

uniform uint u_OldestSlot;
uniform uint u_SlotsInUse;
uniform uint u_QuadsInInstance;
uniform mat4 u_Placement;
uniform mat4 u_ViewProjection;
uniform mat4 u_Projection;
uniform vec2 u_Resolution;
uniform vec2 u_HalfSize;
uniform float u_StreakSeconds;

out vec2 v_Corner;
flat out vec4 v_Tint;

// Below this radius in pixels, a second triangle costs more than the pixels that one larger triangle wastes.
const float SmallRadius = 4.0;
// Where the long side of that triangle clears the picture's corner, or the dot.
const float FarCorner = TEXTURED == 1 ? 3.01 : 2.42;

vec2 GetCorner(bool isSmall) {
    int vertex = min(gl_VertexID & 3, isSmall ? 2 : 3);
    return mix(vec2(-1.0), vec2(isSmall ? FarCorner : 1.0), bvec2(vertex & 1, vertex >> 1));
}

void main() {
    uint turn = uint(gl_InstanceID) * u_QuadsInInstance + uint(gl_VertexID >> 2);
    uint slot = u_OldestSlot + min(turn, u_SlotsInUse - 1u);
    slot -= slot >= u_SlotsInUse ? u_SlotsInUse : 0u;

    vec3 ownY = b_Slots[slot].AxisY.xyz;
    vec3 axisX = mat3(u_Placement) * b_Slots[slot].AxisX.xyz;
    vec3 axisY = mat3(u_Placement) * ownY;
    vec2 scale = vec2(length(axisX), length(axisY));
    vec4 centre = u_ViewProjection * (u_Placement * vec4(b_Slots[slot].Position, 1.0));
    float pixelsInUnit = 0.5 * u_Resolution.y * length(u_Projection[1].xy) / centre.w;
    vec2 halfSize = u_HalfSize;
    vec2 radii = abs(halfSize * scale * pixelsInUnit);

    vec4 color = b_Slots[slot].Color;
    v_Tint = vec4(color.rgb, 1.0) * clamp(color.a, 0.0, 1.0);
#if !TEXTURED
    // A dot under two pixels wide would flicker as it passed between them, so it fades and does not shrink further.
    vec2 shares = clamp(radii, 1e-6, 1.0);
    halfSize /= shares;
    v_Tint *= shares.x * shares.y;
#endif

    // Of the particle's rotation, a billboard keeps the part about Z. Turning an emitter about Y changes nothing.
    vec2 up = ownY.xy;
    vec2 added = vec2(0.0);
#ifdef STREAK
    // How it moves across the view, in units at its own depth.
    vec3 velocity = vec3(b_Slots[slot].AxisX.w, b_Slots[slot].AxisY.w, b_Slots[slot].AxisZ.w);
    vec4 change = u_ViewProjection * (u_Placement * vec4(velocity, 0.0));
    up = inverse(mat2(u_Projection)) * (change.xy - centre.xy * change.w / centre.w);
    added.y = 0.5 * u_StreakSeconds * length(up);
#endif

    v_Corner = GetCorner(max(radii.x, radii.y + added.y * pixelsInUnit) < SmallRadius);
#ifdef PLANE
    gl_Position = centre + u_ViewProjection * vec4(mat2x3(axisX, axisY) * (v_Corner * halfSize), 0.0);
#else
    up = dot(up, up) > 1e-20 ? normalize(up) : vec2(0.0, 1.0);
    gl_Position = centre + mat2x4(u_Projection) * (mat2(up.y, -up.x, up) * (v_Corner * (halfSize * scale + added)));
#endif
    if (turn >= u_SlotsInUse || b_Slots[slot].LastTick == 0u || v_Tint.a == 0.0)
        gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
}

#type fragment
in vec2 v_Corner;
flat in vec4 v_Tint;
out vec4 o_Color;

#if TEXTURED
uniform sampler2D u_Texture;
uniform bool u_IsPremultiplied;
#endif

void main() {
#if TEXTURED
    vec4 texel = texture(u_Texture, 0.5 * v_Corner + 0.5);
    o_Color = v_Tint * vec4(texel.rgb * (u_IsPremultiplied ? 1.0 : texel.a), texel.a);
    bool isOutside = max(v_Corner.x, v_Corner.y) > 1.0;
#else
    o_Color = v_Tint * smoothstep(0.0, 0.8, 1.0 - dot(v_Corner, v_Corner));
    bool isOutside = dot(v_Corner, v_Corner) > 1.0;
#endif
    if (isOutside)
        discard;
}
