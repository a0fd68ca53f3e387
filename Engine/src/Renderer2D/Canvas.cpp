#include "Renderer2D/CanvasRecorder.h"

#include <utility>

namespace Facet {

Canvas::Canvas(Ref<Renderer2DCore> core, CanvasRecorder& recorder)
    : m_Cursor(&recorder.GetCursor()), m_Recorder(&recorder), m_Core(std::move(core)) {}

Canvas::Canvas(Canvas&& other) noexcept {
    *this = std::move(other);
}

Canvas& Canvas::operator=(Canvas&& other) noexcept {
    if (this == &other)
        return *this;
    End();
    m_Cursor = other.m_Cursor;
    m_Recorder = other.m_Recorder;
    m_Core = other.m_Core;
    other.Detach();
    return *this;
}

void Canvas::Detach() {
    static Detail::BatchCursor closed; // Has no room, so it is only ever read.
    m_Cursor = &closed;
    m_Recorder = nullptr;
}

CanvasRecorder* Canvas::GetRecorder() const {
    if (!m_Recorder) [[unlikely]]
        m_Core->Complain("Cannot use a canvas that has ended.");
    return m_Recorder;
}

void Canvas::Flush() {
    if (CanvasRecorder* const recorder = GetRecorder())
        recorder->Flush();
}

void Canvas::End() {
    CanvasRecorder* const recorder = m_Recorder;
    Detach();
    if (recorder)
        recorder->End();
}

void Canvas::Draw(const Drawing& drawing, PackedColor tint) {
    CanvasRecorder* const recorder = GetRecorder();
    if (!recorder || !drawing.m_Data)
        return;
    if (drawing.m_Data->Owner.lock() != m_Core)
        return m_Core->Complain("Cannot draw a drawing that another Renderer2D recorded.");
    recorder->KeepIfDeferred(drawing.m_Data);
    recorder->Add({DrawingDraw{drawing.m_Data.get(), tint}}, glm::vec2(0.0f));
}

void Canvas::DrawRaw(std::function<void(Pass&, const glm::mat4&)> draw) {
    if (CanvasRecorder* const recorder = GetRecorder(); recorder && draw)
        recorder->Add({RawDraw{std::move(draw)}}, glm::vec2(0.0f));
}

void Canvas::PushTransform(const Transform2D& transform) {
    if (CanvasRecorder* const recorder = GetRecorder())
        recorder->PushTransform(Affine::Of(transform.Position, transform.Scale, transform.RotationDegrees));
}

void Canvas::PushMatrix(const glm::mat3& matrix) {
    if (CanvasRecorder* const recorder = GetRecorder())
        recorder->PushTransform({glm::dmat2(glm::mat2(matrix)), glm::dvec2(matrix[2])});
}

void Canvas::PopTransform() {
    if (CanvasRecorder* const recorder = GetRecorder())
        recorder->PopTransform();
}

void Canvas::PushClip(const Rect2D& rect) {
    if (CanvasRecorder* const recorder = GetRecorder())
        recorder->PushClip(rect);
}

void Canvas::PopClip() {
    if (CanvasRecorder* const recorder = GetRecorder())
        recorder->PopClip();
}

void Canvas::SetBlend(Blend2D blend) {
    if (CanvasRecorder* const recorder = GetRecorder())
        recorder->SetBlend(blend);
}

void Canvas::SetLayer(int layer) {
    if (CanvasRecorder* const recorder = GetRecorder())
        recorder->SetLayer(layer);
}

void Canvas::SetSortY(std::optional<float> y) {
    if (CanvasRecorder* const recorder = GetRecorder())
        recorder->SetSortY(y);
}

Rect2D Canvas::GetVisibleArea() const {
    const CanvasRecorder* const recorder = GetRecorder();
    return recorder ? recorder->GetVisibleArea() : Rect2D();
}

Renderer2D Canvas::GetRenderer2D() const {
    return Renderer2D(m_Core);
}

} // namespace Facet
