#include <Facet/Renderer/Buffer.h>

#include "Renderer/RendererCore.h"

namespace Facet {

void Buffer::Update(ByteView data, std::size_t offset) {
    RendererCore* const core = GetCore("update");
    if (!core)
        return;
    if (const Result<> fits = CheckUpdate(data.size(), offset); !fits)
        return core->Misuse.Error("Cannot update '{}': {}.", GetName(), fits.GetError().Message);

    if (m_Usage == BufferUsage::PerFrame) {
        // The old contents stay where earlier draws will find them, so nothing has to be sent.
        core->ForgetBindingsOf(*this);
        const auto size = static_cast<std::uint32_t>(data.size());
        const TransientMemory fresh = core->Transient.Allocate(size);
        m_Slice = fresh.Slice;
        m_Transient = fresh.Memory;
        m_FilledFrame = core->GetFrame();
    } else {
        core->SendPassesUsing(*this);
    }
    if (!data.empty() && !core->Failure)
        WriteBytes(data, offset);
    if (m_Kind == BufferKind::Index)
        static_cast<IndexBuffer*>(this)->Remember(data, offset);
    ++m_Revision;
}

Result<> Buffer::CheckUpdate(std::size_t size, std::size_t offset) const {
    if (m_Usage == BufferUsage::PerFrame) {
        if (offset != 0)
            return Error{"a per-frame buffer is filled whole, from offset 0"};
        if (size > MaxSize)
            return MakeError("{} bytes are more than the limit of {}", size, MaxSize);
    } else if (offset > GetSize() || size > GetSize() - offset) {
        return MakeError("{} bytes at offset {} reach past its end, at {}", size, offset, GetSize());
    }
    if (m_Kind == BufferKind::Index) {
        const std::uint32_t indexSize = GetIndexSize(static_cast<const IndexBuffer*>(this)->GetFormat());
        if (size % indexSize != 0 || offset % indexSize != 0)
            return MakeError("{} bytes at offset {} are not whole indices of {} bytes", size, offset, indexSize);
    }
    return {};
}

bool Buffer::HasContentsIn(std::uint64_t frame) const {
    return m_Usage != BufferUsage::PerFrame || m_FilledFrame == frame;
}

void Buffer::ReadInto(std::span<std::byte> destination) {
    RendererCore* const core = GetCore("read");
    if (!core || core->Failure || destination.empty())
        return;
    if (!HasContentsIn(core->GetFrame()))
        return core->Misuse.Error("Cannot read the per-frame buffer '{}': it was not filled in this frame.", GetName());
    if (m_Usage != BufferUsage::PerFrame)
        return ReadBytes(destination);
    core->Finish();
    core->Transient.Read(m_Slice, destination);
}

} // namespace Facet
