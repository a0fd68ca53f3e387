#include "Renderer3D/DrawList.h"

#include "Core/Format.h"
#include "Core/Magnitudes.h"
#include "Renderer3D/SceneResources.h"

namespace Facet {
namespace {

bool Mirrors(const glm::mat4& transform) {
    return glm::dot(glm::cross(glm::vec3(transform[0]), glm::vec3(transform[1])), glm::vec3(transform[2])) < 0.0f;
}

bool Glows(const SurfaceState::Contents& surface) {
    constexpr float MiddleGrey = 0.18f;
    return !surface.Maps[static_cast<std::size_t>(SurfaceMap::Emissive)].Source &&
           glm::dot(surface.Factors.Emissive, glm::vec3(1.0f / 3.0f)) > MiddleGrey;
}

Bounds GetMorphedBox(const UploadedMesh& mesh, std::span<const float> weights) {
    Bounds box = mesh.Box;
    for (std::size_t target = 0; target < std::min(weights.size(), mesh.MorphOffsets.size()); ++target) {
        const glm::vec3 one = weights[target] * mesh.MorphOffsets[target].Min;
        const glm::vec3 other = weights[target] * mesh.MorphOffsets[target].Max;
        box.Min += glm::min(one, other);
        box.Max += glm::max(one, other);
    }
    return box;
}

} // namespace

void DrawList::Begin(const SceneView& view, const Settings& settings) {
    m_View = &view;
    m_Settings = settings;
}

void DrawList::Clear() {
    if (!m_Batches.empty())
        std::ranges::fill(m_Slots, Slot());
    m_Batches.clear();
    m_Objects.clear();
    m_Instances.clear();
    Opaque.clear();
    SeeThrough.clear();
    Depths = {};
    AllNeeds = 0;
    Count = 0;
}

Bending DrawList::AddJoints(std::span<const glm::mat4> joints) {
    if (joints.empty())
        return {};
    if (m_Data.GetSize() + 3 * joints.size() > SceneData::DeformationRoom) {
        m_Resources.LogOnce(fmt::format("A scene has more than {} joints, which is the limit, so some meshes are drawn "
                                        "without theirs.",
                                        SceneData::DeformationRoom / 3));
        return {};
    }
    const Bending bending{m_Data.GetSize(), static_cast<std::uint32_t>(joints.size()), Mirrors(joints.front())};
    for (auto texel = m_Data.Extend(3 * joints.size()).begin(); const glm::mat4& joint : joints)
        for (int row = 0; row < 3; ++row)
            *texel++ = {joint[0][row], joint[1][row], joint[2][row], joint[3][row]};
    return bending;
}

Bounds DrawList::GetSkinnedBox(const Mesh3D& mesh, const Deformation& deformation) {
    // A skinned vertex is a mean of where its joints would take it.
    const Bounds morphed = GetMorphedBox(*mesh.m_Uploaded, deformation.MorphWeights);
    Bounds box;
    for (const glm::mat4& joint : deformation.Joints)
        box.Add(morphed.Transformed(joint));
    return box;
}

void DrawList::Add(const Ref<const UploadedMesh>& mesh, const Material3D& material, const glm::mat4& transform,
                   const DrawOptions& options, const Bending* bending) {
    ++Count;
    const SurfaceState::Contents& surface = material.m_State->Held;
    AllNeeds |= surface.Needs;
    Features needs = FeaturesIf(m_Resources.IsWarm || options.Tint != glm::vec4(1.0f), Feature::Tint);
    Bounds box = mesh->Box;
    if (bending && !Bend(*mesh, *bending, box, needs))
        return;

    const glm::vec3 middle = box.GetCenter(), half = box.Max - middle;
    const glm::vec3 x(transform[0]), y(transform[1]), z(transform[2]);
    const glm::vec3 center = x * middle.x + y * middle.y + z * middle.z + glm::vec3(transform[3]);
    const glm::vec3 extent =
        GetMagnitudes(x) * half.x + GetMagnitudes(y) * half.y + GetMagnitudes(z) * half.z + surface.Shading.Reach;
    const bool isInView = m_View->Planes.MayHold(center, extent);
    const bool isDrawn = isInView || !m_Settings.Culls;
    const bool castsShadows = options.CastsShadows && m_Settings.HasShadows;
    if ((!isDrawn && !castsShadows) || !std::isfinite(glm::dot(center + extent, glm::vec3(1.0f))))
        return;

    glm::ivec2 deformation(0);
    if (mesh->Morphs)
        deformation.y = AddMorphWeights(*mesh, bending ? bending->MorphWeights : std::span<const float>());
    bool isMirrored = Mirrors(transform);
    if (needs & Feature::Skin) {
        deformation.x = bending->FirstJoint;
        isMirrored ^= bending->IsMirrored;
    }

    const float depth = m_View->GetDepth(center);
    if (isInView) {
        const float reach = glm::dot(GetMagnitudes(glm::vec3(m_View->DepthPlane)), extent);
        Depths = {std::min(Depths.Near, depth - reach), std::max(Depths.Far, depth + reach)};
    }
    // A warm-up draws each object both ways round.
    for (int turn = 0; turn <= int{m_Settings.IsWarmUp}; ++turn, isMirrored = !isMirrored) {
        const std::uint32_t batch = FindBatch(mesh, material.m_State, needs, isMirrored);
        if (isDrawn)
            (surface.Needs & Feature::SeeThrough ? SeeThrough : Opaque)
                .push_back({static_cast<std::uint32_t>(m_Objects.size()), batch, depth});
        m_Objects.push_back({center, batch, extent, castsShadows && m_Batches[batch].IsSolid});
        m_Instances.push_back({{x.x, y.x, z.x, transform[3].x},
                               {x.y, y.y, z.y, transform[3].y},
                               {x.z, y.z, z.z, transform[3].z},
                               options.Tint,
                               deformation});
    }
}

bool DrawList::Bend(const UploadedMesh& mesh, const Bending& bending, Bounds& box, Features& needs) {
    if (mesh.JointCount == 0 || bending.JointCount == 0) {
        box = GetMorphedBox(mesh, bending.MorphWeights);
        return true;
    }
    if (bending.JointCount < mesh.JointCount) {
        m_Resources.LogOnce(
            fmt::format("Cannot draw a mesh that uses {} joints with only {}.", mesh.JointCount, bending.JointCount));
        return false;
    }
    box = *bending.SkinnedBox;
    needs |= Feature::Skin;
    return true;
}

std::int32_t DrawList::AddMorphWeights(const UploadedMesh& mesh, std::span<const float> weights) {
    const std::int32_t start = m_Data.GetSize();
    weights = weights.first(std::min(weights.size(), mesh.MorphOffsets.size()));
    if (start + weights.size() >= SceneData::DeformationRoom) {
        m_Resources.LogOnce("A scene has more morph weights than it has room for, so some meshes are not morphed.");
        return 0;
    }
    auto left = std::ranges::count_if(weights, [](float weight) { return weight != 0.0f; });
    if (left == 0)
        return 0; // The scene's data starts with zeroes.
    for (std::uint32_t target = 0; target < weights.size(); ++target)
        if (const std::uint32_t offsets = target * mesh.TexelsPerTarget; weights[target] != 0.0f)
            m_Data.Add({--left, weights[target], offsets / TableWidth, offsets % TableWidth});
    return start;
}

inline DrawList::Slot& DrawList::FindSlot(const Slot& key) {
    const std::uint64_t hash = std::bit_cast<std::uintptr_t>(key.Mesh) * 0x9E3779B97F4A7C15u +
                               (std::bit_cast<std::uintptr_t>(key.Surface) + key.Flags) * 0xC2B2AE3D27D4EB4Fu;
    for (std::size_t place = hash >> 36;; ++place) {
        Slot& slot = m_Slots[place & (m_Slots.size() - 1)];
        if ((slot.Mesh == key.Mesh && slot.Surface == key.Surface && slot.Flags == key.Flags) || !slot.Mesh)
            return slot;
    }
}

inline std::uint32_t DrawList::FindBatch(const Ref<const UploadedMesh>& mesh, const Ref<SurfaceState>& surface,
                                         Features needs, bool isMirrored) {
    const Slot key{mesh.get(), surface.get(), needs | isMirrored, static_cast<std::uint32_t>(m_Batches.size())};
    Slot& slot = FindSlot(key);
    if (slot.Mesh) [[likely]]
        return slot.Batch;

    slot = key;
    const Features all = needs | mesh->Has | surface->Held.Needs;
    const bool isSolid = mesh->Geometry.GetPrimitive() == Primitive::Triangles && !(all & Feature::Transmission);
    m_Batches.push_back({mesh, surface, all, isMirrored, isSolid, Glows(surface->Held)});
    if (2 * m_Batches.size() > m_Slots.size())
        GrowSlots();
    return key.Batch;
}

void DrawList::GrowSlots() {
    for (const Slot& slot : std::exchange(m_Slots, std::vector<Slot>(4 * m_Slots.size())))
        if (slot.Mesh)
            FindSlot(slot) = slot;
}

void DrawList::FindCasters(const glm::mat4& worldToClip, std::vector<Entry>& casters) const {
    const Frustum planes(worldToClip);
    casters.clear();
    for (std::uint32_t index = 0; const Object& object : m_Objects) {
        if (object.CastsShadows && (!m_Settings.Culls || planes.MayHold(object.Center, object.Extent)))
            casters.push_back({index, object.Batch, 0.0f});
        ++index;
    }
}

Bounds DrawList::GetCasterBounds() const {
    Bounds box;
    for (const Object& object : m_Objects)
        if (object.CastsShadows)
            box.Add(Bounds{object.Center - object.Extent, object.Center + object.Extent});
    return box;
}

} // namespace Facet
