#include "Renderer/RendererCore.h"

#include <algorithm>
#include <bit>

namespace Facet {
namespace {

std::vector<Attachment*> ListAttachments(FramebufferDesc& desc) {
    std::vector<Attachment*> attachments;
    attachments.reserve(desc.Colors.size() + 1);
    for (Attachment& color : desc.Colors)
        attachments.push_back(&color);
    if (desc.Depth)
        attachments.push_back(&*desc.Depth);
    return attachments;
}

/// Checks a texture that the game gave, and takes the framebuffer's size from it if that is still open.
Result<> FitTexture(const Attachment& attachment, glm::ivec2& size, const RendererCore& core) {
    const Texture& texture = *attachment.Target;
    if (!core.Owns(texture))
        return MakeError("'{}' belongs to another renderer", texture.GetName());
    if (attachment.Level < 0 || attachment.Level >= texture.GetLevelCount())
        return MakeError("'{}' has no level {}", texture.GetName(), attachment.Level);
    const glm::ivec3 level = texture.GetLevelSize(attachment.Level);
    if (attachment.Layer < 0 || attachment.Layer >= level.z)
        return MakeError("'{}' has no layer {}", texture.GetName(), attachment.Layer);
    if (size == glm::ivec2(0))
        size = level;
    if (size != glm::ivec2(level))
        return MakeError("it is {}x{}, but '{}' is {}x{}", size.x, size.y, texture.GetName(), level.x, level.y);
    return {};
}

/// Settles the size, the formats and the samples.
Result<> Settle(FramebufferDesc& desc, const RendererCore& core) {
    const std::size_t maxColors = std::min<std::size_t>(MaxColorTargets, core.Device.MaxColorTargets);
    if (desc.Colors.size() > maxColors)
        return MakeError("it has {} colour targets, and the limit is {}", desc.Colors.size(), maxColors);
    const std::vector<Attachment*> attachments = ListAttachments(desc);
    if (attachments.empty())
        return Error{"it has neither colour nor depth"};

    std::uint32_t sampleCounts = core.Device.SampleCounts;
    for (Attachment* const attachment : attachments) {
        if (attachment->Target) {
            if (Result<> fits = FitTexture(*attachment, desc.Size, core); !fits)
                return fits;
            const auto samePlace = [&](const Attachment* other) {
                return other->Target == attachment->Target && other->Level == attachment->Level &&
                       other->Layer == attachment->Layer;
            };
            if (std::ranges::count_if(attachments, samePlace) > 1)
                return MakeError("'{}' is attached twice", attachment->Target->GetName());
            attachment->Format = attachment->Target->GetFormat();
        }
        const PixelFormatInfo& format = Describe(attachment->Format);
        const bool forDepth = desc.Depth && attachment == &*desc.Depth;
        if (format.IsDepth() != forDepth)
            return MakeError("{} cannot be its {} target", format.Name, forDepth ? "depth" : "colour");
        if (format.IsInteger())
            sampleCounts &= core.Device.IntegerSampleCounts;
    }

    auto samples = std::bit_floor(static_cast<std::uint32_t>(std::clamp(desc.Samples, 1, 64)));
    while (samples > 1 && (sampleCounts & samples) == 0)
        samples /= 2;
    desc.Samples = static_cast<int>(samples);
    return {};
}

} // namespace

Result<Ref<Framebuffer>> Renderer::TryCreateFramebuffer(const FramebufferDesc& desc) {
    FramebufferDesc whole = desc;
    if (whole.Name.empty())
        whole.Name = "framebuffer";
    const auto refuse = [&](const Error& cause) {
        return MakeError("Cannot create '{}': {}.", whole.Name, cause.Message);
    };
    if (const Result<> settled = Settle(whole, *m_Core); !settled)
        return refuse(settled.GetError());

    const bool hasNewDepth = whole.Depth && !whole.Depth->Target;
    for (Attachment* const attachment : ListAttachments(whole)) {
        if (attachment->Target)
            continue;
        Result<Ref<Texture>> texture =
            TryCreateTexture({.Size = whole.Size, .Format = attachment->Format, .Name = whole.Name});
        if (!texture)
            return texture.GetError();
        *attachment = std::move(*texture);
    }

    Result<Scope<Framebuffer>> made = NewFramebuffer(whole);
    if (!made)
        return refuse(made.GetError());
    Ref<Framebuffer> framebuffer = m_Core->Adopt(std::move(*made), whole.Name);

    // A depth of zero would hide every draw of a game that does not clear.
    PassPacket first = MakeWholeTargetPass(*framebuffer);
    if (hasNewDepth || (whole.Depth && whole.Samples > 1))
        first.ClearDepth = 1.0f;
    if (whole.Samples > 1) {
        first.ClearColor = Color::Transparent;
        first.ClearStencil = 0;
    }
    m_Core->Run(first);
    return framebuffer;
}

Ref<Framebuffer> Renderer::CreateFramebuffer(const FramebufferDesc& desc) {
    Result<Ref<Framebuffer>> framebuffer = TryCreateFramebuffer(desc);
    if (framebuffer)
        return std::move(*framebuffer);
    m_Core->Misuse.Error("{}", framebuffer.GetError().Message);
    return m_Core->StandIns.MakeFramebuffer();
}

} // namespace Facet
