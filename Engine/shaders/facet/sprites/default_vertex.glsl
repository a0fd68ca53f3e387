// The vertex stage of a Renderer2D material that has none of its own.

#include <facet/sprites/vertex.glsl>

uniform mat4 u_ViewProjection;

out vec2 v_UV;
out vec2 v_TexCoord; // The same.
out vec2 v_Local;    // From 0 to 1 over the sprite, even if it is a frame of a sheet.
out vec2 v_World;
out vec4 v_Color;

void main() {
    vec4 world = FacetSpriteToWorld() * vec4(FacetSpritePosition(), 0.0, 1.0);
    v_UV = v_TexCoord = FacetSpriteTexCoord();
    v_Local = FacetSpriteCorner();
    v_World = world.xy;
    v_Color = a_SpriteColor;
    gl_Position = u_ViewProjection * world;
}
