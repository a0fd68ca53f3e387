#include "Renderer3D/SceneRecorder.h"

#include "Core/Format.h"

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/color_space.hpp>

namespace Facet {
namespace {

constexpr int WarmUpSide = 32;

/// A small target for which a pipeline is the same as for this one.
Ref<Framebuffer> MakeStandIn(Renderer& renderer, const TargetFormat& format) {
    return renderer.CreateFramebuffer({.Size = glm::ivec2(WarmUpSide),
                                       .Colors = {format.Colors.begin(), format.Colors.begin() + format.ColorCount},
                                       .Depth = format.Depth,
                                       .Samples = format.Samples});
}

Rect GetWhole(const Framebuffer& target) {
    return {0, 0, target.GetSize().x, target.GetSize().y};
}

glm::ivec2 Scale(glm::ivec2 size, float scale, const DeviceInfo& device) {
    const glm::vec2 scaled = glm::round(glm::vec2(size) * std::min(std::max(0.25f, scale), 2.0f));
    return glm::clamp(scaled, 1.0f, static_cast<float>(device.MaxTextureSize));
}

glm::vec3 Decode(Color color) {
    return glm::convertSRGBToLinear(glm::max(glm::vec3(color.R, color.G, color.B), 0.0f));
}

} // namespace

SceneRecorder::SceneRecorder(Ref<SceneResources> resources)
    : m_Resources(std::move(resources)), m_Renderer(m_Resources->Device), m_Draws(*m_Resources, m_Data),
      m_LineMesh(std::make_shared<UploadedMesh>()),
      m_Uniforms(m_Renderer.CreateUniformBuffer({}, {.Usage = BufferUsage::PerFrame, .Name = "scene"})) {
    const VertexLayout layout{{"a_Position", DataType::Float3}, {"a_Color", DataType::Float3}};
    m_LineMesh->Has = Feature::Colors | Feature::NoSurface;
    m_LineMesh->Geometry = Mesh(
        m_Renderer.CreateVertexBuffer({}, layout, {.Usage = BufferUsage::PerFrame, .Name = "lines"}), Primitive::Lines);
}

void SceneRecorder::Begin(const SceneDesc& desc, bool isWarmUp) {
    m_Desc = desc;
    m_IsWarmUp = isWarmUp;
    m_Resources->IsWarm |= isWarmUp;
    if (!m_Desc.Target)
        m_Desc.Target = m_Renderer.GetDefaultTarget();
    Rect& viewport = m_Desc.Viewport.emplace(desc.Viewport.value_or(GetWhole(*m_Desc.Target)));
    if (isWarmUp) {
        viewport = {0, 0, viewport == GetWhole(*m_Desc.Target) ? WarmUpSide : WarmUpSide / 2, WarmUpSide};
        m_Desc.Target = MakeStandIn(m_Renderer, m_Desc.Target->GetFormat());
        m_Desc.Culling = false;
    }
    const glm::ivec2 shown(viewport.Width, viewport.Height);
    m_View = SceneView(GetMatrices(desc.Camera, shown), Scale(shown, desc.RenderScale, m_Renderer.GetDevice()));

    m_Data.Clear();
    m_Data.Add(glm::vec4(0.0f)); // An empty list of morph weights.
    m_Draws.Begin(m_View, {m_Desc.Culling, desc.Shadows.Enabled, isWarmUp});
    m_Lights.Begin(m_View, desc.Exposure, desc.Shadows.Enabled);
}

void SceneRecorder::AddLine(glm::vec3 from, glm::vec3 to, Color color) {
    const glm::vec3 linear = Decode(color);
    if (std::isfinite(glm::dot(from + to, glm::vec3(1.0f))))
        m_Lines.insert(m_Lines.end(), {{from, linear}, {to, linear}});
}

void SceneRecorder::End() {
    m_Resources->Statistics = {};
    if (m_Lights.IsOverLimit)
        m_Resources->LogOnce(fmt::format("A scene has more than {} lights in view, which is the limit, so the last "
                                         "are left out.",
                                         SceneLights::Limit));
    if (!m_Desc.Viewport->IsEmpty())
        Render();
    m_Draws.Clear();
    m_Lines.clear();
    m_Desc = {};
    m_Bindings = {};
}

void SceneRecorder::Render() {
    SceneStatistics statistics{m_Draws.Count, std::uint32_t(m_Draws.Opaque.size() + m_Draws.SeeThrough.size()),
                               std::uint32_t(m_Lights.Clustered.size() + m_Lights.Sun.has_value())};
    m_Number = ++m_Resources->SceneCount;
    DrawLines();
    m_Sorter.SortOpaque(m_Draws.Opaque, m_Draws.GetBatches());
    DrawSorter::SortFarthestFirst(m_Draws.SeeThrough);

    m_Resources->StaysLinear |= m_IsWarmUp && NeedsLinearPicture();
    const Features features = ChooseFeatures();
    ViewTargets& targets = m_Targets.Find(m_Desc.Target, m_View.Size);
    ScreenPasses screen(*m_Resources, targets, m_Desc);
    const Ref<Framebuffer> direct =
        (features & Feature::EarlyTone) && screen.IsPlainCopy() ? FindDirectTarget(targets) : nullptr;
    m_PassOrigin = direct ? glm::ivec2(m_Desc.Viewport->X, m_Desc.Viewport->Y) : glm::ivec2(0);
    UploadSceneValues(features);

    if (features & Feature::Shadows) {
        DrawShadows();
        statistics.ShadowMaps = static_cast<std::uint32_t>(m_Shadows.GetLayers().size());
    }
    if (features & Feature::Occlusion)
        DrawOcclusion(targets, screen);

    if (direct) {
        DrawColor(direct, m_Desc.Viewport, features, screen);
    } else {
        const bool isShown = features & Feature::EarlyTone;
        const Ref<Framebuffer>& picture = Ensure(
            m_Renderer, isShown ? targets.Shown : targets.Linear,
            {m_View.Size, isShown ? PixelFormat::RGBA8 : PixelFormat::RGBA16F, PixelFormat::Depth32F, ChooseSamples()});
        DrawColor(picture, {}, features, screen);
        isShown ? screen.FinishShown(picture->GetColor()) : screen.FinishLinear(picture->GetColor());
    }
    m_Resources->Statistics = statistics;
}

/// A framebuffer whose pass needs no copy to reach the target, if there can be one.
Ref<Framebuffer> SceneRecorder::FindDirectTarget(ViewTargets& targets) {
    const Framebuffer& target = *m_Desc.Target;
    const TargetFormat& format = target.GetFormat();
    const int samples = ChooseSamples();
    if (format.Depth && format.Samples >= samples)
        return m_Desc.Target;
    const Ref<Framebuffer> lender = targets.Lender.lock();
    if (format.Samples > 1 || !target.GetColor() || *m_Desc.Viewport != GetWhole(target) ||
        (lender && lender != m_Desc.Target))
        return nullptr;

    // Samples and depth of its own, which resolve into the target's texture.
    if (!lender || targets.Borrowing->GetFormat().Samples != samples) {
        targets.Lender = m_Desc.Target;
        targets.Borrowing = m_Renderer.CreateFramebuffer(
            {.Colors = {target.GetDesc().Colors.front()}, .Depth = PixelFormat::Depth32F, .Samples = samples});
    }
    return targets.Borrowing;
}

void SceneRecorder::DrawLines() {
    if (m_Lines.empty())
        return;
    m_LineMesh->Box = {};
    for (const LineVertex& vertex : m_Lines)
        m_LineMesh->Box.Add(vertex.Position);
    m_LineMesh->Geometry.GetVertexBuffers().front()->Update(m_Lines);
    // Long lines must not stretch the cascades.
    const DepthRange depths = m_Draws.Depths;
    m_Draws.Add(m_LineMesh, m_LineMaterial, glm::mat4(1.0f), {.CastsShadows = false}, nullptr);
    m_Draws.Depths = depths;
}

Features SceneRecorder::ChooseFeatures() const {
    const bool hasEnvironment = m_Desc.EnvironmentIntensity > 0.0f;
    const Features everyLight =
        Feature::Sun | Feature::Lights | Feature::Spots | FeaturesIf(m_Desc.Shadows.Enabled, Feature::Shadows);
    return m_Lights.Needs | FeaturesIf(m_Resources->IsWarm, everyLight) |
           FeaturesIf(hasEnvironment, Feature::Environment) |
           FeaturesIf(hasEnvironment && m_Desc.Occlusion.Enabled, Feature::Occlusion) |
           FeaturesIf(hasEnvironment && m_Desc.PreciseReflections, Feature::PreciseReflections) |
           FeaturesIf(m_Desc.Samples > 1, Feature::AntiAliasing) |
           FeaturesIf(!NeedsLinearPicture() && !m_Resources->StaysLinear, Feature::EarlyTone) |
           GetToneFeatures(m_Desc.ToneMapping);
}

bool SceneRecorder::NeedsLinearPicture() const {
    const SceneHooks& hooks = m_Desc.Hooks;
    return (m_Draws.AllNeeds & Feature::SeeThrough) || m_Desc.Bloom > 0.0f || hooks.AfterOpaque ||
           hooks.AfterTransparent || hooks.BeforeToneMapping || m_Desc.ToneMapping == ToneMapping::Linear;
}

int SceneRecorder::ChooseSamples() const {
    const std::uint32_t wanted = std::bit_floor(static_cast<std::uint32_t>(std::max(m_Desc.Samples, 1)));
    return static_cast<int>(std::bit_floor((m_Renderer.GetDevice().SampleCounts | 1) & (2 * wanted - 1)));
}

void SceneRecorder::UploadSceneValues(Features features) {
    const float turn = glm::radians(m_Desc.EnvironmentRotationDegrees);
    m_WorldToEnvironment = glm::rotate(glm::mat4(1.0f), -turn, {0.0f, 1.0f, 0.0f});
    const Color background = m_Desc.Background.value_or(Color::Transparent);
    const glm::mat3 clipToDirection = m_View.GetClipToDirection();

    SceneUniforms uniforms;
    uniforms.ClipToDirection = m_WorldToEnvironment * clipToDirection;
    uniforms.Eye = m_View.ViewToWorld[m_View.IsOrthographic ? 2 : 3];
    uniforms.DepthPlane = m_View.DepthPlane;
    uniforms.ViewportOrigin = m_PassOrigin;
    uniforms.PixelSize = 1.0f / glm::vec2(m_View.Size);
    uniforms.PointSize =
        std::max(static_cast<float>(m_View.Size.y) / static_cast<float>(m_Desc.Viewport->Height), 1.0f);
    uniforms.FocalPixels = 0.5f * static_cast<float>(m_View.Size.y) * m_View.Scale / glm::length(clipToDirection[1]);
    uniforms.EnvironmentTurn = {std::cos(turn), std::sin(turn)};
    uniforms.EnvironmentScale = std::max(m_Desc.EnvironmentIntensity, 0.0f) * m_Desc.Exposure;
    uniforms.Exposure = m_Desc.Exposure;
    uniforms.Backdrop = glm::vec4(Decode(background), 1.0f) * background.A;
    if (m_Lights.Sun) {
        uniforms.ToSun = m_Lights.Sun->Position;
        uniforms.SunColor = m_Lights.Sun->Color;
    }
    if (features & Feature::Shadows)
        m_Shadows.Place(m_Renderer, m_Desc.Shadows, m_View, m_Draws.Depths, m_Draws.GetCasterBounds(), m_Lights,
                        uniforms);
    if (features & Feature::Lights)
        m_Clusters.Build(m_Lights.Clustered, m_View, m_Draws.Depths, m_Data, uniforms);

    if ((features & Feature::Environment) && m_Desc.Environment.IsEmpty())
        m_Desc.Environment = m_Resources->Environments.GetDaylight();
    m_Bindings.Environment = m_Desc.Environment.m_Filtered;
    m_Bindings.Albedos = m_Resources->Environments.GetAlbedoTable();
    m_Bindings.Data = m_Data.Upload(m_Renderer);
    m_Uniforms->Update(uniforms);
}

} // namespace Facet
