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

    void Add(const Needs& needs, const Instance& instance, const Extra* extra) {
        if (!Fits(needs)) [[unlikely]]
            Restart(needs);
        m_Needs.Image = needs.Image ? needs.Image : m_Needs.Image;
        m_Needs.Glyphs = needs.Glyphs ? needs.Glyphs : m_Needs.Glyphs;
        m_Needs.Features |= needs.Features;
        m_Needs.Finest = std::min(m_Needs.Finest, needs.Finest);
        Instance& added = *m_Cursor.Next++ = instance;
        if (extra)
            Attach(added, *extra);
    }

    void Add(const Command& command);
    void End(BatchEnd reason);

private:
    static bool Agree(const TexturePage* a, const TexturePage* b) { return a == b || !a || !b; }

    bool Fits(const Needs& needs) const {
        return m_Cursor.Next != m_Cursor.End && needs.ClipIndex == m_Needs.ClipIndex && needs.Blend == m_Needs.Blend &&
               Agree(needs.Image, m_Needs.Image) && Agree(needs.Glyphs, m_Needs.Glyphs);
    }

    void Restart(const Needs& needs);
    void Attach(Instance& instance, Extra extra);

    Detail::BatchCursor m_Cursor;
    Needs m_Needs;
    BatchSink* m_Sink = nullptr;
    std::vector<Instance> m_Instances;
    std::vector<Extra> m_Extras;
};

} // namespace Facet
