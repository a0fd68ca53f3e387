#include "Renderer/RendererCore.h"

#include "Renderer/PassRecorder.h"

#include <glm/common.hpp>

#include <algorithm>
#include <atomic>
#include <bit>
#include <ranges>

namespace Facet {
namespace {

std::uint64_t ReserveStamps() {
    static std::atomic<std::uint64_t> renderers = 0;
    return ++renderers << 48;
}

} // namespace

PassPacket MakeWholeTargetPass(Framebuffer& target) {
    PassPacket pass;
    pass.Target = &target;
    pass.Viewport = pass.Area = {0, 0, target.GetSize().x, target.GetSize().y};
    return pass;
}

RendererCore::RendererCore(Renderer& backend, DeviceInfo device, const RendererOptions& options)
    : Backend(backend), Device(std::move(device)),
      AssetRoot(options.AssetRoot.is_absolute() ? options.AssetRoot : GetExecutableFolder() / options.AssetRoot),
      CacheFolder(options.CacheFolder), Transient(backend, std::max(Device.BlockAlignment, BlockPadding)),
      Samplers(backend), StandIns(*this), Clock(std::make_shared<GpuClock>(backend)), WantedSize(options.Size),
      VSync(options.VSync), m_Stamp(ReserveStamps()), m_ScreenSamples(options.Samples),
      m_Immediate(std::make_unique<BindingResolver>(*this, 1u << MaxOpenPasses)) {
    if (options.HotReload)
        m_Watcher.emplace();
}

RendererCore::~RendererCore() = default;

void RendererCore::Shutdown() {
    EndOpenPasses();
    Backend.WaitForGpu();
    m_Registry->Close();
}

void RendererCore::Fail(Error error) {
    if (Failure)
        return;
    Log::Error(fmt::format("The {} backend has stopped: {}", Device.Backend, error.Message));
    Failure = std::move(error);
}

void RendererCore::CollectDropped() {
    if (m_OpenPasses == 0)
        m_Registry->Collect();
}

void RendererCore::BeginFrame() {
    if (m_IsInFrame) {
        Misuse.Error("BeginFrame was called again before EndFrame.");
        EndFrame();
    }
    for (ShaderState* const shader : m_Watched)
        shader->ReloadIfChanged();
    if (const Result<> fitted = FitScreen(); !fitted)
        Fail(fitted.GetError());
    m_IsInFrame = true;
    m_IsShown = WantedSize.x > 0 && WantedSize.y > 0;
    m_ScreenIsDue = Screen->GetColor() != nullptr;
    Clock->StartFrameSpan();
}

Result<> RendererCore::FitScreen() {
    const glm::ivec2 size = glm::clamp(WantedSize, 1, Device.MaxTextureSize);
    if (WantedSize.x > size.x || WantedSize.y > size.y)
        Misuse.Warning("The screen cannot be {}x{}: this device allows {} pixels a side.", WantedSize.x, WantedSize.y,
                       Device.MaxTextureSize);
    if (Screen && (Screen->GetSize() == size || Failure))
        return {};

    if (std::optional<FramebufferDesc> host = Backend.DescribeHostScreen()) {
        host->Size = size;
        Result<Scope<Framebuffer>> screen = Backend.NewFramebuffer(*host);
        if (!screen)
            return screen.GetError();
        Screen = Adopt(std::move(*screen), "screen");
        return {};
    }
    Result<Ref<Framebuffer>> screen =
        Backend.TryCreateFramebuffer({.Size = size, .Samples = m_ScreenSamples, .Name = "screen"});
    if (!screen)
        return screen.GetError();
    Screen = std::move(*screen);
    m_ScreenIsDue = true;
    return {};
}

void RendererCore::ClearScreenIfDue() {
    if (!std::exchange(m_ScreenIsDue, false))
        return;
    PassPacket clear = MakeWholeTargetPass(*Screen);
    clear.ClearColor = Color::Black;
    clear.ClearDepth = 1.0f;
    clear.ClearStencil = 0;
    Run(clear);
}

void RendererCore::EndFrame() {
    if (!m_IsInFrame)
        return Misuse.Error("EndFrame was called without BeginFrame.");
    if (m_OpenPasses > 0)
        Misuse.Error("A pass was still open at EndFrame, so it was ended there.");
    EndOpenPasses();
    ClearScreenIfDue();
    Redirect = nullptr;
    m_IsInFrame = false;

    ++Statistics.Frames;
    Statistics.Draws = std::exchange(Counts.Draws, 0);
    Statistics.DrawCalls = std::exchange(Counts.DrawCalls, 0);
    Statistics.Vertices = std::exchange(Counts.Vertices, 0);
    Statistics.Passes = std::exchange(Counts.Passes, 0);
    Statistics.Dispatches = std::exchange(Counts.Dispatches, 0);
    Statistics.PipelinesCreated = std::exchange(Counts.PipelinesCreated, 0);
    Statistics.TransientBytes = Transient.GetUsedBytes();
    NextSlot(m_IsShown ? Screen.get() : nullptr);
    Statistics.Resources = static_cast<std::uint32_t>(m_Registry->GetCount());
}

void RendererCore::EndOpenPasses() {
    for (const Scope<PassRecorder>& recorder : std::views::reverse(m_Recorders))
        if (recorder->IsOpen())
            recorder->End();
}

void RendererCore::NextSlot(Framebuffer* picture) {
    Clock->StopAll();
    m_Registry->Collect();
    m_Slot = (m_Slot + 1) % FramesInFlight;
    ++m_Frame;
    if (!Failure)
        Backend.SubmitSlot(picture, VSync);
    if (!Failure)
        Backend.EnterSlot(m_Slot);
    Clock->EnterSlot(m_Slot, Statistics);
    Transient.EnterSlot(m_Slot);
    for (const Scope<PassRecorder>& recorder : m_Recorders)
        recorder->StartFrame();
}

void RendererCore::RecycleBetweenFrames() {
    // A tool that never runs a frame must not pile up transient memory, or unsent work, without end.
    constexpr std::uint64_t MostBytes = 64 << 20;
    constexpr std::uint32_t MostCommands = 1024;
    if (m_IsInFrame || m_OpenPasses > 0)
        return;
    if (Transient.GetUsedBytes() > MostBytes || (Counts.Passes + Counts.Dispatches) % MostCommands == MostCommands - 1)
        NextSlot(nullptr);
}

void RendererCore::Finish() {
    if (!Failure)
        Backend.WaitForGpu();
}

PassRecorder* RendererCore::OpenRecorder() {
    if (m_OpenPasses == MaxOpenPasses)
        return nullptr;
    if (m_OpenPasses++ == m_Recorders.size())
        return m_Recorders.emplace_back(std::make_unique<PassRecorder>(*this, 1u << m_Recorders.size())).get();
    return std::ranges::find_if_not(m_Recorders, &PassRecorder::IsOpen)->get();
}

void RendererCore::OnPassEnded() {
    --m_OpenPasses;
    RecycleBetweenFrames();
}

void RendererCore::Run(const PassPacket& pass) {
    const bool clears = pass.ClearColor || pass.ClearDepth || pass.ClearStencil;
    if (Failure || pass.Area.IsEmpty() || (!clears && pass.Draws.empty()))
        return;
    const bool clearsAll =
        pass.ClearColor && pass.ClearDepth && pass.ClearStencil && pass.Area == MakeWholeTargetPass(*pass.Target).Area;
    if (pass.Target == Screen.get() && clearsAll)
        m_ScreenIsDue = false;
    ClearScreenIfDue();

    Backend.RunPass(pass);
    for (const Attachment& color : pass.Target->GetDesc().Colors)
        if (color.Target)
            color.Target->MarkWritten(color.Level);
}

void RendererCore::Dispatch(MaterialState& material, glm::uvec3 groups) {
    m_Immediate->Begin(nullptr).Inputs = Inputs;
    DispatchPacket dispatch;
    dispatch.Groups = groups;
    if (m_Immediate->ResolveDispatch(material, dispatch) && !Failure) {
        m_Immediate->AnnounceImageWrites();
        for (const Resource* const written : m_Immediate->GetWritten())
            SendPassesUsing(*written);
        ClearScreenIfDue();
        m_Immediate->BeforeSending();
        Backend.RunDispatch(dispatch);
    }
    m_Immediate->AfterSending();
    ++Counts.Dispatches;
    RecycleBetweenFrames();
}

void RendererCore::WarmUp(MaterialState& material, const Mesh& mesh, const Framebuffer& target,
                          const PerDrawLayout* layout) {
    m_Immediate->Begin(&target);
    m_Immediate->WarmUp(material, mesh, layout);
    m_Immediate->AfterSending();
}

template <class Action>
void RendererCore::ForEachPassUsing(const Resource& resource, Action action) {
    for (std::uint32_t bits = resource.m_UsedBy & ~(1u << MaxOpenPasses); bits != 0; bits &= bits - 1)
        std::invoke(action, *m_Recorders[std::countr_zero(bits)]);
}

void RendererCore::SendPassesUsing(const Resource& resource) {
    ForEachPassUsing(resource, &PassRecorder::SendEarly);
}

void RendererCore::ForgetBindingsOf(const Resource& resource) {
    ForEachPassUsing(resource, &PassRecorder::ForgetBindings);
}

FileWatcher::Flag RendererCore::Watch(ShaderState& shader, std::vector<FileSnapshot> files) {
    if (!m_Watcher || files.empty())
        return nullptr;
    if (std::ranges::count(m_Watched, &shader) == 0)
        m_Watched.push_back(&shader);
    return m_Watcher->Watch(std::move(files));
}

void RendererCore::Unwatch(ShaderState& shader) {
    std::erase(m_Watched, &shader);
}

std::uint16_t RendererCore::CountNewPipeline() {
    ++Counts.PipelinesCreated;
    return ++m_PipelineCount;
}

} // namespace Facet
