// A swallow tail, and a diamond cut out of the middle with a golden hem.
void ShadeSurface(inout Surface surface) {
    vec2 place = abs(surface.TexCoord - vec2(0.5, 0.6));
    float diamond = place.x + 1.1 * place.y;
    if (diamond < 0.3)
        surface.BaseColor.rgb = vec3(0.9, 0.65, 0.2);
    surface.BaseColor.a = float(diamond > 0.22 && surface.TexCoord.y > 0.22 - 0.44 * place.x);
}
