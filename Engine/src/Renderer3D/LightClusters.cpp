#include "Renderer3D/LightClusters.h"

namespace Facet {
namespace {

constexpr int TilesAcross = 32;
constexpr int SmallestTile = 16;
constexpr int MostSlices = 12;
/// With more entries than this in its lists, the grid is made coarser.
constexpr std::size_t MostEntries = std::size_t{1} << 21;

DepthRange FindLitDepths(std::span<const ClusteredLight> lights, const SceneView& view, DepthRange seen) {
    DepthRange lit;
    for (const ClusteredLight& light : lights) {
        const float depth = view.GetDepth(light.Center), reach = light.Radius / view.Scale;
        if (light.Range > 0.0f)
            lit = {std::min(lit.Near, depth - reach), std::max(lit.Far, depth + reach)};
    }
    lit = {std::max({lit.Near, seen.Near, view.IsOrthographic ? seen.Near : 0.0f}), std::min(lit.Far, seen.Far)};
    if (!(lit.Near <= lit.Far))
        return {0.0f, 1.0f};
    // A wall that faces the camera has no extent in depth.
    return {lit.Near, lit.Far + 1e-3f * std::abs(lit.Far) + 1e-9f};
}

} // namespace

void LightClusters::Build(std::span<const ClusteredLight> lights, const SceneView& view, DepthRange seen,
                          SceneData& data, SceneUniforms& uniforms) {
    WriteLights(lights, data);
    m_Depths = FindLitDepths(lights, view, seen);
    m_TileSize = std::max(std::max(view.Size.x, view.Size.y) / TilesAcross, SmallestTile);
    m_Grid.z = std::clamp(static_cast<int>(lights.size()) / 2, 1, MostSlices);
    std::size_t entryCount = 0;
    for (;; m_TileSize *= 2, m_Grid.z = (m_Grid.z + 1) / 2) {
        m_Grid = {(view.Size + m_TileSize - 1) / m_TileSize, m_Grid.z};
        if (entryCount = FindPatches(lights, view); entryCount <= MostEntries)
            break;
    }

    const float scale = static_cast<float>(m_Grid.z * m_Grid.z) / (m_Depths.Far - m_Depths.Near);
    uniforms.LastCluster = m_Grid - 1;
    uniforms.ClustersPerPixel = 1.0f / static_cast<float>(m_TileSize);
    uniforms.SliceMapping = {scale, -scale * m_Depths.Near};
    uniforms.FirstCluster = data.GetSize();
    WriteLists(lights, entryCount, data);
}

void LightClusters::WriteLights(std::span<const ClusteredLight> lights, SceneData& data) {
    m_Places.clear();
    for (const ClusteredLight& light : lights) {
        m_Places.push_back(static_cast<float>(data.GetSize()));
        data.Add({light.Position, light.Range > 0.0f ? 1.0f / (light.Range * light.Range) : 0.0f});
        data.Add({light.Color, 0.0f});
        data.Add(
            {-light.Direction * light.ConeScale, light.ConeScale > 0.0f ? -light.OuterCosine * light.ConeScale : 1.0f});
        for (int texel = 0; light.ShadowMap && texel < 4; ++texel)
            data.Add((*light.ShadowMap)[texel]);
    }
}

// Slices grow with distance, as the square of their number, which suits perspective and allows depths below zero.
int LightClusters::GetSlice(float depth) const {
    const float share = std::min(std::max(0.0f, (depth - m_Depths.Near) / (m_Depths.Far - m_Depths.Near)), 1.0f);
    return std::min(static_cast<int>(std::sqrt(share) * static_cast<float>(m_Grid.z)), m_Grid.z - 1);
}

float LightClusters::GetSliceStart(int slice) const {
    const float root = static_cast<float>(slice) / static_cast<float>(m_Grid.z);
    return glm::mix(m_Depths.Near, m_Depths.Far, root * root);
}

std::size_t LightClusters::FindPatches(std::span<const ClusteredLight> lights, const SceneView& view) {
    m_Patches.clear();
    for (std::uint32_t index = 0; index < lights.size(); ++index)
        AddPatches(index, lights[index], view);
    std::size_t count = 0;
    for (const Patch& patch : m_Patches)
        count += static_cast<std::size_t>(patch.Last.x - patch.First.x + 1) * (patch.Last.y - patch.First.y + 1);
    return count;
}

void LightClusters::AddPatches(std::uint32_t index, const ClusteredLight& light, const SceneView& view) {
    const glm::ivec2 lastTile = glm::ivec2(m_Grid) - 1;
    if (light.Range == 0.0f) {
        for (int slice = 0; slice < m_Grid.z; ++slice)
            m_Patches.push_back({index, slice, glm::ivec2(0), lastTile});
        return;
    }

    const glm::mat4& projection = view.Matrices.Projection;
    const glm::vec3 center = view.Matrices.View * glm::vec4(light.Center, 1.0f);
    const float depth = -center.z, radius = light.Radius / view.Scale;
    const glm::vec2 spread = glm::abs(glm::vec2(projection[0])) + glm::abs(glm::vec2(projection[1]));
    const glm::vec2 halfView = 0.5f * glm::vec2(view.Size) / static_cast<float>(m_TileSize);
    for (int slice = GetSlice(depth - radius); slice <= GetSlice(depth + radius); ++slice) {
        // Within the slice, the sphere fits in a cylinder as wide as its widest cut there.
        const float front = std::max(GetSliceStart(slice), depth - radius);
        const float back = std::min(GetSliceStart(slice + 1), depth + radius);
        const float apart = std::max({front - depth, depth - back, 0.0f});
        const glm::vec2 reach = spread * std::sqrt(std::max(radius * radius - apart * apart, 0.0f));
        glm::vec2 low(2.0f), high(-2.0f);
        for (const float end : {front, back}) {
            const glm::vec4 clip = projection * glm::vec4(center.x, center.y, -end, 1.0f);
            low = glm::min(low, (glm::vec2(clip) - reach) / std::max(clip.w, 1e-12f));
            high = glm::max(high, (glm::vec2(clip) + reach) / std::max(clip.w, 1e-12f));
        }
        const auto toTile = [&](glm::vec2 clip) {
            return glm::min(glm::ivec2((glm::clamp(clip, -1.0f, 1.0f) + 1.0f) * halfView), lastTile);
        };
        if (front <= back && low.x <= 1.0f && low.y <= 1.0f && high.x >= -1.0f && high.y >= -1.0f)
            m_Patches.push_back({index, slice, toTile(low), toTile(high)});
    }
}

template <class Visitor>
void LightClusters::ForEachCell(const Patch& patch, Visitor visit) const {
    for (int y = patch.First.y; y <= patch.Last.y; ++y)
        for (int x = patch.First.x; x <= patch.Last.x; ++x)
            visit((patch.Slice * m_Grid.y + y) * m_Grid.x + x);
}

void LightClusters::WriteLists(std::span<const ClusteredLight> lights, std::size_t entryCount, SceneData& data) {
    m_Cursors.assign(static_cast<std::size_t>(m_Grid.x) * m_Grid.y * m_Grid.z, glm::uvec2(0));
    for (const Patch& patch : m_Patches) {
        const int list = lights[patch.Light].ShadowMap.has_value();
        ForEachCell(patch, [&](int cell) { ++m_Cursors[cell][list]; });
    }

    // Entries are counted in floats, four to a texel, from the start of the scene's data.
    const auto first = static_cast<std::uint32_t>(4 * data.GetSize());
    const std::span texels = data.Extend(m_Cursors.size() + (entryCount + 3) / 4);
    auto next = static_cast<std::uint32_t>(4 * m_Cursors.size());
    for (auto cell = texels.begin(); glm::uvec2 & cursors : m_Cursors) {
        const glm::uvec3 bounds(next, next + cursors.x, next + cursors.x + cursors.y);
        *cell++ = {bounds + first, 0.0f};
        cursors = bounds;
        next = bounds.z;
    }
    for (const Patch& patch : m_Patches) {
        const int list = lights[patch.Light].ShadowMap.has_value();
        ForEachCell(patch, [&](int cell) {
            const std::uint32_t entry = m_Cursors[cell][list]++;
            texels[entry / 4][static_cast<int>(entry % 4)] = m_Places[patch.Light];
        });
    }
}

} // namespace Facet
