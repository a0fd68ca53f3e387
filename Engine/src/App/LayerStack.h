#pragma once

#include <Facet/App/Layer.h>
#include <Facet/Core/Ref.h>

#include <vector>

namespace Facet {

/// Owns layers and calls them in order. While a round of callbacks runs, pushes and pops are only queued, so no
/// callback ever sees the stack change or its own layer die.
class LayerStack {
public:
    void Push(Scope<Layer> layer, bool overlay);
    void Pop(const Layer& layer);
    /// Pops from the top down, until nothing is left.
    void Clear();

    bool IsInCallback() const { return m_Depth != 0; }

    /// Offers the event to the overlays, or to the other layers, and returns whether one handled it.
    bool Offer(const Event& event, bool overlays);
    void Update(const FrameTime& time);

    /// From the bottom up, over the layers that have had an update.
    void ForEach(auto call) {
        RunRound([&] {
            for (const Entry& entry : m_Entries) {
                if (entry.Updated && !entry.Popped)
                    call(*entry.Instance);
            }
        });
    }

    /// Holds back pushes and pops until `round` and every round around it have returned.
    void RunRound(auto round) {
        {
            const Nesting nesting(m_Depth);
            round();
        }
        ApplyChanges();
    }

private:
    struct Entry {
        Scope<Layer> Instance;
        bool Overlay = false;
        bool Updated = false;
        bool Popped = false;
    };

    struct Change {
        Entry Pushed;
        const Layer* Popped = nullptr;
    };

    /// Unwinds with a game's exception, so that the layers are still detached.
    struct Nesting {
        explicit Nesting(int& depth) : Depth(++depth) {}
        ~Nesting() { --Depth; }
        int& Depth;
    };

    void ApplyChanges();
    void Attach(Entry entry);
    void Detach(const Layer& layer);

    std::vector<Entry> m_Entries; ///< Layers and then overlays, each from the bottom up.
    std::vector<Change> m_Changes;
    std::size_t m_NextChange = 0;
    std::vector<Scope<Layer>> m_Detached;
    int m_Depth = 0;
};

} // namespace Facet
