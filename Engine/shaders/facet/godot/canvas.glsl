#pragma once

// Godot's side of a canvas_item shader: its built-in variables, and what happens around vertex() and fragment(). The
// two functions at the ends of the stages take and return Facet's conventions; mesh_host.glsl says how to call them.

#include <facet/godot/images.glsl>

void vertex();
void fragment();
void FacetPassVaryings(); // The compiler writes it.

uniform vec4 facet_Viewport;

vec2 VERTEX = vec2(0.0);
vec2 UV = vec2(0.0);
vec4 COLOR = vec4(1.0);
vec2 TEXTURE_PIXEL_SIZE = vec2(1.0);
const bool AT_LIGHT_PASS = false;
vec4 MODULATE = vec4(1.0); // Godot 3's. A tint is part of COLOR here.

void FacetSetPixelSize() {
#ifdef FACET_GODOT_USES_TEXTURE_PIXEL_SIZE
    TEXTURE_PIXEL_SIZE = 1.0 / vec2(FacetItemSize());
#endif
}

#ifdef FACET_GODOT_VERTEX

out vec2 v_GodotVertex;
out vec2 v_GodotUV;
out vec4 v_GodotColor;

mat4 MODEL_MATRIX = mat4(1.0);
mat4 CANVAS_MATRIX = mat4(1.0);
mat4 SCREEN_MATRIX = mat4(1.0);
float POINT_SIZE = 1.0;
vec4 INSTANCE_CUSTOM = vec4(0.0);
vec4 CUSTOM0 = vec4(0.0);
vec4 CUSTOM1 = vec4(0.0);
int VERTEX_ID = gl_VertexID;
#ifdef FACET_GODOT_USES_INSTANCE_ID // Draws do not merge if they read it.
int INSTANCE_ID = gl_InstanceID;
#endif
#ifdef FACET_GODOT_3
mat4 WORLD_MATRIX = mat4(1.0);
mat4 EXTRA_MATRIX = mat4(1.0);
mat4 PROJECTION_MATRIX = mat4(1.0);
#endif

mat4 FacetScaleAndMove(vec2 scale, vec2 offset) {
    return mat4(scale.x, 0, 0, 0, 0, scale.y, 0, 0, 0, 0, 1, 0, offset, 0, 1);
}

vec4 FacetRunVertex(vec3 position, vec2 texCoord, vec4 color, mat4 model, mat4 viewProjection) {
    vec2 viewportSize = facet_Viewport.zw;
    mat4 flip = FacetScaleAndMove(vec2(1.0, -1.0), vec2(0.0));
    mat4 clipToPixels = FacetScaleAndMove(vec2(0.5, -0.5) * viewportSize, 0.5 * viewportSize);
    VERTEX = vec2(position.x, -position.y);
    UV = vec2(texCoord.x, 1.0 - texCoord.y);
    COLOR = color;
    MODEL_MATRIX = flip * model * flip;
    CANVAS_MATRIX = clipToPixels * viewProjection * flip;
    SCREEN_MATRIX = FacetScaleAndMove(2.0 / viewportSize, vec2(-1.0));
    FacetSetPixelSize();
#ifdef FACET_GODOT_3
    WORLD_MATRIX = CANVAS_MATRIX * MODEL_MATRIX;
    PROJECTION_MATRIX = flip * SCREEN_MATRIX;
#endif

    vec4 world = MODEL_MATRIX * vec4(VERTEX, position.z, 1.0);
#ifdef FACET_GODOT_MODE_world_vertex_coords
    VERTEX = world.xy;
#endif
    vertex();
#if defined(FACET_GODOT_MODE_world_vertex_coords) || defined(FACET_GODOT_MODE_skip_vertex_transform)
    world.xy = VERTEX;
#else
    world = MODEL_MATRIX * vec4(VERTEX, position.z, 1.0);
#endif
    vec4 clip = viewProjection * (flip * world);
#if defined(FACET_GODOT_3) && defined(FACET_GODOT_MODE_skip_vertex_transform) // Its world had the camera in it.
    clip.xy = (PROJECTION_MATRIX * vec4(VERTEX, 0.0, 1.0)).xy * clip.w;
#endif

    v_GodotVertex = (clipToPixels * clip).xy;
    v_GodotUV = UV;
    v_GodotColor = COLOR;
    FacetPassVaryings();
#ifdef FACET_GODOT_USES_POINT_SIZE
    gl_PointSize = POINT_SIZE;
#endif
    return clip;
}

#else

in vec2 v_GodotVertex;
in vec2 v_GodotUV;
in vec4 v_GodotColor;

vec4 FRAGCOORD = vec4(0.0);
vec2 SCREEN_UV = vec2(0.0);
vec2 SCREEN_PIXEL_SIZE = vec2(1.0);
vec4 REGION_RECT = vec4(0.0, 0.0, 1.0, 1.0);
#ifdef FACET_GODOT_USES_POINT_COORD
vec2 POINT_COORD = vec2(gl_PointCoord.x, 1.0 - gl_PointCoord.y);
#endif

// These only matter to 2D lights, of which there are none.
vec3 NORMAL = vec3(0.0, 0.0, 1.0);
vec3 NORMAL_MAP = vec3(0.0, 0.0, 1.0);
float NORMAL_MAP_DEPTH = 1.0;
vec3 LIGHT_VERTEX = vec3(0.0);
vec2 SHADOW_VERTEX = vec2(0.0);
vec4 SPECULAR_SHININESS = vec4(1.0);
#ifdef FACET_GODOT_3
vec3 NORMALMAP = vec3(0.0, 0.0, 1.0);
float NORMALMAP_DEPTH = 1.0;
#endif
#ifdef FACET_GODOT_USES_NORMAL_TEXTURE
uniform sampler2D NORMAL_TEXTURE;
#endif
#ifdef FACET_GODOT_USES_SPECULAR_SHININESS_TEXTURE
uniform sampler2D SPECULAR_SHININESS_TEXTURE;
#endif

vec4 FacetRunFragment() {
    vec2 pixel = gl_FragCoord.xy - facet_Viewport.xy;
    vec2 screenSize = facet_Viewport.zw;
#ifdef FACET_GODOT_3
    FRAGCOORD = vec4(pixel, gl_FragCoord.zw);
#else
    FRAGCOORD = vec4(pixel.x, screenSize.y - pixel.y, gl_FragCoord.zw);
#endif
    SCREEN_PIXEL_SIZE = 1.0 / screenSize;
    SCREEN_UV = FRAGCOORD.xy / screenSize;
#if defined(FACET_GODOT_USES_VERTEX) || defined(FACET_GODOT_USES_LIGHT_VERTEX) || \
    defined(FACET_GODOT_USES_SHADOW_VERTEX)
    LIGHT_VERTEX.xy = SHADOW_VERTEX = VERTEX = v_GodotVertex;
#endif
    UV = v_GodotUV;
    COLOR = v_GodotColor;
#if !defined(FACET_GODOT_3) || !defined(FACET_GODOT_USES_COLOR) // Godot 3 left the texture to whoever set the colour.
    COLOR *= FacetItemSample(FacetFlip(UV));
#endif
    FacetSetPixelSize();
    FacetPassVaryings();
    fragment();
    return COLOR;
}

#endif
