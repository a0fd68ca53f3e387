#include "Renderer2D/Atlas/ShelfPacker.h"

#include <algorithm>

namespace Facet {

std::optional<Rect> ShelfPacker::Allocate(glm::ivec2 size) {
    const auto take = [&](Shelf& shelf) -> std::optional<Rect> {
        const auto span = std::ranges::find_if(shelf.Free, [&](Span free) { return free.End - free.Start >= size.x; });
        if (span == shelf.Free.end())
            return std::nullopt;
        const Rect rect{span->Start, shelf.Bottom, size.x, size.y};
        span->Start += size.x;
        if (span->Start == span->End)
            shelf.Free.erase(span);
        return rect;
    };

    const int height = (size.y + 3) / 4 * 4;
    for (Shelf& shelf : m_Shelves)
        if (shelf.Height >= height && shelf.Height <= height + height / 4)
            if (const std::optional<Rect> rect = take(shelf))
                return rect;

    auto empty =
        std::ranges::find_if(m_Shelves, [&](const Shelf& shelf) { return shelf.Height > height && IsEmpty(shelf); });
    if (empty == m_Shelves.end() || size.x > m_Size.x)
        return std::nullopt;
    Shelf lower{empty->Bottom, height, empty->Free};
    empty->Bottom += height;
    empty->Height -= height;
    return take(*m_Shelves.insert(empty, std::move(lower)));
}

void ShelfPacker::Free(const Rect& rect) {
    Shelf& shelf = *std::ranges::lower_bound(m_Shelves, rect.Y, {}, &Shelf::Bottom);
    Release(shelf, {rect.X, rect.X + rect.Width});
    if (IsEmpty(shelf))
        JoinEmptyShelves();
}

void ShelfPacker::Grow(glm::ivec2 size) {
    if (size.x > m_Size.x)
        for (Shelf& shelf : m_Shelves)
            Release(shelf, {m_Size.x, size.x});
    if (size.y > m_Size.y)
        m_Shelves.push_back({m_Size.y, size.y - m_Size.y, {{0, size.x}}});
    m_Size = size;
    JoinEmptyShelves();
}

void ShelfPacker::Release(Shelf& shelf, Span span) {
    std::vector<Span>& free = shelf.Free;
    auto next = std::ranges::lower_bound(free, span.Start, {}, &Span::Start);
    if (next != free.end() && next->Start == span.End) {
        span.End = next->End;
        next = free.erase(next);
    }
    if (next != free.begin() && (next - 1)->End == span.Start)
        (next - 1)->End = span.End;
    else
        free.insert(next, span);
}

bool ShelfPacker::IsEmpty(const Shelf& shelf) const {
    return shelf.Free.size() == 1 && shelf.Free[0].Start == 0 && shelf.Free[0].End == m_Size.x;
}

void ShelfPacker::JoinEmptyShelves() {
    for (std::size_t index = m_Shelves.size(); index-- > 1;) {
        if (IsEmpty(m_Shelves[index]) && IsEmpty(m_Shelves[index - 1])) {
            m_Shelves[index - 1].Height += m_Shelves[index].Height;
            m_Shelves.erase(m_Shelves.begin() + static_cast<std::ptrdiff_t>(index));
        }
    }
}

} // namespace Facet
