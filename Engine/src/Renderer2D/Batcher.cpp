#include "Renderer2D/Batcher.h"

#include <utility>

namespace Facet {

Batcher::Batcher(std::size_t capacity) : m_Instances(capacity) {
    m_Cursor.Next = m_Instances.data();
    m_Cursor.End = m_Instances.data() + capacity;
}

void Batcher::CloseCursor() {
    m_Cursor.SpriteKey = Detail::BatchCursor::NoKey;
    m_Cursor.TakesDiscs = false;
}

void Batcher::Restart(const DrawState& state) {
    End(state.ClipIndex != m_State.ClipIndex ? BatchEnd::Clip
        : state.Blend != m_State.Blend       ? BatchEnd::Blend
        : m_Cursor.Next == m_Cursor.End      ? BatchEnd::Full
                                             : BatchEnd::Texture);
    m_State = state;
}

void Batcher::Attach(const Extra& extra) {
    Instance& instance = m_Cursor.Next[-1];
    const auto isSame = [&](const Extra& last) {
        return last.RotationDegrees == instance.RotationDegrees && last.Linear == extra.Linear &&
               last.Numbers == extra.Numbers && last.Style == extra.Style && last.Outline == extra.Outline;
    };
    if (m_Extras.empty() || !isSame(m_Extras.back()))
        m_Extras.emplace_back(extra).RotationDegrees = instance.RotationDegrees;
    instance.RotationDegrees = static_cast<float>(m_Extras.size() - 1);
    instance.Form |= Form::HasExtra;
    m_Needs.Features |= Feature::Extras;
}

void Batcher::Add(const Command& command) {
    constexpr BatchEnd Reasons[] = {BatchEnd::Material, BatchEnd::Drawing, BatchEnd::RawDraw};
    End(Reasons[command.What.index()]);
    m_Sink->Take(command);
}

void Batcher::End(BatchEnd reason) {
    if (m_Cursor.Next == m_Instances.data())
        return;
    CloseCursor();
    const std::span instances(m_Instances.data(), std::exchange(m_Cursor.Next, m_Instances.data()));
    m_Sink->Take(std::exchange(m_Needs, {}), m_State, instances, m_Extras, reason);
    m_Extras.clear();
}

} // namespace Facet
