#pragma once

#include <glm/gtc/matrix_transform.hpp>

#include <climits>
#include <cmath>
#include <optional>
#include <random>
#include <vector>

namespace Facet::Testing {

/// Seeded arguments: mostly sensible, and now and then not.
class Dice {
public:
    /// Only wild dice give floats that are huge or not finite, with which a GPU's picture is undefined.
    Dice(std::uint32_t seed, bool wild) : m_Random(seed), m_IsWild(wild) {}

    int Below(std::size_t count) { return static_cast<int>(m_Random() % count); }
    bool OneIn(int count) { return Below(count) == 0; }

    template <class T>
    T OneOf(std::initializer_list<T> choices) {
        return choices.begin()[Below(choices.size())];
    }

    /// Any enumerator up to that one.
    template <class Enum>
    Enum UpTo(Enum last) {
        return static_cast<Enum>(Below(static_cast<std::size_t>(last) + 1));
    }

    /// Empty two times in three.
    template <class T>
    std::optional<T> Maybe(T value) {
        return OneIn(3) ? std::optional<T>(std::move(value)) : std::nullopt;
    }

    int Int(int lowest, int highest) {
        return OneIn(40) ? OneOf({-1, 0, INT_MIN, INT_MAX}) : lowest + Below(highest - lowest + 1);
    }

    /// Only one side is ever out of the range, so that what is clamped stays small.
    glm::ivec2 Size(int longest) {
        const glm::ivec2 size{Int(1, longest), 1 + Below(longest)};
        return OneIn(2) ? size : glm::ivec2(size.y, size.x);
    }

    float Float(float lowest = 0.0f, float highest = 1.0f) {
        if (m_IsWild && OneIn(40))
            return OneOf<float>({NAN, INFINITY, -INFINITY, 3e38f, -1e20f, 1e9f, 1e-40f, 0.0f, -1.0f});
        return lowest + (highest - lowest) * static_cast<float>(Below(65)) / 64.0f;
    }

    template <int Length>
    glm::vec<Length, float> Vector(float lowest = 0.0f, float highest = 1.0f) {
        glm::vec<Length, float> vector;
        for (int axis = 0; axis < Length; ++axis)
            vector[axis] = Float(lowest, highest);
        return vector;
    }

    /// Sometimes a mirror.
    glm::mat4 Transform() {
        const glm::mat4 moved = glm::translate(glm::mat4(1.0f), Vector<3>(-0.8f, 0.8f));
        const glm::mat4 turned = glm::rotate(moved, Float(0.0f, 6.0f), {0.36f, 0.48f, 0.8f});
        return glm::scale(turned, Vector<3>(0.3f, 1.5f) * (OneIn(5) ? -1.0f : 1.0f));
    }

    /// Floats that are finite too if they are read as halves.
    std::vector<float> Floats(std::size_t count, float lowest = 0.0f) {
        std::vector<float> floats(count);
        for (float& value : floats)
            value = Float(lowest);
        return floats;
    }

private:
    std::mt19937 m_Random;
    bool m_IsWild;
};

/// A few objects. A new one may push an old one out, which drops it at whatever moment that is.
template <class T>
class Pool {
public:
    Pool(Dice& dice, std::size_t capacity) : m_Dice(dice), m_Capacity(capacity) { m_Items.reserve(capacity); }

    T& Add(T item) {
        return m_Items.size() < m_Capacity ? m_Items.emplace_back(std::move(item)) : Any() = std::move(item);
    }

    T& Any() { return m_Items.at(m_Dice.Below(m_Items.size())); }
    /// A copy, or now and then an empty one.
    T AnyOrNone() { return IsEmpty() || m_Dice.OneIn(25) ? T() : Any(); }

    bool IsEmpty() const { return m_Items.empty(); }
    auto begin() { return m_Items.begin(); }
    auto end() { return m_Items.end(); }

private:
    Dice& m_Dice;
    std::size_t m_Capacity;
    std::vector<T> m_Items;
};

} // namespace Facet::Testing
