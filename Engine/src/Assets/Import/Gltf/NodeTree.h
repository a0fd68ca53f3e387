#pragma once

#include "Assets/Import/Gltf/Document.h"

namespace Facet::Gltf {

/// The nodes that one scene needs: its own, and the joints of their skins with all that those hang from.
struct NodeTree {
    struct Node {
        std::uint32_t Source = 0;              ///< Its place in the file.
        std::optional<std::uint32_t> Parent{}; ///< Always earlier in `Nodes`.
        bool IsInScene = false;
    };

    std::vector<Node> Nodes{};
    std::vector<std::optional<std::uint32_t>> Places{}; ///< In `Nodes`, for each node of the file.

    /// Refuses cycles. Without a scene, every node is taken.
    static NodeTree Build(const tinygltf::Model& objects, const tinygltf::Scene* scene);
};

} // namespace Facet::Gltf
