#include "Renderer2D/Atlas/Atlas.h"

#include <algorithm>
#include <atomic>

namespace Facet {
namespace {

constexpr glm::ivec2 FirstSize{256};

std::uint64_t NewPageId() {
    static std::atomic<std::uint64_t> count = 0;
    return ++count;
}

std::uint64_t CountTexels(glm::ivec2 size) {
    return std::uint64_t{1} * size.x * size.y;
}

} // namespace

TexturePage::TexturePage() : Id(NewPageId()) {}

Result<AtlasSlot> Atlas::Allocate(glm::ivec2 size) {
    while (true) {
        for (Sheet& sheet : m_Sheets) {
            if (const std::optional<Rect> area = sheet.Packer.Allocate(size)) {
                sheet.UsedTexels += CountTexels(size);
                return AtlasSlot{sheet.Page, *area};
            }
        }
        if (const Result<> made = MakeRoom(); !made)
            return made.GetError();
    }
}

Result<Ref<Framebuffer>> Atlas::CreateTarget(glm::ivec2 size) {
    return m_Copier.TryCreateTarget({.Size = size, .Format = m_Format, .Name = "Renderer2D atlas"});
}

Result<> Atlas::MakeRoom() {
    const bool grows = !m_Sheets.empty() && m_Sheets.back().Packer.GetSize().y < m_MaxSize;
    const glm::ivec2 old = grows ? m_Sheets.back().Packer.GetSize() : glm::ivec2(0);
    const glm::ivec2 size = !grows ? FirstSize : old.x > old.y ? glm::ivec2(old.x) : glm::ivec2(2 * old.x, old.y);
    const Result<Ref<Framebuffer>> target = CreateTarget(size);
    if (!target)
        return target.GetError();

    if (grows) {
        m_Copier.Copy(m_Sheets.back().Page->GetTexture(), *target, {0, 0, old.x, old.y});
        m_Sheets.back().Packer.Grow(size);
    } else {
        m_Sheets.push_back({std::make_shared<TexturePage>(), ShelfPacker(size)});
    }
    m_Sheets.back().Page->Target = *target;
    return {};
}

void Atlas::Free(const AtlasSlot& slot) {
    const auto sheet = std::ranges::find(m_Sheets, slot.Page, &Sheet::Page);
    if (sheet == m_Sheets.end())
        return;
    sheet->Packer.Free(slot.Area);
    sheet->UsedTexels -= CountTexels({slot.Area.Width, slot.Area.Height});
    if (sheet->UsedTexels == 0)
        m_Sheets.erase(sheet);
}

void Atlas::AddTo(Statistics2D& statistics) const {
    for (const Sheet& sheet : m_Sheets) {
        ++statistics.AtlasPages;
        statistics.AtlasTexels += CountTexels(sheet.Packer.GetSize());
        statistics.AtlasTexelsUsed += sheet.UsedTexels;
    }
}

} // namespace Facet
