#include "Renderer2D/CanvasRecorder.h"

#include <utility>

namespace Facet {

CanvasRecorder::CanvasRecorder(Renderer2DCore& core)
    : m_Core(core), m_Batcher(core.Options.BatchCapacity), m_Painter(core) {}

void CanvasRecorder::Begin(const CanvasDesc& desc) {
    m_Painter.Begin(desc, m_Clips);
    Start(desc.Order, static_cast<float>(m_Painter.GetView().GetStretch().y), m_Painter);
}

void CanvasRecorder::Begin(DrawingData& drawing, const RecordOptions& options) {
    m_Drawing = &drawing;
    Start(options.Order, options.Zoom, m_DrawingSink);
}

void CanvasRecorder::Start(Order2D order, float zoom, BatchSink& sink) {
    m_Serial = m_Core.NewSerial();
    m_Order = order;
    m_Zoom = zoom;
    m_Batcher.SetSink(sink);
    m_Transforms.assign(1, {});
    m_Clips.clear();
    m_State.ClipIndex = Clip::None;
    m_Layer = 0;
    m_SortY.reset();
    FollowTransform();
    SetBlend(Blend2D::Alpha);
}

void CanvasRecorder::Flush() {
    m_Queue.Drain(m_Batcher);
    m_Batcher.End(BatchEnd::Flush);
    m_Painter.Interrupt(BatchEnd::Flush);
}

void CanvasRecorder::RunDrawsSoFar() {
    if (!IsOpen() || m_Drawing)
        return;
    m_Batcher.End(BatchEnd::TextureChange);
    m_Painter.Flush(BatchEnd::TextureChange);
}

void CanvasRecorder::End() {
    m_Queue.Drain(m_Batcher);
    m_Batcher.End(BatchEnd::Finished);
    if (DrawingData* const drawing = std::exchange(m_Drawing, nullptr)) {
        drawing->Clips = m_Clips;
        drawing->Kept = m_Kept;
    } else {
        m_Painter.End();
    }
    m_Kept.clear();
    m_Serial = 0;
}

void CanvasRecorder::AddInGeneral(const Needs& needs, const Instance& instance, const Extra* extra, glm::vec2 anchor) {
    const Affine& transform = m_Transforms.back();
    const bool sorts = m_Order != Order2D::Submitted;
    const Needs scaled{needs.Image, needs.Glyphs, needs.Features, needs.Finest * m_Stretch.x};
    Instance& added = sorts ? m_Queue.Append(MakeKey(anchor), scaled, m_State) : m_Batcher.Append(scaled, m_State);

    // An instance can take a turn and an even scale itself, if its size is its only length.
    const bool isRounded = (needs.Features & Feature::Boxes) != 0 && instance.Place != 0;
    const bool folds = m_OnlyMoves || (m_Degrees && !extra && !isRounded);
    added = {transform(instance.Centre),
             instance.Size * (folds ? m_Stretch.x : 1.0f),
             instance.RotationDegrees + (folds ? m_Degrees.value_or(0.0f) : 0.0f),
             instance.Color,
             instance.Place,
             instance.Form | GetCursor().Form};
    if (folds && !extra)
        return;

    Extra transformed = extra ? *extra : Extra();
    const glm::vec4 own = transformed.Linear;
    const glm::mat2 linear = glm::mat2(transform.Linear) * glm::mat2(own.x, own.y, own.z, own.w);
    transformed.Linear = {linear[0], linear[1]};
    if (sorts)
        m_Queue.Attach(transformed);
    else
        m_Batcher.Attach(transformed);
}

void CanvasRecorder::Add(Command command, glm::vec2 anchor) {
    command.Transform = m_Transforms.back();
    command.State = {m_State.ClipIndex, m_Blend};
    if (m_Order == Order2D::Submitted)
        m_Batcher.Add(command);
    else
        m_Queue.Add(MakeKey(anchor), std::move(command));
}

std::uint64_t CanvasRecorder::MakeKey(glm::vec2 anchor) const {
    if (m_Order == Order2D::ByLayer)
        return SortQueue::MakeKey(m_Layer, 0.0f);
    return SortQueue::MakeKey(m_Layer, m_SortY.value_or(static_cast<float>(m_Transforms.back()(anchor).y)));
}

void CanvasRecorder::OpenCursorTo(const SpriteCell& cell) {
    // A drawing has to see each of its sprites, to keep it.
    if (!m_IsPlain || m_Drawing)
        return;
    GetCursor().SpriteKey = cell.Key;
    GetCursor().LeastScale =
        IsMinified(m_Batcher.GetNeeds(), m_Zoom) ? 0.0f : MinifiedBelow / (m_Zoom * cell.MinifiedAt);
}

bool CanvasRecorder::Use(SpriteCell& cell, const Ref<Texture>& texture) {
    if (!cell.Slot.Page)
        return false;
    if (cell.Key == 0)
        m_Core.Sprites.Refresh(cell);
    // The atlas gives nothing up while a canvas is open, so only a drawing outlasts it.
    if ((m_Drawing || !cell.IsInAtlas) && std::exchange(cell.LastKeeper, m_Serial) != m_Serial) {
        m_Kept.push_back(texture);
        m_Kept.push_back(m_Core.Sprites.Find(texture, cell.Region, cell.Use));
        if (m_Drawing)
            m_Drawing->Cells.push_back(&cell);
    }
    return true;
}

void CanvasRecorder::PushTransform(const Affine& inner) {
    m_Transforms.push_back(m_Transforms.back() * inner);
    FollowTransform();
}

void CanvasRecorder::PopTransform() {
    if (m_Transforms.size() == 1)
        return m_Core.Complain("PopTransform was called without a transform to pop.");
    m_Transforms.pop_back();
    FollowTransform();
}

void CanvasRecorder::FollowTransform() {
    const Affine& transform = m_Transforms.back();
    m_OnlyMoves = transform.Linear == glm::dmat2(1.0);
    m_IsPlain = m_OnlyMoves && m_Order == Order2D::Submitted;
    m_IsLevel = !m_Drawing && m_OnlyMoves && m_Painter.GetView().Linear[0].y == 0.0;
    m_Stretch = m_OnlyMoves ? glm::dvec2(1.0) : transform.GetStretch();
    m_Degrees = transform.FindTurn();
    GetCursor().Offset = transform.Offset;
    if (!m_IsPlain)
        m_Batcher.CloseCursor();
}

void CanvasRecorder::PushClip(const Rect2D& rect) {
    const bool isEmpty = !(rect.Size.x > 0.0f && rect.Size.y > 0.0f);
    m_Clips.push_back({m_State.ClipIndex, m_Transforms.back() * Affine::Onto(isEmpty ? Rect2D() : rect)});
    m_State.ClipIndex = static_cast<std::uint32_t>(m_Clips.size() - 1);
    m_Batcher.CloseCursor();
}

void CanvasRecorder::PopClip() {
    if (m_State.ClipIndex == Clip::None)
        return m_Core.Complain("PopClip was called without a clip to pop.");
    m_State.ClipIndex = m_Clips[m_State.ClipIndex].Parent;
    m_Batcher.CloseCursor();
}

void CanvasRecorder::SetBlend(Blend2D blend) {
    // A premultiplied colour without alpha adds, so Add needs no batch of its own.
    m_Blend = blend;
    m_State.Blend = blend == Blend2D::Add ? Blend2D::Alpha : blend;
    GetCursor().Form = blend == Blend2D::Add ? Form::Adds : 0;
    m_Batcher.CloseCursor();
}

void CanvasRecorder::SetSortY(std::optional<float> y) {
    m_SortY = y ? std::optional(static_cast<float>(m_Transforms.back()({0.0, *y}).y)) : std::nullopt;
}

Rect2D CanvasRecorder::GetVisibleArea() const {
    if (m_Drawing)
        return Rect2D::Around(glm::vec2(0.0f), glm::vec2(1e30f));
    const Rect pixels = m_Painter.GetScissor(m_State.ClipIndex);
    const Affine toLocal = (m_Painter.GetView() * m_Transforms.back()).Invert();
    return (toLocal * Affine::Onto({{pixels.X, pixels.Y}, {pixels.Width, pixels.Height}})).GetBounds();
}

void CanvasRecorder::DrawingSink::Take(const Needs& needs, DrawState state, std::span<const Instance> instances,
                                       std::span<const Extra> extras, BatchEnd reason) {
    Renderer& renderer = m_Recorder.m_Core.Backend;
    const BufferOptions options{.Name = "Renderer2D drawing"};
    m_Recorder.m_Drawing->Steps.emplace_back(
        StoredBatch{needs,
                    state,
                    MakeQuads(renderer.CreateVertexBuffer(instances, Programs::GetInstanceLayout(), options)),
                    extras.empty() ? nullptr : renderer.CreateStorageBuffer(extras, options),
                    {static_cast<std::uint32_t>(instances.size()), reason}});
    m_Recorder.m_Core.GetCounts().Bytes += instances.size_bytes() + extras.size_bytes();
}

void CanvasRecorder::DrawingSink::Take(const Command& command) {
    m_Recorder.m_Drawing->Steps.emplace_back(command);
}

} // namespace Facet
