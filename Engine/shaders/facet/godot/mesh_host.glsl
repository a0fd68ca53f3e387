// The host of a Godot canvas_item shader that is drawn on an ordinary mesh, or over the whole viewport.
//
// A host says where VERTEX, UV, COLOR and TEXTURE come from. To use another, give the define FACET_GODOT_HOST the
// operand of an #include, such as <facet/sprites/host.glsl>, in ShaderOptions::Defines.
//
// The host is read once for each stage, before the user's code. The two share no macros, and the user's names cannot
// meet the host's. It sees the caller's defines that start with FACET_, and these:
//
//     FACET_GODOT_VERTEX or FACET_GODOT_FRAGMENT    the stage
//     FACET_GODOT_MODE_blend_add, ...               each render_mode that the shader names
//     FACET_GODOT_USES_TEXTURE, ...                 each built-in variable that this stage mentions
//
// It includes canvas.glsl, and works in Facet's conventions: +Y is up, and textures start at the bottom left.
//
// - In both stages it defines FacetItemSample, FacetItemSampleLod and FacetItemSize, which are TEXTURE. Coordinates
//   run from 0 to 1 over the picture, and may lie outside it. Colours are not premultiplied.
// - Its vertex main() calls FacetRunVertex, which returns the clip position. The position, and the world that the
//   model matrix leads to, are in what the shader takes for pixels. INSTANCE_CUSTOM, CUSTOM0 and CUSTOM1 may be set
//   first.
// - Its fragment main() calls FacetRunFragment, which returns COLOR as the shader left it; ShaderTraits::Blend says how
//   to blend that. REGION_RECT may be set first, from the top left as in Godot.
//
// The renderer supplies facet_Model and facet_ViewProjection to any host that declares them.

#include <facet/godot/canvas.glsl>

uniform sampler2D facet_asHost_TEXTURE; // Materials know it as TEXTURE.

vec4 FacetItemSample(vec2 texCoord) { return texture(facet_asHost_TEXTURE, texCoord); }
vec4 FacetItemSampleLod(vec2 texCoord, float lod) { return textureLod(facet_asHost_TEXTURE, texCoord, lod); }
ivec2 FacetItemSize() { return textureSize(facet_asHost_TEXTURE, 0); }

#ifdef FACET_GODOT_VERTEX

in vec3 a_Position;
in vec2 a_TexCoord;
in vec4 a_Color;
uniform mat4 facet_Model;
uniform mat4 facet_ViewProjection;

void main() {
    // Under a 2D camera a unit is a pixel, and in perspective it is 100, as for Godot's Sprite3D. With no camera,
    // pixels are the viewport's, counted from its top left corner.
    bool hasCamera = facet_ViewProjection != mat4(1.0);
    bool inPerspective = transpose(facet_ViewProjection)[3].xyz != vec3(0.0);
    vec2 scale = !hasCamera ? 0.5 * facet_Viewport.zw : vec2(inPerspective ? 100.0 : 1.0);
    vec2 corner = hasCamera ? vec2(0.0) : vec2(-1.0, 1.0);
    mat4 toPixels = FacetScaleAndMove(scale, -scale * corner);
    mat4 fromPixels = FacetScaleAndMove(1.0 / scale, corner);

    gl_Position = FacetRunVertex((toPixels * vec4(a_Position, 1.0)).xyz, a_TexCoord, a_Color,
                                 toPixels * facet_Model * fromPixels, facet_ViewProjection * fromPixels);
}

#else

out vec4 o_Color;

void main() { o_Color = FacetRunFragment(); }

#endif
