#include "Assets/Import/Gltf/NodeTree.h"

#include <algorithm>

namespace Facet::Gltf {
namespace {

using Parents = std::vector<std::optional<std::uint32_t>>;

/// The walk up from a node that no root reaches must come round, and stands on the cycle after this many steps.
[[noreturn]] void RefuseCycle(const Parents& parents, std::uint32_t node) {
    for (std::size_t step = 0; step < parents.size(); ++step)
        node = *parents[node];
    Refuse("its nodes form a cycle, through node {}", node);
}

bool IsAncestor(const Parents& parents, std::uint32_t ancestor, std::optional<std::uint32_t> node) {
    for (std::size_t step = 0; node && node != ancestor && step < parents.size(); ++step)
        node = parents[*node];
    return node == ancestor;
}

Parents FindParents(const std::vector<tinygltf::Node>& nodes) {
    Parents parents(nodes.size());
    std::optional<std::pair<std::uint32_t, std::uint32_t>> shared;
    for (std::uint32_t parent = 0; parent < nodes.size(); ++parent) {
        for (const int index : nodes[parent].children) {
            const std::uint32_t child = Within("node", parent, [&] { return CheckIndex(index, nodes.size(), "node"); });
            if (parents[child] && parents[child] != parent)
                shared = {child, parent};
            else
                parents[child] = parent;
        }
    }
    if (shared && IsAncestor(parents, shared->first, shared->second))
        Refuse("its nodes form a cycle, through node {}", shared->first);
    if (shared)
        Refuse("node {} has two parents, {} and {}", shared->first, *parents[shared->first], shared->second);
    return parents;
}

/// Depth first, without recursion: a chain of nodes can be as long as the file.
std::vector<std::uint32_t> OrderParentsFirst(const std::vector<tinygltf::Node>& nodes, const Parents& parents) {
    std::vector<std::uint32_t> order;
    std::vector<bool> isReached(nodes.size());
    std::vector<std::uint32_t> waiting;
    for (std::uint32_t root = 0; root < nodes.size(); ++root) {
        if (!parents[root])
            waiting.push_back(root);
        while (!waiting.empty()) {
            const std::uint32_t node = waiting.back();
            waiting.pop_back();
            if (isReached[node])
                continue;
            isReached[node] = true;
            order.push_back(node);
            waiting.insert(waiting.end(), nodes[node].children.rbegin(), nodes[node].children.rend());
        }
    }
    if (const auto missed = std::find(isReached.begin(), isReached.end(), false); missed != isReached.end())
        RefuseCycle(parents, static_cast<std::uint32_t>(missed - isReached.begin()));
    return order;
}

void MarkJoints(const tinygltf::Model& objects, const std::vector<bool>& isInScene, std::vector<bool>& isNeeded) {
    std::set<std::uint32_t> skins;
    for (std::size_t node = 0; node < objects.nodes.size(); ++node) {
        if (const int skin = objects.nodes[node].skin; isInScene[node] && skin >= 0)
            skins.insert(Within("node", node, [&] { return CheckIndex(skin, objects.skins.size(), "skin"); }));
    }
    for (const std::uint32_t skin : skins) {
        for (const int joint : objects.skins[skin].joints)
            isNeeded[Within("skin", skin, [&] { return CheckIndex(joint, isNeeded.size(), "node"); })] = true;
    }
}

} // namespace

NodeTree NodeTree::Build(const tinygltf::Model& objects, const tinygltf::Scene* scene) {
    const Parents parents = FindParents(objects.nodes);
    const std::vector<std::uint32_t> order = OrderParentsFirst(objects.nodes, parents);

    std::vector<bool> isInScene(order.size(), scene == nullptr);
    for (std::size_t root = 0; scene && root < scene->nodes.size(); ++root)
        isInScene[CheckIndex(scene->nodes[root], order.size(), "the scene's node")] = true;
    for (const std::uint32_t node : order)
        isInScene[node] = isInScene[node] || (parents[node] && isInScene[*parents[node]]);

    std::vector<bool> isNeeded = isInScene;
    MarkJoints(objects, isInScene, isNeeded);
    std::for_each(order.rbegin(), order.rend(), [&](std::uint32_t node) {
        if (isNeeded[node] && parents[node])
            isNeeded[*parents[node]] = true;
    });

    NodeTree tree;
    tree.Places.resize(order.size());
    for (const std::uint32_t node : order) {
        if (!isNeeded[node])
            continue;
        tree.Places[node] = static_cast<std::uint32_t>(tree.Nodes.size());
        tree.Nodes.push_back({node, parents[node] ? tree.Places[*parents[node]] : std::nullopt, isInScene[node]});
    }
    return tree;
}

} // namespace Facet::Gltf
