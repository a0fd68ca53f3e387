#include <Facet/Renderer/Renderer.h>

#include "Renderer/PassRecorder.h"

#include <glm/vector_relational.hpp>

namespace Facet {

Result<Ref<Renderer>> Renderer::TryCreate(const BackendList& backends, const RendererOptions& options) {
    // The base's destructor would run too late: resources have to be released while the backend is whole.
    const auto destroy = [](Renderer* renderer) {
        renderer->m_Core->Shutdown();
        renderer->m_Core.reset();
        delete renderer;
    };

    Ref<Renderer> started;
    const Result<> result = backends.StartFirst([&](const Backend& backend) -> Result<> {
        Result<Scope<Renderer>> made = backend.Create(options);
        if (!made)
            return made.GetError();
        DeviceInfo device = (*made)->DescribeDevice();
        device.Backend = backend.Name;
        (*made)->m_Core = std::make_unique<RendererCore>(**made, std::move(device), options);
        Ref<Renderer> renderer(made->release(), destroy);
        if (Result<> fitted = renderer->m_Core->FitScreen(); !fitted)
            return fitted;
        started = std::move(renderer);
        return {};
    });
    if (!result)
        return result.GetError();
    return started;
}

Renderer::Renderer() = default;

Renderer::~Renderer() = default;

const DeviceInfo& Renderer::GetDevice() const {
    return m_Core->Device;
}

const std::optional<Error>& Renderer::GetFailure() const {
    return m_Core->Failure;
}

void Renderer::Fail(Error error) {
    if (m_Core)
        m_Core->Fail(std::move(error));
}

Result<Scope<Texture>> Renderer::NewImportedTexture(const TextureDesc& /*desc*/, NativeHandle /*handle*/) {
    return Error{"this backend cannot import textures"};
}

std::optional<FramebufferDesc> Renderer::DescribeHostScreen() const {
    return std::nullopt;
}

void Renderer::BeginFrame() {
    m_Core->BeginFrame();
}

void Renderer::EndFrame() {
    m_Core->EndFrame();
}

void Renderer::Finish() {
    m_Core->Finish();
}

void Renderer::Resize(glm::ivec2 size) {
    m_Core->WantedSize = size;
}

void Renderer::SetVSync(bool enabled) {
    m_Core->VSync = enabled;
}

void Renderer::SetFrameInputs(const FrameInputs& inputs) {
    m_Core->Inputs = inputs;
}

const FrameInputs& Renderer::GetFrameInputs() const {
    return m_Core->Inputs;
}

const Ref<Framebuffer>& Renderer::GetScreen() const {
    return m_Core->Screen;
}

Ref<Framebuffer> Renderer::SetDefaultTarget(Ref<Framebuffer> target) {
    return std::exchange(m_Core->Redirect, std::move(target));
}

const Ref<Framebuffer>& Renderer::GetDefaultTarget() const {
    return m_Core->Redirect ? m_Core->Redirect : m_Core->Screen;
}

Pass Renderer::BeginPass(const PassDesc& desc) {
    const Ref<Framebuffer>& target = desc.Target ? desc.Target : GetDefaultTarget();
    const Rect viewport = desc.Viewport.value_or(Rect());
    const int maxSize = GetDevice().MaxTextureSize;
    MisuseLog& log = m_Core->Misuse;

    Pass pass;
    if (!m_Core->Owns(*target))
        log.Error("Cannot begin a pass to '{}': it belongs to another renderer.", target->GetName());
    else if (target == GetScreen() && !m_Core->IsInFrame())
        log.Error("Cannot begin a pass to the screen outside a frame: call BeginFrame first.");
    else if (std::min(viewport.Width, viewport.Height) < 0 || std::max(viewport.Width, viewport.Height) > maxSize)
        log.Error("Cannot begin a pass with a viewport of {}x{}: each side must be from 0 to {}.", viewport.Width,
                  viewport.Height, maxSize);
    else if (PassRecorder* const recorder = m_Core->OpenRecorder())
        recorder->Begin(pass, target, desc);
    else
        log.Error("Cannot begin a pass while {} are open, which is the limit.", RendererCore::MaxOpenPasses);
    return pass;
}

void Renderer::Dispatch(const Material& material, glm::uvec3 groups) {
    if (!material.m_State)
        return m_Core->Misuse.Error("Cannot dispatch a material that has no shader.");
    const glm::uvec3 most = GetDevice().MaxWorkGroups;
    if (glm::any(glm::greaterThan(groups, most)))
        return m_Core->Misuse.Error("Cannot dispatch '{}' over {}x{}x{} work groups: this device allows {}x{}x{}.",
                                    material.GetShader()->GetName(), groups.x, groups.y, groups.z, most.x, most.y,
                                    most.z);
    if (groups.x != 0 && groups.y != 0 && groups.z != 0)
        m_Core->Dispatch(*material.m_State, groups);
}

void Renderer::WarmUp(const Material& material, const Mesh& mesh, const Ref<Framebuffer>& target,
                      const PerDrawLayout* layout) {
    if (material.m_State)
        m_Core->WarmUp(*material.m_State, mesh, target ? *target : *GetDefaultTarget(), layout);
}

GpuTimer Renderer::BeginTimer(std::string_view name) {
    const std::uint64_t id = m_Core->Clock->Start(name);
    if (id == 0)
        m_Core->Misuse.Warning("A frame has more than {} timers, so the rest are not measured.",
                               GpuClock::MaxSpans - 1);
    return {m_Core->Clock, id};
}

const FrameStatistics& Renderer::GetStatistics() const {
    return m_Core->Statistics;
}

std::filesystem::path Renderer::ResolvePath(const std::filesystem::path& path) const {
    return m_Core->AssetRoot / path;
}

} // namespace Facet
