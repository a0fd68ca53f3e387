#include "Renderer3D/SceneLights.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>

namespace Facet {
namespace {

/// The exposed illuminance at which a light without a range has faded out: about one step above black.
constexpr float Faintest = 0.001f;

float GetBrightness(glm::vec3 color) {
    return std::max({color.r, color.g, color.b});
}

bool Shines(const ClusteredLight& light) {
    const glm::vec3 all = light.Position + light.Color + light.Direction + light.Radius + light.ConeScale;
    return GetBrightness(light.Color) > 0.0f && std::isfinite(all.x + all.y + all.z);
}

} // namespace

void SceneLights::Begin(const SceneView& view, float exposure, bool hasShadows) {
    m_View = &view;
    m_Exposure = exposure;
    m_HasShadows = hasShadows;
    Sun.reset();
    Clustered.clear();
    Needs = 0;
    IsOverLimit = false;
}

void SceneLights::Add(const DirectionalLight& light) {
    ClusteredLight added = Make(-glm::normalize(light.Direction), light.Color * light.Intensity, 0.0f);
    added.CastsShadows = light.CastsShadows && m_HasShadows;
    Needs |= Feature::Sun | FeaturesIf(added.CastsShadows, Feature::SunShadows);
    if (!Shines(added))
        return;
    if (!Sun) {
        Sun = added;
        return;
    }
    if (added.CastsShadows && !Sun->CastsShadows)
        std::swap(added, *Sun);
    added.CastsShadows = false;
    Needs |= Feature::Lights;
    Keep(added);
}

void SceneLights::Add(const PointLight& light) {
    Needs |= Feature::Lights;
    if (const ClusteredLight added = Make(light.Position, light.Color * light.Intensity, light.Range);
        added.Range > 0.0f)
        Keep(added);
}

void SceneLights::Add(const SpotLight& light) {
    ClusteredLight added = Make(light.Position, light.Color * light.Intensity, light.Range);
    added.CastsShadows = light.CastsShadows && m_HasShadows;
    Needs |= Feature::Lights | Feature::Spots | FeaturesIf(added.CastsShadows, Feature::SpotShadows);

    const float outer = glm::radians(std::min(light.OuterConeDegrees, 90.0f));
    const float cosine = std::cos(outer), sine = std::sin(outer);
    added.Direction = glm::normalize(light.Direction);
    added.OuterCosine = cosine;
    added.ConeScale = 1.0f / std::max(std::cos(glm::radians(light.InnerConeDegrees)) - cosine, 0.001f);
    // A narrow cone's sphere passes through its tip, and a wide one's has the rim as its equator.
    added.Radius = added.Range * (sine < cosine ? 0.5f / cosine : sine);
    added.Center += added.Direction * (sine < cosine ? added.Radius : added.Range * cosine);
    if (added.Range > 0.0f && outer > 0.0f)
        Keep(added);
}

ClusteredLight SceneLights::Make(glm::vec3 position, glm::vec3 color, std::optional<float> range) const {
    color = glm::max(color * m_Exposure, 0.0f);
    const float reach = std::min(range.value_or(std::sqrt(GetBrightness(color) / Faintest)), 1e15f);
    return {.Position = position, .Color = color, .Range = reach, .Center = position, .Radius = reach};
}

void SceneLights::Keep(const ClusteredLight& light) {
    if (!Shines(light) || (light.Range > 0.0f && !m_View->Planes.MayHold(light.Center, glm::vec3(light.Radius))))
        return;
    if (Clustered.size() < Limit)
        Clustered.push_back(light);
    else
        IsOverLimit = true;
}

} // namespace Facet
