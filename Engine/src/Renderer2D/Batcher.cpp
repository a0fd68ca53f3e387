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

void Batcher::Restart(const Needs& needs) {
    End(needs.ClipIndex != m_Needs.ClipIndex ? BatchEnd::Clip
        : needs.Blend != m_Needs.Blend       ? BatchEnd::Blend
        : m_Cursor.Next == m_Cursor.End      ? BatchEnd::Full
                                             : BatchEnd::Texture);
    m_Needs = needs;
}

void Batcher::Attach(Instance& instance, Extra extra) {
    extra.RotationDegrees = instance.RotationDegrees;
    if (m_Extras.empty() || m_Extras.back() != extra)
        m_Extras.push_back(extra);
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
    m_Sink->Take(std::exchange(m_Needs, {}), instances, m_Extras, reason);
    m_Extras.clear();
}

} // namespace Facet
