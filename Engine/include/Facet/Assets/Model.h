#pragma once

#include <Facet/Assets/Animation.h>
#include <Facet/Assets/Image.h>
#include <Facet/Assets/Surface.h>
#include <Facet/Geometry/MeshData.h>

#include <optional>
#include <string>

// What every mesh and model file loads into: plain data, whose parts refer to each other by their places in its lists.
namespace Facet {

struct ModelImage {
    std::string Name{};
    Image Picture{};
};

struct ModelMap {
    std::uint32_t Image = 0;
    MapPlacement Placement{};
};

struct ModelMaterial {
    std::string Name{};
    SurfaceFactors Factors{};
    std::array<std::optional<ModelMap>, SurfaceMapCount> Maps{}; ///< By SurfaceMap.
};

/// Triangles always have normals, and tangents if their material has a normal map.
struct ModelPart {
    MeshData Data{};
    std::uint32_t Material = 0;
};

struct ModelMesh {
    std::string Name{};
    std::vector<ModelPart> Parts{};
};

struct ModelSkin {
    std::vector<std::uint32_t> Joints{};          ///< Nodes.
    std::vector<glm::mat4> InverseBindMatrices{}; ///< One for each joint.
};

/// Looks along its node's -Z.
struct ModelCamera {
    std::string Name{};
    std::optional<float> FovDegrees{}; ///< Vertical. Without it, the camera is orthographic.
    float Height = 2.0f;               ///< Of an orthographic view.
    float Near = 0.1f;
    std::optional<float> Far{};
};

/// Shines along its node's -Z.
struct ModelLight {
    enum class Shape : std::uint8_t { Directional, Point, Spot };

    std::string Name{};
    Shape Kind = Shape::Point;
    glm::vec3 Color{1.0f};
    float Intensity = 1.0f; ///< Lux if it is directional, and otherwise candela.
    std::optional<float> Range{};
    float InnerConeDegrees = 0.0f; ///< From the axis.
    float OuterConeDegrees = 45.0f;
};

struct ModelNode {
    std::string Name{};
    std::optional<std::uint32_t> Parent{}; ///< Always earlier in the list.
    NodeTransform Transform{};
    /// Stands in for `Transform` in a node that the file gives as a matrix and no animation moves, as it may shear.
    std::optional<glm::mat4> Matrix{};
    std::optional<std::uint32_t> Mesh{};
    std::optional<std::uint32_t> Skin{};
    std::optional<std::uint32_t> Camera{};
    std::optional<std::uint32_t> Light{};
    std::vector<float> MorphWeights{};  ///< One for each of the mesh's targets.
    std::vector<glm::mat4> Instances{}; ///< If there are any, the mesh is drawn at each, in the node's space.
};

/// One scene of a file: right-handed, with +Y up.
struct Model {
    std::string Name{};
    std::vector<ModelNode> Nodes{};
    std::vector<ModelMesh> Meshes{};
    std::vector<ModelMaterial> Materials{};
    std::vector<ModelImage> Images{};
    std::vector<ModelSkin> Skins{};
    std::vector<ModelCamera> Cameras{};
    std::vector<ModelLight> Lights{};
    std::vector<Animation> Animations{};
    std::vector<std::string> SceneNames{}; ///< Of all the scenes in the file, if its format has scenes.
    std::uint32_t Scene = 0;               ///< Which of them this is.
    std::vector<std::string> Warnings{};   ///< What was wrong with the file, but did not stop it from loading.
};

} // namespace Facet
