#include <Facet/Renderer/Framebuffer.h>

#include "Renderer/Hash.h"
#include "Renderer/RendererCore.h"

#include <algorithm>

namespace Facet {

Framebuffer::Framebuffer(FramebufferDesc desc) : m_Desc(std::move(desc)) {
    for (const Attachment& color : m_Desc.Colors)
        m_Format.Colors[m_Format.ColorCount++] = color.Format;
    if (m_Desc.Depth)
        m_Format.Depth = m_Desc.Depth->Format;
    m_Format.Samples = static_cast<std::uint8_t>(m_Desc.Samples);

    const int depth = m_Format.Depth ? static_cast<int>(*m_Format.Depth) : -1;
    m_FormatHash = CombineHash(HashBytesOf(m_Format.Colors),
                               HashBytesOf(std::array<int, 3>{m_Format.ColorCount, depth, m_Format.Samples}));
}

Ref<Texture> Framebuffer::GetColor(std::size_t index) const {
    return index < m_Desc.Colors.size() ? m_Desc.Colors[index].Target : nullptr;
}

Ref<Texture> Framebuffer::GetDepth() const {
    return m_Desc.Depth ? m_Desc.Depth->Target : nullptr;
}

bool Framebuffer::DrawsTo(const Texture& texture) const {
    const auto holds = [&](const Attachment& attachment) { return attachment.Target.get() == &texture; };
    return std::ranges::any_of(m_Desc.Colors, holds) || (m_Desc.Depth && holds(*m_Desc.Depth));
}

Image Framebuffer::ReadColor(std::size_t index) {
    return Read(index < m_Desc.Colors.size() ? &m_Desc.Colors[index] : nullptr, fmt::format("colour target {}", index));
}

Image Framebuffer::ReadDepth() {
    return Read(m_Desc.Depth ? &*m_Desc.Depth : nullptr, "depth");
}

Image Framebuffer::Read(const Attachment* attachment, std::string_view what) {
    RendererCore* const core = GetCore("read");
    if (!core)
        return {};
    if (!attachment) {
        core->Misuse.Error("Cannot read '{}': it has no {}.", GetName(), what);
        return {};
    }
    if (attachment->Target)
        return attachment->Target->Read({{0, 0, attachment->Layer}, {0, 0, 1}, attachment->Level});

    const bool depth = Describe(attachment->Format).IsDepth();
    Image image{GetSize(), depth ? PixelFormat::R32F : attachment->Format};
    image.Pixels.resize(std::size_t{Describe(image.Format).PixelSize} * image.Size.x * image.Size.y);
    if (!core->Failure)
        ReadHostPixels(depth, image.Pixels);
    return image;
}

} // namespace Facet
