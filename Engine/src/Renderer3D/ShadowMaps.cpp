#include "Renderer3D/ShadowMaps.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/matrix_access.hpp>

#include <algorithm>

namespace Facet {
namespace {

constexpr int MostSpots = 60;
/// Texels kept free around a map, for the filter, the lift off the surface and the snapping.
constexpr float Margin = 5.0f;
/// The share of the shadows' distance at which they begin to fade.
constexpr float FadeStart = 0.9f;

struct Sphere {
    glm::vec3 Center;
    float Radius;
};

glm::mat4 LookAlong(glm::vec3 direction) {
    const glm::vec3 up = std::abs(direction.y) < 0.999f ? glm::vec3(0.0f, 1.0f, 0.0f) : glm::vec3(1.0f, 0.0f, 0.0f);
    return glm::lookAtRH(glm::vec3(0.0f), direction, up);
}

/// The sphere around the view between two depths. It is found in view space, so turning the camera cannot resize it.
Sphere Enclose(const SceneView& view, float from, float to) {
    const auto pointAt = [&](glm::vec2 clip, float depth) {
        const glm::vec4 a = view.ClipToView * glm::vec4(clip, -1.0f, 1.0f), b = view.ClipToView * glm::vec4(clip, 0, 1);
        const glm::vec3 start = glm::vec3(a) / a.w, step = glm::vec3(b) / b.w - start;
        return start + step * ((-depth - start.z) / step.z);
    };
    const auto reach = [&](glm::vec3 center, float depth) {
        float farthest = 0.0f;
        for (const glm::vec2 corner : {glm::vec2(-1, -1), glm::vec2(1, -1), glm::vec2(-1, 1), glm::vec2(1, 1)})
            farthest = std::max(farthest, glm::distance(pointAt(corner, depth), center));
        return farthest;
    };
    const glm::vec3 front = pointAt({0.0f, 0.0f}, from), back = pointAt({0.0f, 0.0f}, to);
    const float length = glm::distance(front, back), frontReach = reach(front, from), backReach = reach(back, to);
    const float share = 0.5f + 0.5f * (backReach * backReach - frontReach * frontReach) / (length * length);
    const glm::vec3 center = glm::mix(front, back, std::clamp(share, 0.0f, 1.0f));
    return {view.ViewToWorld * glm::vec4(center, 1.0f), view.Scale * std::max(reach(center, from), reach(center, to))};
}

/// The depths that have shadows, from the near plane. Those that follow the scene move in powers of two, so that the
/// cascades keep their size from one frame to the next.
DepthRange FindShadowedDepths(const ShadowSettings& settings, const SceneView& view, DepthRange seen) {
    if (settings.Distance)
        return {0.0f, std::max(*settings.Distance - std::max(view.Near, 0.0f), 1e-6f)};
    const float nearest = seen.Near - view.Near, farthest = std::max((seen.Far - view.Near) / FadeStart, 1e-6f);
    const float end = std::exp2(std::ceil(std::log2(farthest)));
    return {nearest > 0.0f ? std::min(std::exp2(std::floor(std::log2(nearest))), 0.5f * end) : 0.0f, end};
}

} // namespace

void ShadowMaps::Place(Renderer& renderer, const ShadowSettings& settings, const SceneView& view, DepthRange seen,
                       const Bounds& casters, SceneLights& lights, SceneUniforms& uniforms) {
    m_Resolution = std::clamp(settings.Resolution, 32, renderer.GetDevice().MaxTextureSize);
    uniforms.ShadowTexel = 1.0f / static_cast<float>(m_Resolution);
    m_Cameras.clear();
    if (!casters.IsEmpty()) {
        if (lights.Sun && lights.Sun->CastsShadows)
            PlaceCascades(settings, view, seen, casters, lights.Sun->Position, uniforms);
        PlaceSpots(std::clamp(settings.MaxSpots, 0, MostSpots), view, casters, lights.Clustered);
    }
    Allocate(renderer);
}

void ShadowMaps::PlaceCascades(const ShadowSettings& settings, const SceneView& view, DepthRange seen,
                               const Bounds& casters, glm::vec3 toSun, SceneUniforms& uniforms) {
    // Every cascade holds the depths of all casters. What lies beyond them is compared as if it lay at the end.
    const glm::mat4 turn = LookAlong(-toSun);
    const Bounds box = casters.Transformed(turn);
    const float slack = 0.01f * glm::length(box.GetSize()) + 1e-9f;
    const float front = -box.Max.z - slack, back = -box.Min.z + slack;
    uniforms.WorldToSun = glm::row(turn, 2, (-glm::row(turn, 2) - glm::vec4(0, 0, 0, front)) / (back - front));

    const DepthRange depths = FindShadowedDepths(settings, view, seen);
    const float fade = 1.0f / ((1.0f - FadeStart) * depths.Far);
    uniforms.ShadowFade = {fade, -fade * (view.Near + FadeStart * depths.Far)};

    // The cascades' ends rise in even ratios, from a few steps in front of the camera.
    const int count = std::clamp(settings.Cascades, 1, 4);
    const float base = std::max(depths.Near, std::min(depths.Far / 16.0f, 4.0f));
    const auto resolution = static_cast<float>(m_Resolution);
    float from = view.Near + depths.Near;
    for (int cascade = 0; cascade < count; ++cascade) {
        const float to = view.Near + base * std::pow(depths.Far / base, float(cascade + 1) / float(count));
        const Sphere sphere = Enclose(view, std::exchange(from, to), to);
        // Moving only by whole texels keeps the edges of shadows still.
        const float texel = 2.0f * sphere.Radius / (resolution - 2.0f * Margin), width = texel * resolution;
        const glm::vec2 texels =
            glm::round(glm::vec2(turn * glm::vec4(sphere.Center, 1.0f)) / texel) - 0.5f * resolution;
        const glm::vec2 corner = texels * texel;
        m_Cameras.push_back(
            {turn, glm::orthoRH_NO(corner.x, corner.x + width, corner.y, corner.y + width, front, back)});
        if (cascade + 1 < count)
            uniforms.CascadeEnds[cascade] = to;
        uniforms.CascadeScales[cascade] = 1.0f / width;
        uniforms.CascadeOffsetsX[cascade] = -texels.x / resolution;
        uniforms.CascadeOffsetsY[cascade] = -texels.y / resolution;
    }
}

void ShadowMaps::PlaceSpots(int limit, const SceneView& view, const Bounds& casters, std::span<ClusteredLight> lights) {
    m_Candidates.clear();
    for (ClusteredLight& light : lights)
        if (light.CastsShadows)
            m_Candidates.emplace_back(glm::distance(light.Position, glm::vec3(view.ViewToWorld[3])), &light);
    const auto chosen = std::span(m_Candidates).first(std::min<std::size_t>(limit, m_Candidates.size()));
    std::ranges::partial_sort(m_Candidates, m_Candidates.begin() + std::ssize(chosen));
    for (const auto& [distance, light] : chosen)
        PlaceSpot(*light, casters);
}

void ShadowMaps::PlaceSpot(ClusteredLight& light, const Bounds& casters) {
    const glm::mat4 view = glm::translate(LookAlong(light.Direction), -light.Position);
    const float back = std::min(light.Range, -1.01f * casters.Transformed(view).Min.z), front = 0.001f * back;
    if (!(back > 0.0f))
        return;

    // A flat map cannot reach a right angle, and spends ever more texels on its rim as it nears one.
    const auto resolution = static_cast<float>(m_Resolution);
    const float cosine = std::clamp(light.OuterCosine, 0.17f, 0.99999f);
    const float tangent = std::sqrt(1.0f - cosine * cosine) / cosine * resolution / (resolution - 2.0f * Margin);
    const glm::mat4 projection = glm::perspectiveRH_NO(2.0f * std::atan(tangent), 1.0f, front, back);
    const glm::mat4 rows = glm::transpose(projection * view);
    const glm::vec4 terms(back / (back - front), -back * front / (back - front), 2.0f * tangent / resolution,
                          static_cast<float>(m_Cameras.size()));
    light.ShadowMap = glm::mat4(rows[0], rows[1], rows[3], terms);
    m_Cameras.push_back({view, projection});
}

void ShadowMaps::Allocate(Renderer& renderer) {
    if (!m_Texture || m_Texture->GetSize().x != m_Resolution || m_Layers.size() < m_Cameras.size()) {
        const int count = std::max(static_cast<int>(m_Cameras.size()), 1);
        m_Layers.clear();
        m_Texture = renderer.CreateTexture({.Size = glm::ivec2(m_Resolution),
                                            .Depth = count,
                                            .Type = TextureType::Array,
                                            .Format = PixelFormat::Depth32F,
                                            .Name = "shadow maps"});
        for (int layer = 0; layer < count; ++layer)
            m_Layers.push_back({renderer.CreateFramebuffer({.Colors = {}, .Depth = Attachment(m_Texture, 0, layer)})});
    }
    for (std::size_t layer = 0; layer < m_Cameras.size(); ++layer)
        m_Layers[layer].Camera = m_Cameras[layer];
}

} // namespace Facet
