#pragma once

// What the vertex stage of a Renderer2D material is given. A material that is only a fragment stage gets
// <facet/sprites/default_vertex.glsl>.

in vec4 a_SpriteAxes;   // With the origin, takes the sprite's pixels to the world.
in vec2 a_SpriteOrigin;
in vec4 a_SpriteBounds; // Where the picture's bottom left and top right are, from the pivot.
in vec4 a_SpriteRegion; // The same two corners in the texture.
in vec4 a_SpriteColor;  // The tint, not premultiplied.

// From (0, 0) at the picture's bottom left to (1, 1).
vec2 FacetSpriteCorner() { return vec2(gl_VertexID & 1, gl_VertexID >> 1); }

vec2 FacetSpritePosition() { return mix(a_SpriteBounds.xy, a_SpriteBounds.zw, FacetSpriteCorner()); }
vec2 FacetSpriteTexCoord() { return mix(a_SpriteRegion.xy, a_SpriteRegion.zw, FacetSpriteCorner()); }

mat4 FacetSpriteToWorld() {
    return mat4(a_SpriteAxes.xy, 0, 0, a_SpriteAxes.zw, 0, 0, 0, 0, 1, 0, a_SpriteOrigin, 0, 1);
}
