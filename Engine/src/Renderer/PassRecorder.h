#pragma once

#include "Renderer/BatchTable.h"
#include "Renderer/InstanceStream.h"

#include <Facet/Renderer/ClassicLighting.h>

namespace Facet {

/// Turns the draws of an open pass into packets: merged, and sorted if the pass asks. Recorders are reused, with all
/// their memory.
///
/// In submitted order there is at most one growing draw, the "run", whose records go straight into the GPU's memory.
/// In a sorted pass, draws whose order does not matter wait in a table until one comes whose order does.
class PassRecorder {
public:
    PassRecorder(RendererCore& core, std::uint32_t bit);

    void Begin(Pass& pass, Ref<Framebuffer> target, const PassDesc& desc);
    /// Follows the Pass object when it moves.
    void Attach(Pass& pass);
    void Record(const Material& material, const Mesh& mesh, const PerDrawLayout* layout, const void* values);
    void SetScissor(std::optional<Rect> scissor);
    void SetLighting(const ClassicLighting& lighting);
    void End();

    /// Makes later draws look at their buffers again.
    void ForgetBindings();
    /// Runs the draws so far, because something that they read is about to change.
    void SendEarly();

    void StartFrame() { m_Instances.StartFrame(); }
    bool IsOpen() const { return m_Pass != nullptr; }

private:
    void RecordAny(const Material& material, const Mesh& mesh, const PerDrawLayout* layout, const void* values);
    bool Extend(std::uint64_t materialStamp, std::uint64_t meshStamp, const PerDrawLayout* layout, const void* values);
    void StartRun(std::uint64_t materialStamp, std::uint64_t meshStamp, ResolvedDraw& draw, const void* values);
    void AddToTable(std::uint64_t materialStamp, std::uint64_t meshStamp, const ResolvedDraw& draw, const void* values);
    BufferSlice WriteSharedRecord(const DrawPlan& plan, const void* values);
    void Push(const ResolvedDraw& draw, std::uint32_t firstInstance, std::uint32_t instanceCount);
    void Push(const DrawSetup* setup, const BufferSlice& uniforms, std::uint32_t firstInstance,
              std::uint32_t instanceCount);
    void CloseRun();
    void CloseTable();
    void CloseBatches();
    void AnnounceWrites();
    void Send();

    RendererCore& m_Core;
    Pass* m_Pass = nullptr;
    Pass::Batch m_Run;
    const DrawPlan* m_RunPlan = nullptr;
    Rect m_Scissor;
    bool m_IsSorted = false;
    SortClass m_TableClass = SortClass::Fixed;
    std::uint32_t m_DrawCount = 0;
    const DrawSetup* m_LastSetup = nullptr;
    std::vector<DrawPacket> m_Draws;
    InstanceStream m_Instances;
    BindingResolver m_Resolver;
    BatchTable m_Table;
    Ref<Framebuffer> m_Target;
    PassPacket m_Packet;
    ClassicLighting m_Lighting;
};

} // namespace Facet
