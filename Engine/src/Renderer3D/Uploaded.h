#pragma once

#include "Renderer3D/Features.h"

#include <Facet/Assets/Model.h>
#include <Facet/Assets/Pose.h>
#include <Facet/Renderer/Renderer.h>
#include <Facet/Renderer3D/Mesh3D.h>

namespace Facet {

/// The width of the textures that shaders read as lists, with PbrFetch.
inline constexpr int TableWidth = 4096;

struct UploadedMesh {
    Mesh Geometry;
    Features Has = 0;
    Bounds Box;
    std::uint32_t JointCount = 0; ///< That a draw has to give.

    Ref<Texture> Morphs; ///< Target after target, the offsets of each vertex.
    std::uint32_t TexelsPerTarget = 0;
    std::vector<Bounds> MorphOffsets; ///< How far each target moves a vertex at a weight of one.
};

struct UploadedModel {
    struct Part {
        Mesh3D Geometry;
        std::uint32_t Material = 0;
    };
    /// One that has a mesh or a light.
    struct Node {
        std::uint32_t Index = 0;
        std::optional<std::uint32_t> Mesh;
        std::optional<std::uint32_t> Skin;
        std::optional<ModelLight> Light;
        std::vector<glm::mat4> Instances;
    };

    Pose Rest;
    std::vector<Animation> Animations{};
    std::vector<std::vector<Part>> Meshes{};
    std::vector<Node> Nodes{};
};

/// Null for a mesh without vertices.
Result<Ref<const UploadedMesh>> UploadMesh(Renderer& renderer, const MeshData& data);

} // namespace Facet
