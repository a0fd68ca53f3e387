// Included by both stages, with PBR_VARYING as `out` or `in`.

PBR_VARYING vec3 v_PbrPosition;
#ifdef PBR_NORMALS
PBR_VARYING vec3 v_PbrNormal;
#endif
#ifdef PBR_TANGENTS
PBR_VARYING vec4 v_PbrTangent;
#endif
#ifdef PBR_TEXCOORDS
PBR_VARYING vec2 v_PbrTexCoord;
#endif
#ifdef PBR_SECOND_TEXCOORDS
PBR_VARYING vec2 v_PbrSecondTexCoord;
#endif
#if defined(PBR_COLORS) || defined(PBR_TINT) || defined(PBR_VERTEX_FUNCTION)
#define PBR_COLORED
PBR_VARYING vec4 v_PbrColor;
#endif
#ifdef PBR_VERTEX_FUNCTION
PBR_VARYING vec4 v_PbrCustom;
#endif
