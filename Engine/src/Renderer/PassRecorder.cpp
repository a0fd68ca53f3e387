#include "Renderer/PassRecorder.h"

#include <algorithm>
#include <cstring>

namespace Facet {

PassRecorder::PassRecorder(RendererCore& core, std::uint32_t bit)
    : m_Core(core), m_Instances(core.Transient), m_Resolver(core, bit), m_Table(m_Resolver.GetArena()) {}

void PassRecorder::Begin(Pass& pass, Ref<Framebuffer> target, const PassDesc& desc) {
    m_Target = std::move(target);
    m_Packet = MakeWholeTargetPass(*m_Target);
    m_Packet.Viewport = desc.Viewport.value_or(m_Packet.Viewport);
    m_Packet.Area = m_Scissor = Intersect(m_Packet.Area, m_Packet.Viewport);

    const TargetFormat& format = m_Target->GetFormat();
    const bool clearsAll = desc.Clear && !desc.KeepDepth;
    if (format.ColorCount > 0)
        m_Packet.ClearColor = desc.Clear;
    if (format.Depth && (clearsAll || desc.ClearDepth))
        m_Packet.ClearDepth = std::max(0.0f, std::min(desc.ClearDepth.value_or(1.0f), 1.0f)); // NaN gives 0.
    if (format.Depth == PixelFormat::DepthStencil && (clearsAll || desc.ClearStencil))
        m_Packet.ClearStencil = desc.ClearStencil.value_or(0);

    PassValues& values = m_Resolver.Begin(m_Target.get());
    values.Viewport = m_Packet.Viewport;
    values.Inputs = desc.Inputs ? *desc.Inputs : m_Core.Inputs;
    if (desc.Camera)
        values.SetCamera(*desc.Camera, desc.PreviousCamera);
    m_IsSorted = desc.Order == DrawOrder::Sorted;
    Attach(pass);
}

void PassRecorder::Attach(Pass& pass) {
    m_Pass = &pass;
    pass.m_Recorder = this;
    pass.m_Batches = m_IsSorted ? m_Table.GetSlots() : &m_Run;
    pass.m_BatchMask = m_IsSorted ? m_Table.GetMask() : 0;
}

void PassRecorder::Record(const Material& material, const Mesh& mesh, const PerDrawLayout* layout, const void* values) {
    // The last draw again, but for small uniforms: nothing is left to check, merge or sort.
    if (!layout && m_LastSetup && !m_IsSorted && material.m_State &&
        m_Resolver.Repeats(*material.m_State, mesh, *m_LastSetup)) {
        Push(m_LastSetup, m_Resolver.SnapshotUniforms(*material.m_State), 0, mesh.m_Resolved.InstanceCount);
        ++m_DrawCount;
        return;
    }
    RecordAny(material, mesh, layout, values);
}

void PassRecorder::RecordAny(const Material& material, const Mesh& mesh, const PerDrawLayout* layout,
                             const void* values) {
    if (layout && material.m_Stamp != 0 && Extend(material.m_Stamp, mesh.m_Resolved.Stamp, layout, values))
        return;
    if (!material.m_State) [[unlikely]]
        return m_Core.Misuse.Error("Cannot draw with a material that has no shader.");
    if (mesh.m_BufferCount == 0 && !material.m_State->GetShader().IsValid()) [[unlikely]]
        return Record(material, m_Core.StandIns.GetFullScreenMesh(), nullptr, nullptr);

    ResolvedDraw draw;
    if (m_Scissor.IsEmpty() || !m_Resolver.ResolveDraw(*material.m_State, mesh, layout, values, draw))
        return;
    if (material.m_Stamp == 0)
        material.m_Stamp = m_Core.NewStamp();
    draw.PerDraw = draw.Merges ? BufferSlice() : WriteSharedRecord(*draw.Plan, values);

    CloseRun();
    if (m_IsSorted) {
        if (std::exchange(m_TableClass, draw.Pipeline->Sorting) != draw.Pipeline->Sorting || m_Table.IsFull())
            CloseTable();
        if (m_TableClass != SortClass::Fixed)
            return AddToTable(material.m_Stamp, mesh.m_Resolved.Stamp, draw, values);
    }
    if (draw.Merges)
        return StartRun(material.m_Stamp, mesh.m_Resolved.Stamp, draw, values);
    Push(draw, 0, draw.InstanceCount);
    ++m_DrawCount;
}

/// The merging that Pass::Draw leaves: records with derived matrices, full chunks and collisions in the table.
inline bool PassRecorder::Extend(std::uint64_t materialStamp, std::uint64_t meshStamp, const PerDrawLayout* layout,
                                 const void* values) {
    BatchTable::Place place;
    if (m_Run.MaterialStamp == materialStamp && m_Run.MeshStamp == meshStamp && m_RunPlan->Layout == layout &&
        m_Run.Cursor != m_Run.End)
        place = {m_RunPlan, std::exchange(m_Run.Cursor, m_Run.Cursor + m_RunPlan->RecordSize)};
    else if (!m_Table.IsEmpty())
        place = m_Table.Extend(materialStamp, meshStamp, layout);
    if (place.Plan)
        place.Plan->WriteRecord(place.Record, values, m_Resolver.GetValues());
    return place.Plan != nullptr;
}

inline void PassRecorder::StartRun(std::uint64_t materialStamp, std::uint64_t meshStamp, ResolvedDraw& draw,
                                   const void* values) {
    const DrawPlan& plan = *draw.Plan;
    m_Instances.Reserve(plan.RecordSize, 1);
    draw.PerDraw = m_Instances.GetBinding();
    Push(draw, m_Instances.GetNextInstance(), 0);
    std::byte* const record = m_Instances.GetCursor();
    m_Run = {materialStamp, meshStamp, plan.GetInlineLayout(), record + plan.RecordSize, m_Instances.GetEnd()};
    m_RunPlan = &plan;
    plan.WriteRecord(record, values, m_Resolver.GetValues());
}

inline void PassRecorder::CloseRun() {
    if (!m_RunPlan)
        return;
    const std::uint32_t count =
        static_cast<std::uint32_t>(m_Run.Cursor - m_Instances.GetCursor()) / m_RunPlan->RecordSize;
    m_Draws.back().InstanceCount = count;
    m_Instances.Advance(count);
    m_DrawCount += count;
    m_Run = {};
    m_RunPlan = nullptr;
}

void PassRecorder::AddToTable(std::uint64_t materialStamp, std::uint64_t meshStamp, const ResolvedDraw& draw,
                              const void* values) {
    if (std::byte* const record = m_Table.Add(materialStamp, meshStamp, draw))
        draw.Plan->WriteRecord(record, values, m_Resolver.GetValues());
    Attach(*m_Pass);
}

void PassRecorder::CloseTable() {
    if (m_Table.IsEmpty())
        return;
    m_Table.Drain([this](BatchTable::Group& group) {
        if (!group.Draw.Merges) {
            Push(group.Draw, 0, group.Draw.InstanceCount);
            ++m_DrawCount;
            return;
        }
        const std::uint32_t recordSize = group.Draw.Plan->RecordSize;
        for (BatchTable::Chunk* chunk = group.First; chunk; chunk = chunk->Next) {
            const std::uint32_t count = chunk->Size / recordSize;
            m_Instances.Reserve(recordSize, count);
            if (group.Draw.PerDraw != m_Instances.GetBinding()) {
                group.Draw.PerDraw = m_Instances.GetBinding();
                Push(group.Draw, m_Instances.GetNextInstance(), 0);
            }
            std::memcpy(m_Instances.GetCursor(), chunk->GetRecords(), chunk->Size);
            m_Instances.Advance(count);
            m_Draws.back().InstanceCount += count;
            m_DrawCount += count;
        }
    });
}

inline BufferSlice PassRecorder::WriteSharedRecord(const DrawPlan& plan, const void* values) {
    if (plan.Attributes.empty())
        return {};
    const TransientMemory record = m_Core.Transient.Allocate(plan.RecordSize);
    plan.WriteRecord(record.Memory, values, m_Resolver.GetValues());
    return record.Slice;
}

inline void PassRecorder::Push(const ResolvedDraw& draw, std::uint32_t firstInstance, std::uint32_t instanceCount) {
    const DrawSetup* setup = m_LastSetup;
    if (!setup || setup->State != draw.Pipeline->Built.get() || setup->Geometry != draw.Geometry ||
        setup->Resources != draw.Resources || setup->PerDraw != draw.PerDraw)
        setup = m_LastSetup = m_Resolver.GetArena().New(
            DrawSetup{draw.Pipeline->Built.get(), draw.Geometry, draw.Resources, draw.PerDraw, m_Scissor});
    Push(setup, draw.Uniforms, firstInstance, instanceCount);
}

inline void PassRecorder::Push(const DrawSetup* setup, const BufferSlice& uniforms, std::uint32_t firstInstance,
                               std::uint32_t instanceCount) {
    // Field by field: a temporary would be written narrow and read wide, which stalls.
    DrawPacket& packet = m_Draws.emplace_back();
    packet.Setup = setup;
    packet.Uniforms.Buffer = uniforms.Buffer;
    packet.Uniforms.Offset = uniforms.Offset;
    packet.Uniforms.Size = uniforms.Size;
    packet.FirstInstance = firstInstance;
    packet.InstanceCount = instanceCount;
}

void PassRecorder::CloseBatches() {
    CloseRun();
    CloseTable();
}

void PassRecorder::SetScissor(std::optional<Rect> scissor) {
    const Rect clipped = Intersect(m_Packet.Area, scissor.value_or(m_Packet.Area));
    if (clipped == m_Scissor)
        return;
    CloseBatches();
    m_Scissor = clipped;
    m_LastSetup = nullptr;
}

void PassRecorder::SetLighting(const ClassicLighting& lighting) {
    ForgetBindings();
    m_Lighting = lighting;
    m_Resolver.GetValues().Lighting = &m_Lighting;
}

void PassRecorder::ForgetBindings() {
    CloseBatches();
    m_Resolver.Forget();
}

/// Observers may flush this very pass, so this comes before anything of it is sent.
void PassRecorder::AnnounceWrites() {
    if (m_Draws.empty() && !m_Packet.ClearColor && !m_Packet.ClearDepth)
        return;
    const FramebufferDesc& target = m_Target->GetDesc();
    for (const Attachment& color : target.Colors) {
        if (color.Target) {
            color.Target->AnnounceChange();
            color.Target->m_Desc.Premultiplied = true;
        }
    }
    if (target.Depth && target.Depth->Target)
        target.Depth->Target->AnnounceChange();
    m_Resolver.AnnounceImageWrites();
}

void PassRecorder::SendEarly() {
    CloseBatches();
    if (!m_Draws.empty())
        AnnounceWrites();
    if (m_Draws.empty())
        m_Resolver.AfterSending();
    else
        Send();
}

void PassRecorder::End() {
    CloseBatches();
    AnnounceWrites();
    Send();
    ++m_Core.Counts.Passes;
    m_Target = nullptr;
    std::exchange(m_Pass, nullptr)->Detach();
    m_Core.OnPassEnded();
}

void PassRecorder::Send() {
    FrameStatistics& counts = m_Core.Counts;
    counts.Draws += std::exchange(m_DrawCount, 0);
    counts.DrawCalls += static_cast<std::uint32_t>(m_Draws.size());
    std::uint64_t vertices = 0;
    for (const DrawPacket& draw : m_Draws)
        vertices += std::uint64_t{draw.Setup->Geometry->Count} * draw.InstanceCount;
    counts.Vertices += vertices;

    m_Packet.Draws = m_Draws;
    m_Packet.WritesStorage = !m_Resolver.GetWritten().empty();
    m_Resolver.BeforeSending();
    m_Core.Run(m_Packet);
    m_Resolver.AfterSending();

    m_Packet.ClearColor.reset();
    m_Packet.ClearDepth.reset();
    m_Packet.ClearStencil.reset();
    m_Draws.clear();
    m_LastSetup = nullptr;
}

} // namespace Facet
