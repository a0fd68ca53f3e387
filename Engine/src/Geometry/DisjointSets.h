#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

namespace Facet {

/// Union-find with path halving. A set goes by its lowest member.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count = 0) { Reset(count); }

    void Reset(std::size_t count) {
        m_Parents.resize(count);
        std::iota(m_Parents.begin(), m_Parents.end(), 0u);
    }

    std::uint32_t Find(std::uint32_t member) {
        while (m_Parents[member] != member)
            member = m_Parents[member] = m_Parents[m_Parents[member]];
        return member;
    }

    /// Whether they were apart.
    bool Join(std::uint32_t one, std::uint32_t other) {
        one = Find(one);
        other = Find(other);
        m_Parents[std::max(one, other)] = std::min(one, other);
        return one != other;
    }

private:
    std::vector<std::uint32_t> m_Parents;
};

} // namespace Facet
