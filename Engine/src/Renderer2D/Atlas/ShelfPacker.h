#pragma once

#include <Facet/Renderer/Rect.h>

#include <glm/vec2.hpp>

#include <optional>
#include <vector>

namespace Facet {

/// Hands out rectangles of an area, in rows of about one height, and takes them back in any order.
class ShelfPacker {
public:
    explicit ShelfPacker(glm::ivec2 size) { Grow(size); }

    glm::ivec2 GetSize() const { return m_Size; }

    std::optional<Rect> Allocate(glm::ivec2 size);
    void Free(const Rect& rect);
    /// Rectangles stay where they are.
    void Grow(glm::ivec2 size);

private:
    struct Span {
        int Start;
        int End;
    };

    struct Shelf {
        int Bottom;
        int Height;
        std::vector<Span> Free; ///< In order, and never touching.
    };

    static void Release(Shelf& shelf, Span span);
    bool IsEmpty(const Shelf& shelf) const;
    void JoinEmptyShelves();

    glm::ivec2 m_Size{0};
    std::vector<Shelf> m_Shelves; ///< From the bottom up, without gaps.
};

} // namespace Facet
