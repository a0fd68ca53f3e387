#include <Facet/Renderer/Texture.h>

#include "Renderer/RendererCore.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace Facet {
namespace {

std::size_t CountBytes(const TextureRegion& region, PixelFormat format) {
    return std::size_t{Describe(format).PixelSize} * region.Size.x * region.Size.y * region.Size.z;
}

/// Vulkan leaves a depth outside 0..1 undefined, and OpenGL's drivers differ.
std::vector<float> ClampDepths(ByteView pixels) {
    std::vector<float> depths(pixels.size() / sizeof(float));
    std::memcpy(depths.data(), pixels.data(), pixels.size());
    for (float& depth : depths)
        depth = depth > 0.0f ? std::min(depth, 1.0f) : 0.0f;
    return depths;
}

} // namespace

ScalarKind GetSampledKind(PixelFormat format) {
    const ChannelKind kind = Describe(format).Kind;
    return kind == ChannelKind::Int    ? ScalarKind::Int
           : kind == ChannelKind::UInt ? ScalarKind::UInt
                                       : ScalarKind::Float;
}

Texture::Texture(TextureDesc desc) : m_Desc(std::move(desc)) {
    if (m_Desc.Mips != Mipmaps::None) {
        const int slices = m_Desc.Type == TextureType::Texture3D ? m_Desc.Depth : 1;
        const auto longest = static_cast<unsigned>(std::max({m_Desc.Size.x, m_Desc.Size.y, slices}));
        m_LevelCount = static_cast<int>(std::bit_width(longest));
    }
}

glm::ivec3 Texture::GetLevelSize(int level) const {
    const auto shrink = [shift = std::clamp(level, 0, 30)](int size) { return std::max(size >> shift, 1); };
    return {shrink(m_Desc.Size.x), shrink(m_Desc.Size.y),
            m_Desc.Type == TextureType::Texture3D ? shrink(m_Desc.Depth) : m_Desc.Depth};
}

Result<TextureRegion> Texture::Complete(TextureRegion region) const {
    if (region.Level < 0 || region.Level >= m_LevelCount)
        return MakeError("it has no level {}, only {}", region.Level, m_LevelCount);
    const glm::ivec3 whole = GetLevelSize(region.Level);
    const glm::ivec3 offset = region.Offset;
    bool inside = true;
    for (int axis = 0; axis < 3 && inside; ++axis) {
        inside = offset[axis] >= 0 && offset[axis] < whole[axis] && region.Size[axis] >= 0 &&
                 region.Size[axis] <= whole[axis] - offset[axis];
        if (inside && region.Size[axis] == 0)
            region.Size[axis] = whole[axis] - offset[axis];
    }
    if (!inside)
        return MakeError("a region of {}x{}x{} at ({}, {}, {}) reaches outside level {}, which is {}x{}x{}",
                         region.Size.x, region.Size.y, region.Size.z, offset.x, offset.y, offset.z, region.Level,
                         whole.x, whole.y, whole.z);
    return region;
}

Result<> Texture::Write(RendererCore& core, ByteView pixels, const TextureRegion& region) {
    const Result<TextureRegion> box = Complete(region);
    if (!box)
        return box.GetError();
    if (GetFormat() == PixelFormat::DepthStencil)
        return Error{"DepthStencil pixels can only be drawn; Depth32F can be updated"};
    if (const std::size_t needed = CountBytes(*box, GetFormat()); pixels.size() != needed)
        return MakeError("{}x{}x{} pixels of {} are {} bytes, but {} were given", box->Size.x, box->Size.y, box->Size.z,
                         Describe(GetFormat()).Name, needed, pixels.size());

    AnnounceChange();
    core.SendPassesUsing(*this);
    if (!core.Failure)
        WritePixels(*box, Describe(GetFormat()).IsDepth() ? ByteView(ClampDepths(pixels)) : pixels);
    MarkWritten(box->Level);
    return {};
}

void Texture::Update(ByteView pixels, const TextureRegion& region) {
    RendererCore* const core = GetCore("update");
    if (!core)
        return;
    if (const Result<> written = Write(*core, pixels, region); !written)
        core->Misuse.Error("Cannot update '{}': {}.", GetName(), written.GetError().Message);
}

Image Texture::Read(const TextureRegion& region) {
    RendererCore* const core = GetCore("read");
    if (!core)
        return {};
    const Result<TextureRegion> box = Complete(region);
    if (!box) {
        core->Misuse.Error("Cannot read '{}': {}.", GetName(), box.GetError().Message);
        return {};
    }

    Image image{.Size = {box->Size.x, box->Size.y * box->Size.z},
                .Format = Describe(GetFormat()).IsDepth() ? PixelFormat::R32F : GetFormat(),
                .Pixels = std::vector<std::byte>(CountBytes(*box, GetFormat()))};
    if (core->Failure)
        return image;
    core->ClearScreenIfDue();
    if (box->Level > 0)
        RefreshMipmaps();
    ReadPixels(*box, image.Pixels);
    return image;
}

NativeHandle Texture::Export() {
    RendererCore* const core = GetCore("export");
    if (!core || core->Failure)
        return 0;
    AnnounceChange();
    core->ClearScreenIfDue();
    RefreshMipmaps();
    return ExportHandle();
}

void Texture::AddObserver(const std::weak_ptr<TextureObserver>& observer) {
    std::erase_if(m_Observers, [&](const auto& other) { return other.expired() || other.lock() == observer.lock(); });
    m_Observers.push_back(observer);
}

void Texture::AnnounceChange() const {
    // NOLINTNEXTLINE(modernize-loop-convert): an observer may add another.
    for (std::size_t index = 0; index < m_Observers.size(); ++index)
        if (const Ref<TextureObserver> observer = m_Observers[index].lock())
            observer->OnTextureChanging(*this);
}

void Texture::MarkWritten(int level) {
    m_MipmapsAreStale |= level == 0 && m_Desc.Mips == Mipmaps::Automatic && m_LevelCount > 1;
}

void Texture::RefreshMipmaps() {
    if (std::exchange(m_MipmapsAreStale, false))
        GenerateMipmaps();
}

} // namespace Facet
