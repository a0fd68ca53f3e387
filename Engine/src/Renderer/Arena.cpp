#include "Renderer/Arena.h"

#include <algorithm>

namespace Facet {

void Arena::Reset() {
    m_Cursor = m_End = nullptr;
    m_NextPage = 0;
}

void Arena::NextPage(std::size_t size) {
    constexpr std::size_t PageSize = 512 << 10;
    while (m_NextPage < m_Pages.size() && m_Pages[m_NextPage].Size < size)
        ++m_NextPage;
    if (m_NextPage == m_Pages.size()) {
        size = std::max(size, PageSize);
        m_Pages.push_back({std::make_unique_for_overwrite<std::byte[]>(size), size});
    }
    const Page& page = m_Pages[m_NextPage++];
    m_Cursor = page.Memory.get();
    m_End = m_Cursor + page.Size;
}

} // namespace Facet
