#include <facet/pbr/atlas.glsl>
#include <facet/pbr/scene.glsl>
#include <facet/pbr/tone.glsl>

uniform sampler2D u_Sky;
in vec2 v_UV;
out vec4 o_Color;

void main() {
    vec3 direction = mat3(u_Scene.ClipToDirection) * vec3(2.0 * v_UV - 1.0, 1.0);
    o_Color = vec4(PbrOutput(u_Scene.EnvironmentScale * texture(u_Sky, PbrToPanorama(direction)).rgb), 1.0);
}
