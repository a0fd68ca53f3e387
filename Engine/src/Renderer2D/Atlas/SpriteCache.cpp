#include "Renderer2D/Atlas/SpriteCache.h"

#include "Core/Format.h"
#include "Renderer2D/Form.h"

#include <glm/common.hpp>

#include <algorithm>
#include <utility>

namespace Facet {
namespace {

constexpr int MaxAtlasedSide = 512;
/// Averaging is one loop for each texel, so the levels below this size are made from the one that has it.
constexpr int ThumbnailSide = 32;

glm::ivec2 SizeOf(const Rect& rect) {
    return {rect.Width, rect.Height};
}

bool IsAllOf(const Rect& region, const Texture& texture) {
    return SizeOf(region) == texture.GetSize();
}

/// Where each level lies, from the slot's corner, as FindLevel in Vertex.glsl expects.
struct LevelLayout {
    LevelLayout(glm::ivec2 size, bool hasLevels) : Size(size + 2) {
        Levels.push_back({1, 1, size.x, size.y});
        for (glm::ivec2 corner(size.x + 3, 1); hasLevels && size != glm::ivec2(1); corner.y += size.y + 2) {
            size = glm::max(size / 2, 1);
            Levels.push_back({corner.x, corner.y, size.x, size.y});
            Size = glm::max(Size, corner + size + 1);
        }
    }

