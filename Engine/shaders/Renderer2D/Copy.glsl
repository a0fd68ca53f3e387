// Shrinks a box of one texture into a box of the target, by averaging what each texel covers.

uniform vec4 u_To; // Corner and size, without the border.
uniform float u_Border;

#type vertex
uniform vec4 u_Viewport;

void main() {
    vec2 pixel = u_To.xy - u_Border + vec2(gl_VertexID & 1, gl_VertexID >> 1) * (u_To.zw + 2.0 * u_Border);
    gl_Position = vec4((pixel - u_Viewport.xy) / u_Viewport.zw * 2.0 - 1.0, 0.0, 1.0);
}

#type fragment
uniform sampler2D u_Source;
uniform int u_Level;
uniform vec4 u_From;
uniform bool u_Premultiplies;
uniform int u_StraightenReach;
uniform bool u_Repeats; // Whether the border continues from the opposite edge.

out vec4 o_Color;

// A clear texel takes the colour of those around it, so that filtering straight alpha leaves no dark fringe.
vec4 Straighten(vec4 color, ivec2 texel) {
    vec4 around = color;
    if (color.a == 0.0) {
        ivec2 first = max(texel - u_StraightenReach, 0);
        ivec2 last = min(texel + u_StraightenReach, ivec2(u_From.xy + u_From.zw + 0.5) - 1);
        for (int y = first.y; y <= last.y; ++y)
            for (int x = first.x; x <= last.x; ++x)
                around += texelFetch(u_Source, ivec2(x, y), u_Level);
    }
    return around.a > 0.0 ? vec4(around.rgb / around.a, color.a) : color;
}

void main() {
    ivec2 size = ivec2(u_To.zw);
    ivec2 texel = ivec2(floor(gl_FragCoord.xy - u_To.xy));
    texel = u_Repeats ? (texel + size) % size : clamp(texel, ivec2(0), size - 1);
    vec2 footprint = u_From.zw / u_To.zw;
    vec2 low = u_From.xy + vec2(texel) * footprint;
    vec2 high = low + footprint;

    // The margin keeps rounding from reaching a neighbour.
    ivec2 first = ivec2(low + 0.01);
    ivec2 last = max(ivec2(high - 0.01), first);
    vec4 sum = vec4(0.0);
    float area = 0.0;
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            vec2 overlap = min(vec2(x, y) + 1.0, high) - max(vec2(x, y), low);
            vec4 color = texelFetch(u_Source, ivec2(x, y), u_Level);
            color.rgb *= u_Premultiplies ? color.a : 1.0;
            sum += color * overlap.x * overlap.y;
            area += overlap.x * overlap.y;
        }
    }
    // Not a branch: for one on a uniform alone, lavapipe 22 compiles the shader again at each draw, and leaks 2 MB.
    o_Color = mix(sum / area, Straighten(sum / area, first), bvec4(u_StraightenReach > 0));
}
