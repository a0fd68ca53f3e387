// Darkens the corners, as a lens does.
void mainImage(out vec4 color, in vec2 pixel) {
    vec2 place = pixel / iResolution.xy;
    color = texture(iChannel0, place);
    color.rgb *= 1.0 - 1.3 * dot(place - 0.5, place - 0.5);
}
