// How much of the environment's light the depth buffer hides from each pixel. Slices through the view vector are cut
// into 32 sectors, which the samples block (Therrien et al. 2023, "Screen Space Indirect Lighting with Visibility
// Bitmask"). Sectors count by the light that comes through them, so bright parts of the environment cast soft shadows.
//
// The result is the hidden light, all light, the depth, and the depth over which neighbours count as one surface.

#include <facet/color.glsl>
#include <facet/pbr/atlas.glsl>

uniform sampler2D u_Source; // Depth.
uniform sampler2D u_Environment;
uniform mat4 u_ClipToView;
uniform mat3 u_ViewToEnvironment;
uniform float u_Radius; // Zero for a share of the view.
out vec4 o_Color;

const int Slices = 2, Steps = 6, Groups = 8;

vec3 Unproject(vec2 pixel, float depth) {
    vec4 point = u_ClipToView * vec4(2.0 * vec3(pixel / vec2(textureSize(u_Source, 0)), depth) - 1.0, 1.0);
    return point.xyz / point.w;
}

// The w is 1 where there is a surface.
vec4 Look(vec2 pixel) {
    vec2 inside = clamp(floor(pixel), vec2(0.0), vec2(textureSize(u_Source, 0) - 1));
    float depth = texelFetch(u_Source, ivec2(inside), 0).r;
    return vec4(Unproject(inside + 0.5, min(depth, 0.9999999)), float(depth < 1.0 && inside == floor(pixel)));
}

// Along the surface, by whichever neighbour is more likely to be on it.
vec3 Slope(vec3 position, vec2 offset) {
    vec4 ahead = Look(gl_FragCoord.xy + offset), behind = Look(gl_FragCoord.xy - offset);
    bool takesAhead = ahead.w != behind.w ? ahead.w > 0.0 : abs(ahead.z - position.z) < abs(position.z - behind.z);
    return normalize(takesAhead ? ahead.xyz - position : position - behind.xyz);
}

// From 0 to 32 across the hemisphere, for a direction given along the slice's tangent and normal.
float SectorOf(vec2 direction) {
    float slant = direction.x / (abs(direction.x) + max(direction.y, 0.0) + 1e-30);
    // Within about a degree of the angle.
    float angle = slant * (0.63662 + abs(slant) * (1.09014 - 0.72676 * abs(slant)));
    return 16.0 + 16.0 * angle;
}

uint SectorsBelow(float sector) {
    int count = int(sector + 0.5);
    return count >= 32 ? ~0u : (1u << count) - 1u;
}

void main() {
    vec2 pixel = gl_FragCoord.xy;
    float depth = texelFetch(u_Source, ivec2(pixel), 0).r;
    vec3 position = Unproject(pixel, depth);
    vec3 view = normalize(Unproject(pixel, 0.0) - Unproject(pixel, 0.5));
    vec3 right = Unproject(pixel + vec2(1.0, 0.0), depth) - position;
    vec3 up = Unproject(pixel + vec2(0.0, 1.0), depth) - position;
    vec3 normal = normalize(cross(Slope(position, vec2(1.0, 0.0)), Slope(position, vec2(0.0, 1.0))));
    normal = dot(normal, view) < 0.0 ? -normal : normal;
    float pixelSize = length(up), height = float(textureSize(u_Source, 0).y);
    float reach = u_Radius > 0.0 ? min(u_Radius / pixelSize, height) : 0.25 * height;

    // Each pixel of a 4x4 block has its own directions and distances, and the blur gathers them all.
    ivec2 inBlock = ivec2(pixel) & 3;
    float turn = float(4 * ((inBlock.x + inBlock.y) & 3) + inBlock.x) / 16.0;
    float jitter = (float(4 * ((inBlock.y - inBlock.x) & 3) + inBlock.y) + 0.5) / 16.0;

    vec2 light = vec2(0.0);
    for (int slice = 0; slice < Slices; ++slice) {
        float angle = FACET_PI * (float(slice) + turn) / float(Slices);
        vec2 heading = vec2(cos(angle), sin(angle));
        vec3 axis = normalize(cross(heading.x * right + heading.y * up, view));
        vec3 projected = normal - axis * dot(normal, axis), upright = normalize(projected);
        vec3 tangent = cross(upright, axis);
        vec2 away = -vec2(dot(view, tangent), dot(view, upright));

        uint blocked = 0u;
        for (int index = 0; index < 2 * Steps; ++index) {
            float share = (float(index) + 2.0 * jitter) / float(2 * Steps + 1), pixels = 1.5 + reach * share * share;
            vec4 other = Look(pixel + ((index & 1) == 0 ? pixels : -pixels) * heading);
            vec3 offset = other.xyz - position;
            vec2 front = vec2(dot(offset, tangent), dot(offset, upright));
            // What the depth buffer shows is taken to be about as thick as it is far from the pixel on the screen.
            vec2 sectors = vec2(SectorOf(front), SectorOf(front + away * pixelSize * (2.0 * pixels + 0.05 * reach)));
            if (other.w > 0.0 && dot(offset, normal) > 0.05 * length(offset))
                blocked |= SectorsBelow(sectors.x) ^ SectorsBelow(sectors.y);
        }

        for (int group = 0; group < Groups; ++group) {
            float slant = FACET_PI * ((float(group) + 0.5) / float(Groups) - 0.5);
            vec3 direction = sin(slant) * tangent + cos(slant) * upright;
            vec3 radiance = PbrSampleLevel(u_Environment, PbrToOctahedron(u_ViewToEnvironment * direction), 4.0);
            float weight = (FacetLuminance(radiance) + 1e-6) * dot(direction, normal) * length(cross(direction, view));
            light += weight * vec2(float(bitCount(blocked >> (4 * group) & 15u)) / 4.0, 1.0);
        }
    }
    bool isSound = depth < 1.0 && light.y > 0.0 && floatBitsToUint(light.y) < 0x7F800000u;
    o_Color = isSound ? vec4(light, -position.z, 3.0 * pixelSize) : vec4(0.0, 0.0, 0.0, 1.0);
}
