// Stretches a picture over the target. With u_Marks, what is not a number is magenta, infinities are cyan, and the rest
// is grey.

in vec2 v_TexCoord;

uniform sampler2D u_Picture;
uniform bool u_Marks;

out vec4 o_Color;

void main() {
    if (!u_Marks) {
        o_Color = texture(u_Picture, v_TexCoord);
        return;
    }
    // Filtering would spread them, and a driver may take isnan to be always false; so this looks at one texel's bits.
    vec4 texel = texelFetch(u_Picture, ivec2(v_TexCoord * vec2(textureSize(u_Picture, 0))), 0);
    uvec4 magnitude = floatBitsToUint(texel) & 0x7FFFFFFFu;
    const uvec4 Infinity = uvec4(0x7F800000u);
    if (any(greaterThan(magnitude, Infinity)))
        o_Color = vec4(1.0, 0.0, 1.0, 1.0);
    else if (any(equal(magnitude, Infinity)))
        o_Color = vec4(0.0, 1.0, 1.0, 1.0);
    else
        o_Color = vec4(vec3(dot(clamp(texel.rgb, 0.0, 1.0), vec3(0.2))), 1.0);
}
