#pragma once

#include "Renderer3D/SceneData.h"
#include "Renderer3D/SceneLights.h"
#include "Renderer3D/SceneUniforms.h"

namespace Facet {

/// Cuts the view into tiles and slices, and lists for each cell the lights that reach it. lights.glsl reads them.
class LightClusters {
public:
    void Build(std::span<const ClusteredLight> lights, const SceneView& view, DepthRange seen, SceneData& data,
               SceneUniforms& uniforms);

private:
    /// The cells that one light reaches in one slice.
    struct Patch {
        std::uint32_t Light;
        int Slice;
        glm::ivec2 First, Last;
    };

    void WriteLights(std::span<const ClusteredLight> lights, SceneData& data);
    /// Returns how many entries the lists would have.
    std::size_t FindPatches(std::span<const ClusteredLight> lights, const SceneView& view);
    void AddPatches(std::uint32_t index, const ClusteredLight& light, const SceneView& view);
    void WriteLists(std::span<const ClusteredLight> lights, std::size_t entryCount, SceneData& data);
    template <class Visitor>
    void ForEachCell(const Patch& patch, Visitor visit) const;

    int GetSlice(float depth) const;
    float GetSliceStart(int slice) const;

    glm::ivec3 m_Grid{1};
    int m_TileSize = 1;
    DepthRange m_Depths;
    std::vector<Patch> m_Patches;
    std::vector<float> m_Places;       ///< Of the lights, in the scene's data.
    std::vector<glm::uvec2> m_Cursors; ///< For each cell's lights without shadows, and with.
};

} // namespace Facet
