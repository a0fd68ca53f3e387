// Colour fringes and dark corners, written as for Shadertoy.
void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 uv = fragCoord / iResolution.xy;
    vec2 outward = uv - 0.5;
    vec3 color = vec3(texture(iChannel0, uv - 0.004 * outward).r, texture(iChannel0, uv).g,
                      texture(iChannel0, uv + 0.004 * outward).b);
    fragColor = vec4(color * (1.0 - 1.4 * dot(outward, outward)), 1.0);
}