    glm::ivec2 Size;
    std::vector<Rect> Levels;
};

/// The game's own level if it made them, and else level 0.
CopySource ChooseSource(const Ref<Texture>& texture, const Rect& region, int level) {
    const int from = texture->GetDesc().Mips == Mipmaps::Manual ? level : 0;
    const glm::vec2 scale = glm::vec2(texture->GetLevelSize(from)) / glm::vec2(texture->GetSize());
    return {texture, ToBox(region) * glm::vec4(scale, scale), from, !texture->IsPremultiplied()};
}

std::uint32_t DescribeFilters(const Sampler& sampling) {
    return (sampling.Magnify == Filter::Nearest ? Form::ImageMagnifiesNearest : 0) |
           (sampling.Minify == Filter::Nearest ? Form::ImageMinifiesNearest : 0) |
           (sampling.BetweenLevels == Filter::Nearest ? Form::ImageLevelsNearest : 0);
}

} // namespace

SpriteCache::SpriteCache(Renderer& renderer, Copier& copier, int maxAtlasSize, Complain complain)
    : m_Renderer(renderer), m_Copier(copier), m_Atlas(copier, PixelFormat::RGBA8, maxAtlasSize),
      m_Complain(std::move(complain)) {}

SpriteCache::~SpriteCache() {
    for (auto& [texture, entry] : m_Entries)
        GiveUp(entry);
}

const Ref<SpriteCell>& SpriteCache::Find(const Ref<Texture>& texture, const Rect& region, CellUse use) {
    Entry& entry = m_Entries[texture.get()];
    if (entry.Source.expired()) { // New, or at the address of one that is gone.
        GiveUp(entry);
        entry = {texture, texture.get(), texture->IsImported(), {}};
        texture->AddObserver(m_Observer);
    }

    Ref<SpriteCell>& cell = entry.Cells[{region.X, region.Y, region.Width, region.Height, use}];
    if (!cell) {
        cell = std::make_shared<SpriteCell>();
        cell->Owner = this;
        cell->Source = texture;
        cell->Region = region;
        cell->Use = use;
        if (const Result<> placed = Place(*cell, texture); !placed)
            m_Complain(fmt::format("Cannot draw '{}' as a sprite: {}", texture->GetName(), placed.GetError().Message));
    }
    cell->IdleSweeps = 0;
    if (use == CellUse::Sprite && IsAllOf(region, *texture))
        m_Recent[HashAddress(texture.get())] = {texture.get(), cell.get()};
    return cell;
}

SpriteCell& SpriteCache::Find(const Ref<Texture>& texture, CellUse use) {
    return *Find(texture, {0, 0, texture->GetSize().x, texture->GetSize().y}, use);
}

SpriteCell& SpriteCache::Find(const Sprite& sprite) {
    if (!sprite.m_Cell || static_cast<SpriteCell&>(*sprite.m_Cell).Owner != this)
        sprite.m_Cell = Find(sprite.m_Texture, sprite.m_Region, CellUse::Sprite);
    return static_cast<SpriteCell&>(*sprite.m_Cell);
}

Ref<Texture> SpriteCache::Convert(const Ref<Texture>& texture, bool premultiplied) {
    if (texture->IsPremultiplied() == premultiplied || Describe(texture->GetFormat()).Channels < 4)
        return texture;
    SpriteCell& cell = Find(texture, premultiplied ? CellUse::Premultiplied : CellUse::Straight);
    Refresh(cell);
    return cell.Slot.Page ? cell.Slot.Page->GetTexture() : texture;
}

Result<> SpriteCache::Place(SpriteCell& cell, const Ref<Texture>& texture) {
    const TextureDesc& desc = texture->GetDesc();
    const PixelFormatInfo& format = Describe(desc.Format);
    if (desc.Type != TextureType::Texture2D || format.IsInteger() || format.IsDepth())
        return Error{"it is not a 2D texture of colours."};

    const glm::ivec2 size = SizeOf(cell.Region);
    const bool hasLevels = desc.Mips != Mipmaps::None;
    // Without levels, a sprite needs the other shader only once the rasteriser's rounding nears a texel.
    cell.MinifiedAt = hasLevels || desc.Sampling.Minify != desc.Sampling.Magnify ? 1.0f : 32.0f;
    cell.Features = Feature::Images;
    cell.Form = hasLevels ? Form::ImageHasLevels : 0;
    const bool isForBatches = cell.Use == CellUse::Sprite || cell.Use == CellUse::Tiling;
    cell.IsInAtlas = isForBatches && desc.Format == PixelFormat::RGBA8 && std::max(size.x, size.y) <= MaxAtlasedSide;
    if (cell.IsInAtlas) {
        const Result<AtlasSlot> slot = m_Atlas.Allocate(LevelLayout(size, hasLevels).Size);
        if (!slot)
            return slot.GetError();
        cell.Slot = *slot;
        cell.Place = Form::PlaceAt({slot->Area.X + 1, slot->Area.Y + 1});
        cell.Form |= Form::OfSize(size) | DescribeFilters(desc.Sampling);
        cell.Features |= desc.Sampling.Magnify == Filter::Nearest ? Feature::Nearest : 0;
        return {};
    }

    auto page = std::make_shared<TexturePage>();
    page->Sampling = desc.Sampling;
    page->Sampling.WrapU = page->Sampling.WrapV = cell.Use == CellUse::Tiling ? Wrap::Repeat : Wrap::Clamp;
    if (isForBatches && IsAllOf(cell.Region, *texture) && (texture->IsPremultiplied() || format.Channels < 4)) {
        page->Borrowed = texture;
    } else {
        // Straight colours do not average, so each of their levels is made from the texture's.
        const Mipmaps mips = cell.Use == CellUse::Straight && hasLevels ? Mipmaps::Manual : desc.Mips;
        const Result<Ref<Framebuffer>> copy =
            m_Copier.TryCreateTarget({.Size = size, .Format = desc.Format, .Mips = mips, .Name = desc.Name});
        if (!copy)
            return copy.GetError();
        page->Target = *copy;
    }
    cell.Slot.Page = std::move(page);
    return {};
}

void SpriteCache::Refresh(SpriteCell& cell) {
    if (cell.Key != 0 || !cell.Slot.Page)
        return;
    if (cell.IsInAtlas)
        FillSlot(cell, cell.Source.lock());
    else if (cell.Slot.Page->Target)
        FillCopy(cell, cell.Source.lock());
    cell.Key = cell.Slot.Page->Id << 8 | cell.Form >> Form::OptionShift;
}

void SpriteCache::FillSlot(const SpriteCell& cell, const Ref<Texture>& texture) {
    const LevelLayout layout(SizeOf(cell.Region), (cell.Form & Form::ImageHasLevels) != 0);
    const auto isSmall = [](const Rect& level) { return std::max(level.Width, level.Height) <= ThumbnailSide; };
    const auto small = std::ranges::find_if(layout.Levels, isSmall);
    std::optional<CopySource> thumbnail;
    if (small != layout.Levels.begin() && texture->GetDesc().Mips == Mipmaps::Automatic) {
        if (!m_Thumbnail)
            m_Thumbnail = m_Renderer.CreateFramebuffer({.Size = glm::ivec2(ThumbnailSide), .Depth = std::nullopt});
        const Rect box{0, 0, small->Width, small->Height};
        Pass pass = m_Copier.Begin(m_Thumbnail, box);
        m_Copier.Copy(pass, ChooseSource(texture, cell.Region, 0), box);
        thumbnail = {m_Thumbnail->GetColor(), ToBox(box)};
    }

    const Rect& slot = cell.Slot.Area;
    Pass pass = m_Copier.Begin(cell.Slot.Page->Target, slot);
    for (int level = 0; const Rect& box : layout.Levels) {
        m_Copier.Copy(pass, thumbnail && isSmall(box) ? *thumbnail : ChooseSource(texture, cell.Region, level),
                      {slot.X + box.X, slot.Y + box.Y, box.Width, box.Height},
                      cell.Use == CellUse::Tiling ? CopyBorder::Repeated : CopyBorder::Clamped);
        ++level;
    }
}

void SpriteCache::FillCopy(const SpriteCell& cell, const Ref<Texture>& texture) {
    const Ref<Texture> copy = cell.Slot.Page->GetTexture();
    const int count = copy->GetDesc().Mips == Mipmaps::Manual ? copy->GetLevelCount() : 1;
    for (int level = 0; level < count; ++level) {
        const Ref<Framebuffer> target =
            level == 0 ? cell.Slot.Page->Target
                       : m_Renderer.CreateFramebuffer({.Colors = {{copy, level}}, .Depth = std::nullopt});
        const Rect box{0, 0, target->GetSize().x, target->GetSize().y};
        Pass pass = m_Copier.Begin(target, box);
        // Filtering reaches one texel, and a blend with the next level three.
        const CopySource straight{
            .Pixels = texture, .Box = ToBox(box), .Level = level, .StraightenReach = count > 1 ? 3 : 1};
        m_Copier.Copy(pass, cell.Use == CellUse::Straight ? straight : ChooseSource(texture, cell.Region, level), box);
    }
}

bool SpriteCache::MarkChanged(const Texture& texture) {
    bool wasRead = false;
    if (const auto entry = m_Entries.find(&texture); entry != m_Entries.end())
        for (const auto& [key, cell] : entry->second.Cells)
            wasRead |= std::exchange(cell->Key, 0) != 0;
    return wasRead;
}

void SpriteCache::Sweep() {
    // A part that no sprite refers to may still be cropped anew in each frame, so it is given a second or two.
    constexpr std::uint32_t SweepsPerCheck = 32;
    constexpr std::uint32_t MostIdleChecks = 2;
    const bool checksCells = ++m_Sweeps % SweepsPerCheck == 0;
    for (auto next = m_Entries.begin(); next != m_Entries.end();) {
        auto& [texture, entry] = *next;
        if (entry.Source.expired()) {
            GiveUp(entry);
            next = m_Entries.erase(next);
            continue;
        }
        if (entry.IsImported)
            MarkChanged(*texture);
        if (const Ref<Texture> source = checksCells ? entry.Source.lock() : nullptr) {
            std::erase_if(entry.Cells, [&](const auto& pair) {
                SpriteCell& cell = *pair.second;
                const bool isIdle = pair.second.use_count() == 1 && !IsAllOf(cell.Region, *source) &&
                                    ++cell.IdleSweeps > MostIdleChecks;
                if (isIdle)
                    GiveUp(cell);
                return isIdle;
            });
        }
        ++next;
    }
}

void SpriteCache::GiveUp(SpriteCell& cell) {
    m_Atlas.Free(cell.Slot);
    cell = {};
}

void SpriteCache::GiveUp(Entry& entry) {
    for (const auto& [key, cell] : entry.Cells) {
        if (Recent& recent = m_Recent[HashAddress(entry.Address)]; recent.Cell == cell.get())
            recent = {};
        GiveUp(*cell);
    }
}

} // namespace Facet
