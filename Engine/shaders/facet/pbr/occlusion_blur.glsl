// Averages the occlusion over the four pixels of its pattern, along one axis and within one surface.

uniform sampler2D u_Source;
uniform ivec2 u_Axis;
out vec4 o_Color;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy), last = textureSize(u_Source, 0) - 1;
    o_Color = texelFetch(u_Source, pixel, 0);
    for (int index = 0; index < 4; ++index) {
        int offset = index < 2 ? index - 2 : index - 1;
        vec4 other = texelFetch(u_Source, clamp(pixel + offset * u_Axis, ivec2(0), last), 0);
        float share = 1.0 / abs(float(offset)), apart = share * abs(other.z - o_Color.z) / o_Color.w;
        o_Color.xy += other.xy * share * clamp(2.0 - apart, 0.0, 1.0);
    }
}
