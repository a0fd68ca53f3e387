// Rings that spread from the fountain, bent a little by noise, over water that is lit from below.
#include <facet/noise.glsl>

uniform float u_Phase;

void ShadeSurface(inout Surface surface) {
    vec2 place = surface.Position.xz;
    float radius = max(length(place), 0.001);
    float wave = sin(22.0 * radius + 7.0 * FacetValueNoise(2.0 * place) - u_Phase);
    surface.Normal = normalize(vec3(0.2 * wave * place / radius, 1.0).xzy);
    surface.Emissive = vec3(0.005, 0.07, 0.16) * (1.0 + 0.25 * wave) * smoothstep(3.6, 0.8, radius);
}
