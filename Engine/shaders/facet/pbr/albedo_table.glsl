// How much light a lobe reflects in all: without Fresnel's term, with the weight of F90 by Schlick and by Fresnel
// (after Karis 2013), and as sheen. Across is the square root of n.v, which gives grazing angles more texels, and
// up is the roughness.

#include <facet/pbr/atlas.glsl>
#include <facet/pbr/brdf.glsl>

out vec4 o_Color;

void main() {
    vec2 place = floor(gl_FragCoord.xy) / (PbrTableSize - 1.0);
    float nDotV = max(place.x * place.x, 1e-3), alpha = max(place.y * place.y, 1e-4);
    vec3 view = vec3(sqrt(1.0 - nDotV * nDotV), 0.0, nDotV);
    float overMasking = 2.0 * (nDotV + sqrt(mix(nDotV * nDotV, 1.0, alpha * alpha)));

    const int Count = 512;
    vec4 sum = vec4(0.0);
    for (int index = 0; index < Count; ++index) {
        vec2 random = PbrHammersley(index, Count);
        vec3 normal = PbrSampleVisibleNormal(random, view, alpha, 1.0);
        float nDotL = max(reflect(-view, normal).z, 0.0), vDotH = dot(view, normal);
        vec3 weights = vec3(1.0, PbrSchlickWeight(vDotH), PbrDielectricWeight(vDotH));
        sum.xyz += weights * PbrSmith(nDotV, nDotL, alpha) * nDotL * overMasking;

        float angle = FACET_TAU * random.y;
        vec3 light = vec3(sqrt(1.0 - random.x * random.x) * vec2(cos(angle), sin(angle)), random.x);
        sum.w += FACET_TAU * light.z * PbrSheen(nDotV, light.z, normalize(view + light).z, place.y);
    }
    o_Color = clamp(sum / float(Count), 0.0, 1.0);
}
