// The vertex stage of every mesh: morphs, skins, places, and lets a game's function move the result.

#include <facet/pbr/scene.glsl>

#define PBR_VARYING out
#include <facet/pbr/varyings.glsl>

uniform mat4 u_ViewProjection;

in vec3 a_Position;
#ifdef PBR_NORMALS
in vec3 a_Normal;
#endif
#ifdef PBR_TANGENTS
in vec4 a_Tangent;
#endif
#ifdef PBR_TEXCOORDS
in vec2 a_TexCoord;
#endif
#ifdef PBR_SECOND_TEXCOORDS
in vec2 a_TexCoord1;
#endif
#ifdef PBR_COLORS
in vec4 a_Color;
#endif

// The instance: the rows of its transform, and where its joints and its morph weights start in the scene's data.
in vec4 a_Row0, a_Row1, a_Row2, a_Tint;
in ivec2 a_Deformation;

struct Vertex {
    vec3 Position;
    vec3 Normal;
    vec4 Tangent;
    vec2 TexCoord;
    vec4 Color;
    vec3 LocalPosition;
    vec3 Origin;
    vec4 Custom;
};

#ifdef PBR_VERTEX_FUNCTION
void ShapeVertex(inout Vertex vertex);
#endif

#ifdef PBR_MORPHS
uniform sampler2D u_PbrMorphs;

#if defined(PBR_MORPHED_TANGENTS)
const int PbrMorphStride = 3;
#elif defined(PBR_MORPHED_NORMALS)
const int PbrMorphStride = 2;
#else
const int PbrMorphStride = 1;
#endif

// The scene's data lists the targets that have weight: how many are left, the weight, and where the offsets start.
void PbrMorph(inout Vertex vertex) {
    int place = a_Deformation.y;
    vec4 target;
    do {
        target = PbrFetch(u_PbrData, place++);
        int offsets = (int(target.z) << 12) + int(target.w) + gl_VertexID * PbrMorphStride;
        vertex.Position += target.y * PbrFetch(u_PbrMorphs, offsets).xyz;
#ifdef PBR_MORPHED_NORMALS
        vertex.Normal += target.y * PbrFetch(u_PbrMorphs, offsets + 1).xyz;
#endif
#ifdef PBR_MORPHED_TANGENTS
        vertex.Tangent.xyz += target.y * PbrFetch(u_PbrMorphs, offsets + 2).xyz;
#endif
    } while (target.x > 0.0);
}
#endif

#ifdef PBR_SKIN
in uvec4 a_Joints;
in vec4 a_Weights;

mat3x4 PbrJoint(uint joint, float weight) {
    int place = a_Deformation.x + 3 * int(weight != 0.0 ? joint : 0u);
    return weight * mat3x4(PbrFetch(u_PbrData, place), PbrFetch(u_PbrData, place + 1), PbrFetch(u_PbrData, place + 2));
}
#endif

void PbrTransform(inout Vertex vertex, mat3x4 rows) {
    vertex.Position = vec4(vertex.Position, 1.0) * rows;
    // Cofactors: the inverse transpose but for its scale, which also exists for a transform that flattens.
    mat3 linear = mat3(rows);
    mat3 cofactors = mat3(cross(linear[1], linear[2]), cross(linear[2], linear[0]), cross(linear[0], linear[1]));
    float handedness = dot(linear[0], cofactors[0]) < 0.0 ? -1.0 : 1.0;
    vertex.Normal = handedness * PbrNormalize(vertex.Normal * cofactors);
    vertex.Tangent = vec4(PbrNormalize(vertex.Tangent.xyz * linear), handedness * vertex.Tangent.w);
}

Vertex PbrReadVertex() {
    Vertex vertex = Vertex(a_Position, vec3(0.0), vec4(0.0), vec2(0.0), vec4(1.0), a_Position,
                           vec3(a_Row0.w, a_Row1.w, a_Row2.w), vec4(0.0));
#ifdef PBR_NORMALS
    vertex.Normal = a_Normal;
#endif
#ifdef PBR_TANGENTS
    vertex.Tangent = a_Tangent;
#endif
#ifdef PBR_TEXCOORDS
    vertex.TexCoord = a_TexCoord;
#endif
#ifdef PBR_COLORS
    vertex.Color = a_Color;
#endif
#ifdef PBR_TINT
    vertex.Color *= a_Tint;
#endif
    return vertex;
}

void main() {
    Vertex vertex = PbrReadVertex();
#ifdef PBR_MORPHS
    PbrMorph(vertex);
#endif
#ifdef PBR_SKIN
    PbrTransform(vertex, PbrJoint(a_Joints.x, a_Weights.x) + PbrJoint(a_Joints.y, a_Weights.y) +
                             PbrJoint(a_Joints.z, a_Weights.z) + PbrJoint(a_Joints.w, a_Weights.w));
#endif
    PbrTransform(vertex, mat3x4(a_Row0, a_Row1, a_Row2));
#ifdef PBR_VERTEX_FUNCTION
    ShapeVertex(vertex);
    v_PbrCustom = vertex.Custom;
#endif

    gl_Position = u_ViewProjection * vec4(vertex.Position, 1.0);
#ifdef PBR_NO_SURFACE
    gl_PointSize = u_Scene.PointSize;
#endif
    v_PbrPosition = vertex.Position;
#ifdef PBR_NORMALS
    v_PbrNormal = vertex.Normal;
#endif
#ifdef PBR_TANGENTS
    v_PbrTangent = vertex.Tangent;
#endif
#ifdef PBR_TEXCOORDS
    v_PbrTexCoord = vertex.TexCoord;
#endif
#ifdef PBR_SECOND_TEXCOORDS
    v_PbrSecondTexCoord = a_TexCoord1;
#endif
#ifdef PBR_COLORED
    v_PbrColor = vertex.Color;
#endif
}
