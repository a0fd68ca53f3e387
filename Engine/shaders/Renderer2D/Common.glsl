// What both stages of a batch share. Programs.cpp defines the constants of Form.h, and each WITH_ as 0 or 1: a batch
// gets a shader without the features that it does not use.

#include <facet/sdf.glsl>

#define WITH_SHAPES (WITH_DISCS || WITH_BOXES || WITH_FIGURES)
#define WITH_FAMILIES (WITH_IMAGES + WITH_GLYPHS + WITH_SHAPES > 1)
#define PASSES_FORM (WITH_FAMILIES || WITH_NEAREST || WITH_FIGURES)
#define PASSES_A (WITH_NEAREST || WITH_GLYPHS || WITH_SHAPES)
#define PASSES_REST (WITH_MINIFIED || WITH_EXTRAS)

uniform vec2 u_ImageSize;
uniform vec2 u_ImageTexel; // One over the size.
uniform vec2 u_GlyphTexel;

uint KindOf(uint form) { return form >> KIND_SHIFT & KIND_MASK; }

#if WITH_FAMILIES
bool IsImage(uint kind) { return kind < KIND_GLYPH; }
bool IsGlyph(uint kind) { return kind == KIND_GLYPH || kind == KIND_PIXEL_GLYPH; }
#else
bool IsImage(uint kind) { return WITH_IMAGES != 0; }
bool IsGlyph(uint kind) { return WITH_GLYPHS != 0; }
#endif

// What the stages hand on, besides the premultiplied colour:
//
//        image                             glyph                       shape, in pixels
// Point  texel of level 0                  texel of the atlas          from the centre
// A      finer level's corner and scale    coverage from the texel     half size, corner radius, least thickness
// B      coarser level's                   x: share of smoothstep      outline, ramp, least and most slope
// C      bounds, or a nine-slice's edges                               the kind's own numbers
// D      size, and stretched size                                      the outline's colour
// E      coarser level's share, and LOD                                a segment's pixel-to-point matrix
// F                                                                    a segment's centre in the target
#define VARYING(qualifier, type, name) qualifier DIRECTION type name;
VARYING(flat, vec4, v_Color)
VARYING(smooth, vec2, v_Point)
#if PASSES_FORM
VARYING(flat, uint, v_Form)
#else
uint v_Form;
#endif
#if PASSES_A
VARYING(flat, vec4, v_A)
#else
vec4 v_A;
#endif
#if PASSES_REST
VARYING(flat, vec4, v_B)
VARYING(flat, vec4, v_D)
#else
vec4 v_B, v_D;
#endif
#if WITH_MAPPED || WITH_FIGURES
VARYING(flat, vec4, v_C)
#else
vec4 v_C;
#endif
#if WITH_MINIFIED || WITH_FIGURES
VARYING(flat, vec4, v_E)
#else
vec4 v_E;
#endif
#if WITH_FIGURES
VARYING(flat, vec2, v_F)
#else
vec2 v_F;
#endif
