#pragma once

#include "Core/Align.h"

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

namespace Facet {

/// Hands out memory that is all taken back at once. It keeps its pages, so a steady frame allocates nothing.
class Arena {
public:
    std::byte* Allocate(std::size_t size) {
        size = AlignUp(size, alignof(std::max_align_t));
        if (size > static_cast<std::size_t>(m_End - m_Cursor)) [[unlikely]]
            NextPage(size);
        std::byte* const memory = m_Cursor;
        m_Cursor += size;
        return memory;
    }

    template <class T>
    T* New(const T& value = {}) {
        static_assert(std::is_trivially_destructible_v<T>);
        return new (Allocate(sizeof(T))) T(value);
    }

    template <class T>
    std::span<T> NewArray(std::size_t count) {
        static_assert(std::is_trivially_destructible_v<T>);
        auto* const first = reinterpret_cast<T*>(Allocate(count * sizeof(T)));
        std::uninitialized_default_construct_n(first, count);
        return {first, count};
    }

    void Reset();

private:
    struct Page {
        std::unique_ptr<std::byte[]> Memory;
        std::size_t Size;
    };

    void NextPage(std::size_t size);

    std::byte* m_Cursor = nullptr;
    std::byte* m_End = nullptr;
    std::vector<Page> m_Pages;
    std::size_t m_NextPage = 0;
};

} // namespace Facet
