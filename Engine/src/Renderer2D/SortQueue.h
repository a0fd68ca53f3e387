#pragma once

#include "Renderer2D/Batcher.h"

namespace Facet {

/// Holds the draws of a sorted canvas. Reused, with its memory.
class SortQueue {
public:
    /// Lower layers come first, and then greater heights.
    static std::uint64_t MakeKey(int layer, float height);

    /// As Batcher's.
    Instance& Append(std::uint64_t key, const Needs& needs, const DrawState& state);
    void Attach(const Extra& extra);
    void Add(std::uint64_t key, Command command);

    /// Hands everything on by its key, and otherwise as it came.
    void Drain(Batcher& batcher);

private:
    static constexpr std::uint32_t NoExtra = ~0u;
    static constexpr std::uint32_t IsCommand = 1u << 31;

    struct Place {
        std::uint64_t Key;
        std::uint32_t Index; ///< Of a quad, or with IsCommand of a command.
        std::uint32_t ExtraIndex;
    };

    struct Quad {
        Needs Asked;
        DrawState State;
        Instance Data;
    };

    void Sort();

    std::vector<Place> m_Places;
    std::vector<Place> m_Sorted;
    std::vector<Quad> m_Quads;
    std::vector<Extra> m_Extras;
    std::vector<Command> m_Commands;
};

} // namespace Facet
