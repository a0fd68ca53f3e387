#pragma once

#include "Renderer2D/Painter.h"
#include "Renderer2D/SortQueue.h"

namespace Facet {

/// The state of an open canvas. It applies that to each draw, and hands the draw on: through a sort if the canvas asks
/// for one, into batches, and then to a pass or into a drawing. Recorders are reused, with all their memory.
class CanvasRecorder {
public:
    explicit CanvasRecorder(Renderer2DCore& core);

    void Begin(const CanvasDesc& desc);
    /// Records into a drawing instead.
    void Begin(DrawingData& drawing, const RecordOptions& options);
    void Flush();
    /// Because a texture that they may read is about to change. Draws that wait for a sort go on waiting.
    void RunDrawsSoFar();
    void End();

    bool IsOpen() const { return m_Serial != 0; }
    bool IsRecording() const { return m_Drawing != nullptr; }
    Detail::BatchCursor& GetCursor() { return m_Batcher.GetCursor(); }

    /// Places are under the current transform. The anchor is where the draw stands, for sorting.
    /// The structs are read a field at a time: copying one whole, just after its fields were written, stalls the
    /// processor.
    void Add(const Needs& needs, const Instance& instance, const Extra* extra, glm::vec2 anchor) {
        if (!m_IsPlain) [[unlikely]]
            return AddInGeneral(needs, instance, extra, anchor);
        m_Batcher.Append(needs, m_State) = {instance.Centre + GetCursor().Offset,
                                            instance.Size,
                                            instance.RotationDegrees,
                                            instance.Color,
                                            instance.Place,
                                            instance.Form | GetCursor().Form};
        if (extra)
            m_Batcher.Attach(*extra);
    }
    void Add(Command command, glm::vec2 anchor);

    /// After adding one of them, lets Canvas write more that are alike by itself.
    void OpenCursorTo(const SpriteCell& cell);
    void OpenCursorToDiscs() { GetCursor().TakesDiscs = m_IsPlain; }

    /// Brings the cell up to date, and keeps what it needs alive. False if it cannot be drawn.
    bool Use(SpriteCell& cell, const Ref<Texture>& texture);
    /// For what a draw points to, if the draw is going to wait.
    template <class T>
    void KeepIfDeferred(const Ref<T>& object) {
        if ((m_Drawing || m_Order != Order2D::Submitted) && (m_Kept.empty() || m_Kept.back() != object))
            m_Kept.push_back(object);
    }

    void PushTransform(const Affine& inner);
    void PopTransform();
    void PushClip(const Rect2D& rect);
    void PopClip();
    void SetBlend(Blend2D blend);
    void SetLayer(int layer) { m_Layer = layer; }
    void SetSortY(std::optional<float> y);

    /// The most pixels that a unit covers.
    float GetZoom() const { return m_Zoom * m_Stretch.y; }
    /// Whether rows of pixels run along X, and stay where they are.
    bool IsLevel() const { return m_IsLevel; }
    Rect2D GetVisibleArea() const;

private:
    class DrawingSink final : public BatchSink {
    public:
        explicit DrawingSink(CanvasRecorder& recorder) : m_Recorder(recorder) {}
        void Take(const Needs& needs, DrawState state, std::span<const Instance> instances,
                  std::span<const Extra> extras, BatchEnd reason) override;
        void Take(const Command& command) override;

    private:
        CanvasRecorder& m_Recorder;
    };

    void Start(Order2D order, float zoom, BatchSink& sink);
    void FollowTransform();
    void AddInGeneral(const Needs& needs, const Instance& instance, const Extra* extra, glm::vec2 anchor);
    std::uint64_t MakeKey(glm::vec2 anchor) const;

    Renderer2DCore& m_Core;
    Batcher m_Batcher;
    SortQueue m_Queue;
    Painter m_Painter;
    DrawingSink m_DrawingSink{*this};
    DrawingData* m_Drawing = nullptr;
    std::uint64_t m_Serial = 0;
    Order2D m_Order = Order2D::Submitted;
    float m_Zoom = 1.0f;

    std::vector<Affine> m_Transforms; ///< Never empty while it is open.
    glm::vec2 m_Stretch{1.0f};
    std::optional<float> m_Degrees; ///< How far it turns, unless it also mirrors, shears or scales unevenly.
    bool m_OnlyMoves = true;
    bool m_IsPlain = true; ///< It only moves, and does not sort.
    bool m_IsLevel = true;
    std::vector<Clip> m_Clips;
    DrawState m_State; ///< For batches, in which Add is a kind of Alpha.
    Blend2D m_Blend = Blend2D::Alpha;
    int m_Layer = 0;
    std::optional<float> m_SortY;
    std::vector<Ref<const void>> m_Kept;
};

} // namespace Facet
