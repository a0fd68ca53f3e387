// Draws one tile of an environment's atlas: the light that a GGX lobe gathers when it is seen head on.

#include <facet/pbr/atlas.glsl>
#include <facet/pbr/brdf.glsl>

uniform sampler2D u_Source; // A panorama whose alpha is its weight.
uniform float u_Level;
out vec4 o_Color;

#if defined(MIRROR)

vec4 Gather(vec3 normal, float alpha) {
    vec4 sum = vec4(0.0);
    for (int corner = 0; corner < 2; ++corner) {
        vec2 unit = (floor(gl_FragCoord.xy) + 0.5 * float(corner) - 0.25) / (PbrAtlasSize.y - 1.0);
        sum += texture(u_Source, PbrToPanorama(PbrFromOctahedron(unit)));
    }
    return sum;
}

#elif defined(NARROW)

uniform int u_Count;

// Each sample reads the mipmap whose texels are as wide as its share of the lobe (Krivanek and Colbert 2008).
vec4 Gather(vec3 normal, float alpha) {
    mat3 frame = PbrFrameAround(normal);
    float texelAngle = FACET_PI / float(textureSize(u_Source, 0).y);
    vec4 sum = vec4(0.0);
    for (int index = 0; index < u_Count; ++index) {
        vec3 halfway = PbrSampleGgx(PbrHammersley(index, u_Count), alpha);
        vec3 light = reflect(vec3(0.0, 0.0, -1.0), halfway);
        float share = 4.0 / (float(u_Count) * PbrGgx(halfway.z, alpha));
        vec4 texel = textureLod(u_Source, PbrToPanorama(frame * light), 0.5 * log2(share / (texelAngle * texelAngle)));
        float nDotL = max(light.z, 0.0);
        sum += texel / max(texel.a, 1e-20) * nDotL * PbrSmith(1.0, nDotL, alpha);
    }
    return sum;
}

#else

uniform int u_SourceLevel;

// A wide lobe visits every texel of a small mipmap, so even a sun leaves no noise.
vec4 Gather(vec3 normal, float alpha) {
    ivec2 size = textureSize(u_Source, u_SourceLevel);
    vec2 turn = vec2(cos(FACET_TAU / float(size.x)), sin(FACET_TAU / float(size.x)));
    vec4 sum = vec4(0.0);
    for (int y = 0; y < size.y; ++y) {
        vec3 light = PbrFromPanorama(vec2(0.5, float(y) + 0.5) / vec2(size));
        for (int x = 0; x < size.x; ++x) {
            float nDotL = max(dot(normal, light), 0.0);
            float weight = u_Level > PbrLastLevel ? nDotL : PbrRoundLobe(nDotL, alpha);
            sum += texelFetch(u_Source, ivec2(x, y), u_SourceLevel) * weight;
            light.xz = mat2(turn.x, turn.y, -turn.y, turn.x) * light.xz;
        }
    }
    return sum;
}

#endif

void main() {
    vec2 tile = PbrTileOf(u_Level);
    vec3 normal = PbrFromOctahedron((floor(gl_FragCoord.xy) - vec2(tile.x, 0.0)) / (tile.y - 1.0));
    float roughness = PbrRoughnessOf(min(u_Level, PbrLastLevel));
    vec4 sum = Gather(normal, roughness * roughness);
    o_Color = vec4(min(sum.rgb / max(sum.a, 1e-20), 65000.0), 1.0);
}
