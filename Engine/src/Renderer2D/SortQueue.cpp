#include "Renderer2D/SortQueue.h"

#include <numeric>

namespace Facet {

std::uint64_t SortQueue::MakeKey(int layer, float height) {
    constexpr std::uint32_t Sign = 1u << 31;
    const auto bits = std::bit_cast<std::uint32_t>(height + 0.0f); // Minus zero becomes zero.
    const std::uint32_t descending = (bits & Sign) != 0 ? bits : ~bits ^ Sign;
    return std::uint64_t{static_cast<std::uint32_t>(layer) ^ Sign} << 32 | descending;
}

Instance& SortQueue::Append(std::uint64_t key, const Needs& needs, const DrawState& state) {
    m_Places.emplace_back() = {key, static_cast<std::uint32_t>(m_Quads.size()), NoExtra};
    Quad& quad = m_Quads.emplace_back();
    quad.Asked = needs;
    quad.State = state;
    return quad.Data;
}

void SortQueue::Attach(const Extra& extra) {
    m_Places.back().ExtraIndex = static_cast<std::uint32_t>(m_Extras.size());
    m_Extras.push_back(extra);
}

void SortQueue::Add(std::uint64_t key, Command command) {
    m_Places.push_back({key, static_cast<std::uint32_t>(m_Commands.size()) | IsCommand, NoExtra});
    m_Commands.push_back(std::move(command));
}

/// By radix, which is stable without allocating, and skips the bytes that all keys share.
void SortQueue::Sort() {
    std::uint64_t differing = 0;
    for (const Place& place : m_Places)
        differing |= place.Key ^ m_Places.front().Key;
    m_Sorted.resize(m_Places.size());
    for (int shift = 0; shift < 64; shift += 8) {
        if ((differing >> shift & 0xFF) == 0)
            continue;
        std::array<std::uint32_t, 256> starts{};
        for (const Place& place : m_Places)
            ++starts[place.Key >> shift & 0xFF];
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0u);
        for (const Place& place : m_Places)
            m_Sorted[starts[place.Key >> shift & 0xFF]++] = place;
        m_Places.swap(m_Sorted);
    }
}

void SortQueue::Drain(Batcher& batcher) {
    Sort();
    for (const Place& place : m_Places) {
        if ((place.Index & IsCommand) != 0) {
            batcher.Add(m_Commands[place.Index & ~IsCommand]);
            continue;
        }
        const Quad& quad = m_Quads[place.Index];
        batcher.Append(quad.Asked, quad.State) = quad.Data;
        if (place.ExtraIndex != NoExtra)
            batcher.Attach(m_Extras[place.ExtraIndex]);
    }
    m_Places.clear();
    m_Quads.clear();
    m_Extras.clear();
    m_Commands.clear();
}

} // namespace Facet
