// From the linear picture to the one that is shown: bloom, tone mapping and the background.

#include <facet/pbr/tone.glsl>

uniform sampler2D u_Source;
uniform sampler2D u_Glow;
uniform float u_Bloom;
uniform vec4 u_Background; // Encoded and premultiplied.
in vec2 v_UV;
out vec4 o_Color;

vec3 Show(vec3 light) {
    return PbrEncode(PbrToneMap(min(light, 65000.0)));
}

void main() {
    vec4 scene = texture(u_Source, v_UV);
    vec3 glow = vec3(0.0);
#ifdef BLOOM
    scene.rgb *= 1.0 - u_Bloom;
    glow = u_Bloom * texture(u_Glow, v_UV).rgb;
#endif

#ifdef BACKGROUND
    float cover = clamp(scene.a, 0.0, 1.0);
    vec4 behind = u_Background;
    // Light that covers nothing, such as a glow or an added spark, brightens the background.
    vec3 loose = Show(glow + (cover > 0.0 ? vec3(0.0) : scene.rgb));
    behind += vec4(loose, min(max(loose.r, max(loose.g, loose.b)), 1.0)) * (1.0 - behind);
    o_Color = mix(behind, vec4(Show(scene.rgb / max(cover, 1e-4) + glow), 1.0), cover);
#else
    o_Color = vec4(Show(scene.rgb + glow), 1.0);
#endif
}
