#pragma once

#include "Renderer/GpuClock.h"
#include "Renderer/MisuseLog.h"
#include "Renderer/ResourceRegistry.h"
#include "Renderer/SamplerCache.h"
#include "Renderer/StandInResources.h"
#include "Renderer/TransientRing.h"

#include <Facet/Renderer/Renderer.h>

namespace Facet {

class BindingResolver;
class PassRecorder;
class ShaderState;

/// The state that a renderer shares with its passes and resources, and the order in which work reaches the backend.
class RendererCore {
public:
    RendererCore(Renderer& backend, DeviceInfo device, const RendererOptions& options);
    ~RendererCore();

    /// Releases everything that the backend made, while the backend is still whole.
    void Shutdown();
    void Fail(Error error);

    template <class T>
    Ref<T> Adopt(Scope<T> resource, std::string_view name) {
        return m_Registry->Adopt(std::move(resource), *this, name);
    }
    bool Owns(const Resource& resource) const { return resource.m_Core == this; }
    /// Frees what was dropped, unless an open pass might still refer to it.
    void CollectDropped();

    // Frames
    void BeginFrame();
    void EndFrame();
    void Finish();
    Result<> FitScreen();
    /// The screen is cleared as late as possible, since the game's first pass usually does that anyway.
    void ClearScreenIfDue();
    bool IsInFrame() const { return m_IsInFrame; }
    std::uint64_t GetFrame() const { return m_Frame; }

    // Passes and dispatches
    /// Null if too many passes are open.
    PassRecorder* OpenRecorder();
    void OnPassEnded();
    void Run(const PassPacket& pass);
    void Dispatch(MaterialState& material, glm::uvec3 groups);
    void WarmUp(MaterialState& material, const Mesh& mesh, const Framebuffer& target, const PerDrawLayout* layout);
    /// Runs the draws recorded with a resource, so that they do not see the change that is coming.
    void SendPassesUsing(const Resource& resource);
    void ForgetBindingsOf(const Resource& resource);

    // Shaders
    /// Null if hot reload is off.
    FileWatcher::Flag Watch(ShaderState& shader, std::vector<FileSnapshot> files);
    void Unwatch(ShaderState& shader);
    /// Returns an id to sort by.
    std::uint16_t CountNewPipeline();

    /// Never zero, and never the same twice, even in another renderer.
    std::uint64_t NewStamp() { return ++m_Stamp; }

    static constexpr std::uint32_t MaxOpenPasses = 31; // The last bit of Resource::m_UsedBy is for dispatches.

    Renderer& Backend;
    const DeviceInfo Device;
    const std::filesystem::path AssetRoot;
    const std::optional<std::filesystem::path> CacheFolder;
    std::optional<Error> Failure;
    MisuseLog Misuse;
    TransientRing Transient;
    SamplerCache Samplers;
    StandInResources StandIns;
    Ref<GpuClock> Clock;
    FrameStatistics Counts; ///< Of the frame being recorded.
    FrameStatistics Statistics;
    FrameInputs Inputs;
    Ref<Framebuffer> Screen;
    Ref<Framebuffer> Redirect;
    glm::ivec2 WantedSize;
    bool VSync;

private:
    void EndOpenPasses();
    void NextSlot(Framebuffer* picture);
    void RecycleBetweenFrames();
    template <class Action>
    void ForEachPassUsing(const Resource& resource, Action action);

    std::uint64_t m_Stamp;
    std::uint64_t m_Frame = 1;
    std::uint32_t m_Slot = 0;
    std::uint32_t m_OpenPasses = 0;
    std::uint16_t m_PipelineCount = 0;
    int m_ScreenSamples;
    bool m_IsInFrame = false;
    bool m_IsShown = false;
    bool m_ScreenIsDue = false;
    Ref<ResourceRegistry> m_Registry = std::make_shared<ResourceRegistry>();
    std::vector<Scope<PassRecorder>> m_Recorders;
    Scope<BindingResolver> m_Immediate; ///< For dispatches and warming up.
    std::optional<FileWatcher> m_Watcher;
    std::vector<ShaderState*> m_Watched;
};

/// A pass over all of a target that does nothing yet.
PassPacket MakeWholeTargetPass(Framebuffer& target);

} // namespace Facet
