#include "App/LayerStack.h"

#include <algorithm>
#include <utility>

namespace Facet {

void LayerStack::Push(Scope<Layer> layer, bool overlay) {
    m_Changes.push_back({.Pushed = {.Instance = std::move(layer), .Overlay = overlay}});
    ApplyChanges();
}

void LayerStack::Pop(const Layer& layer) {
    bool found = false;
    const auto mark = [&](Entry& entry) {
        if (entry.Instance.get() == &layer)
            found = !std::exchange(entry.Popped, true);
    };
    std::ranges::for_each(m_Entries, mark);
    std::ranges::for_each(m_Changes, mark, &Change::Pushed);
    if (found)
        m_Changes.push_back({.Pushed = {}, .Popped = &layer});
    ApplyChanges();
}

void LayerStack::Clear() {
    ApplyChanges();
    while (!m_Entries.empty()) {
        RunRound([&] {
            std::for_each(m_Entries.rbegin(), m_Entries.rend(), [&](const Entry& entry) { Pop(*entry.Instance); });
        });
    }
}

bool LayerStack::Offer(const Event& event, bool overlays) {
    bool handled = false;
    RunRound([&] {
        handled = std::any_of(m_Entries.rbegin(), m_Entries.rend(), [&](const Entry& entry) {
            return entry.Overlay == overlays && !entry.Popped && entry.Instance->OnEvent(event);
        });
    });
    return handled;
}

void LayerStack::Update(const FrameTime& time) {
    // The second round is for layers that the first one pushed: swapping scenes must not show an empty frame.
    for (const bool newcomersOnly : {false, true}) {
        RunRound([&] {
            for (Entry& entry : m_Entries) {
                if (!entry.Popped && !(std::exchange(entry.Updated, true) && newcomersOnly))
                    entry.Instance->OnUpdate(time);
            }
        });
    }
}

void LayerStack::ApplyChanges() {
    if (IsInCallback())
        return;
    const Nesting nesting(m_Depth);
    while (!m_Changes.empty()) {
        while (m_NextChange < m_Changes.size()) {
            Change change = std::move(m_Changes[m_NextChange++]);
            if (change.Popped)
                Detach(*change.Popped);
            else
                Attach(std::move(change.Pushed));
        }
        m_Changes.clear();
        m_NextChange = 0;

        // Only now, so that layers which leave together can still use each other in OnDetach.
        for (Scope<Layer>& layer : m_Detached)
            layer.reset();
        m_Detached.clear();
    }
}

void LayerStack::Attach(Entry entry) {
    const auto place = entry.Overlay ? m_Entries.end() : std::ranges::find(m_Entries, true, &Entry::Overlay);
    m_Entries.insert(place, std::move(entry))->Instance->OnAttach();
}

void LayerStack::Detach(const Layer& layer) {
    const auto place = std::ranges::find(m_Entries, &layer, [](const Entry& entry) { return entry.Instance.get(); });
    m_Detached.push_back(std::move(place->Instance));
    m_Entries.erase(place);
    m_Detached.back()->OnDetach();
}

} // namespace Facet
