#pragma once

#include "Renderer2D/Batch.h"

#include <algorithm>

namespace Facet {

/// Gathers instances for as long as one draw call can take them all.
///
/// They are written to ordinary memory that stays in the processor's cache, and copied to the GPU's in one go.
class Batcher {
public:
    explicit Batcher(std::size_t capacity);

    void SetSink(BatchSink& sink) { m_Sink = &sink; }

    /// Through which Canvas writes instances that ask for nothing new. Ending the batch closes it to all.
    Detail::BatchCursor& GetCursor() { return m_Cursor; }
    void CloseCursor();
    const Needs& GetNeeds() const { return m_Needs; }

    /// Room for one instance, for the caller to fill.
    Instance& Append(const Needs& needs, const DrawState& state) {
        if (!Fits(needs, state)) [[unlikely]]
            Restart(state);
        m_Needs.Image = needs.Image ? needs.Image : m_Needs.Image;
        m_Needs.Glyphs = needs.Glyphs ? needs.Glyphs : m_Needs.Glyphs;
        m_Needs.Features |= needs.Features;
        m_Needs.Finest = std::min(m_Needs.Finest, needs.Finest);
        return *m_Cursor.Next++;
    }
    /// To the last instance.
    void Attach(const Extra& extra);

    void Add(const Command& command);
    void End(BatchEnd reason);

private:
    static bool Agree(const TexturePage* a, const TexturePage* b) { return a == b || !a || !b; }

    bool Fits(const Needs& needs, const DrawState& state) const {
        return m_Cursor.Next != m_Cursor.End && state.ClipIndex == m_State.ClipIndex && state.Blend == m_State.Blend &&
               Agree(needs.Image, m_Needs.Image) && Agree(needs.Glyphs, m_Needs.Glyphs);
    }

    void Restart(const DrawState& state);

    Detail::BatchCursor m_Cursor;
    Needs m_Needs;
    DrawState m_State;
    BatchSink* m_Sink = nullptr;
    std::vector<Instance> m_Instances;
    std::vector<Extra> m_Extras;
};

} // namespace Facet
