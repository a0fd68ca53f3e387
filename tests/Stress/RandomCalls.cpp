#include "Stress/RandomCalls.h"

#include <glm/gtc/packing.hpp>

#include <algorithm>
#include <utility>

namespace Facet::Testing {

RandomCalls::RandomCalls(Renderer& renderer, const Dice& dice) : m_Renderer(renderer), m_Dice(dice) {
    m_Textures.Add(renderer.CreateTextureFromImage(ToImage(LetterF)));
    m_Textures.Add(m_Targets.Add(renderer.CreateFramebuffer({.Size = {Extent, Extent}}))->GetColor());
    OfferFrameCalls();
    OfferTextureCalls();
    renderer.BeginFrame();
}

std::vector<CallOutcome> RandomCalls::Play(int count, CapturedLog& log) {
    std::vector<CallOutcome> outcomes;
    outcomes.reserve(count);
    while (std::ssize(outcomes) < count) {
        MakeOneCall();
        m_Outcome.Messages = log.Take();
        outcomes.push_back(std::exchange(m_Outcome, {}));
    }
    return outcomes;
}

void RandomCalls::Offer(const std::string& name, int weight, const std::function<void()>& call) {
    m_Calls.insert(m_Calls.end(), weight, {name, call});
}

void RandomCalls::MakeOneCall() {
    const auto& [name, call] = m_Calls[m_Dice.Below(m_Calls.size())];
    m_Outcome.Call += name + ' ';
    call();
}

void RandomCalls::Note(Image image) {
    m_Outcome.ReadBack.push_back(std::move(image));
}

void RandomCalls::Note(ByteView floats) {
    Note(Image{{floats.size() / sizeof(float), 1}, PixelFormat::R32F, {floats.begin(), floats.end()}});
}

Rect RandomCalls::AnyRect() {
    return {m_Dice.Int(-4, Extent / 2), m_Dice.Int(-4, Extent / 2), m_Dice.Int(0, Extent), m_Dice.Int(0, Extent)};
}

Color RandomCalls::AnyColor() {
    return {m_Dice.Float(), m_Dice.Float(), m_Dice.Float(), m_Dice.Float(0.3f)};
}

Sampler RandomCalls::AnySampler() {
    return {m_Dice.UpTo(Filter::Linear),       m_Dice.UpTo(Filter::Linear), m_Dice.UpTo(Filter::Linear),
            m_Dice.UpTo(Wrap::Clamp),          m_Dice.UpTo(Wrap::Clamp),    m_Dice.UpTo(Wrap::Clamp),
            m_Dice.OneOf<std::uint8_t>({0, 1})};
}

Camera RandomCalls::AnyCamera() {
    switch (m_Dice.Below(6)) {
    case 0: return OrthographicCamera{m_Dice.Vector<2>(-1), m_Dice.Float(1, 4), m_Dice.Float(0, 360), -3, 3};
    case 1: return CameraMatrices{.View = m_Dice.Transform()};
    default:
        return PerspectiveCamera{.Position = m_Dice.Vector<3>(0.5f, 2.0f),
                                 .FovDegrees = m_Dice.Float(20, 100),
                                 .Near = m_Dice.Float(0.05f, 0.5f),
                                 .Far = m_Dice.Float(3, 100)};
    }
}

Image RandomCalls::AnyImage() {
    const glm::ivec2 size = m_Dice.Size(12);
    const PixelFormat format = m_Dice.OneIn(3) ? m_Dice.UpTo(PixelFormat::DepthStencil) : PixelFormat::RGBA8;
    return {size, format, MakePixels(format, {size, 1})};
}

/// Now and then they are too few.
std::vector<std::byte> RandomCalls::MakePixels(PixelFormat format, glm::ivec3 size) {
    const PixelFormatInfo& info = Describe(format);
    const glm::ivec3 sides = glm::clamp(size, 0, 2 * Extent);
    std::vector<std::byte> pixels;
    const auto add = [&](auto channel) {
        const ByteView bytes(&channel, sizeof channel);
        pixels.insert(pixels.end(), bytes.begin(), bytes.end());
    };
    for (int left = sides.x * sides.y * sides.z * info.Channels - (m_Dice.OneIn(30) ? 1 : 0); left > 0; --left) {
        if (info.Kind == ChannelKind::UNorm)
            add(static_cast<std::uint8_t>(m_Dice.Below(256)));
        else if (info.IsInteger())
            add(m_Dice.Below(256));
        else if (info.Kind == ChannelKind::Half)
            add(glm::packHalf1x16(m_Dice.Float()));
        else
            add(m_Dice.Float());
    }
    return pixels;
}

TextureRegion RandomCalls::AnyRegion(const Texture& texture) {
    TextureRegion region{.Level = m_Dice.OneIn(2) ? 0 : m_Dice.Int(0, texture.GetLevelCount() - 1)};
    region.Size = texture.GetLevelSize(region.Level);
    for (int axis = 0; axis < 3; ++axis) {
        if (const int whole = region.Size[axis]; m_Dice.OneIn(3)) {
            region.Offset[axis] = m_Dice.Int(0, whole / 2);
            region.Size[axis] = m_Dice.Int(1, (whole + 1) / 2);
        }
    }
    return region;
}

void RandomCalls::MakeTexture() {
    TextureDesc desc{.Size = m_Dice.Size(12),
                     .Type = m_Dice.OneIn(2) ? m_Dice.UpTo(TextureType::Cube) : TextureType::Texture2D,
                     .Format = m_Dice.OneIn(2) ? m_Dice.UpTo(PixelFormat::DepthStencil) : PixelFormat::RGBA8,
                     .Mips = m_Dice.UpTo(Mipmaps::Manual),
                     .Sampling = AnySampler(),
                     .Storage = m_Dice.OneIn(3),
                     .Premultiplied = m_Dice.OneIn(3)};
    if (desc.Type != TextureType::Texture2D)
        desc.Depth = desc.Type == TextureType::Cube ? 6 : m_Dice.Int(1, 3);
    if (desc.Type == TextureType::Cube && !m_Dice.OneIn(10))
        desc.Size.y = desc.Size.x;
    m_Textures.Add(m_Renderer.CreateTexture(desc, m_Dice.OneIn(4) ? std::vector<std::byte>()
                                                                  : MakePixels(desc.Format, {desc.Size, desc.Depth})));
}

void RandomCalls::MakeFramebuffer() {
    FramebufferDesc desc{.Size = m_Dice.Size(Extent), .Colors = {}, .Samples = m_Dice.OneOf({1, 1, 1, 4, -1, 999})};
    for (int left = m_Dice.OneOf({0, 1, 1, 1, 1, 1, 2, 3, 9}); left > 0; --left)
        desc.Colors.emplace_back(m_Dice.OneIn(2) ? m_Dice.UpTo(PixelFormat::Depth32F) : PixelFormat::RGBA8);
    if (m_Dice.OneIn(2))
        desc.Depth = m_Dice.Maybe(Attachment(PixelFormat::Depth32F));
    if (const Ref<Texture> texture = m_Textures.AnyOrNone(); texture && m_Dice.OneIn(2)) {
        const TextureRegion place = AnyRegion(*texture);
        const Attachment attachment(texture, place.Level, place.Offset.z);
        desc.Size *= m_Dice.OneIn(10) ? 1 : 0;
        if (Describe(texture->GetFormat()).IsDepth())
            desc.Depth = attachment;
        else
            desc.Colors.insert(desc.Colors.begin(), attachment);
    }
    // Only some devices have multisampled integers.
    if (std::ranges::any_of(desc.Colors, [](const Attachment& color) { return Describe(color.Format).IsInteger(); }))
        desc.Samples = 1;
    const Ref<Framebuffer> made = m_Targets.Add(m_Renderer.CreateFramebuffer(desc));
    if (const Ref<Texture> texture = m_Dice.OneIn(4) ? made->GetDepth() : made->GetColor())
        m_Textures.Add(texture);
}

void RandomCalls::OfferTextureCalls() {
    Offer("CreateTexture", 3, [this] { MakeTexture(); });
    Offer("CreateFramebuffer", 2, [this] { MakeFramebuffer(); });
    Offer("CreateTextureFromImage", 2, [this] {
        const TextureOptions options{m_Dice.OneIn(3), m_Dice.OneIn(3), m_Dice.UpTo(Mipmaps::Manual), AnySampler()};
        m_Textures.Add(m_Renderer.CreateTextureFromImage(AnyImage(), options));
    });
    Offer("Texture::Update", 3, [this] {
        const Ref<Texture> texture = m_Textures.Any();
        const TextureRegion region = AnyRegion(*texture);
        texture->Update(MakePixels(texture->GetFormat(), region.Size), region);
    });
    Offer("Texture::Read", 2, [this] {
        const Ref<Texture> texture = m_Textures.Any();
        Note(texture->Read(AnyRegion(*texture)));
    });
    Offer("Framebuffer::Read", 3, [this] {
        const Ref<Framebuffer> target = m_Dice.OneIn(3) ? m_Renderer.GetScreen() : m_Targets.Any();
        Note(m_Dice.OneIn(4) ? target->ReadDepth() : target->ReadColor(m_Dice.OneOf({0, 0, 0, 1, 2})));
    });
}

void RandomCalls::OfferFrameCalls() {
    Offer("EndFrame, BeginFrame", 3, [this] {
        if (!m_Dice.OneIn(15))
            m_Renderer.EndFrame();
        Note(m_Renderer.GetScreen()->ReadColor());
        if (!m_Dice.OneIn(15))
            m_Renderer.BeginFrame();
    });
    Offer("Resize", 1, [this] {
        // Devices clamp too long a side differently.
        m_Renderer.Resize(m_Dice.OneIn(2) ? glm::ivec2(Extent) : glm::min(m_Dice.Size(Extent), 4 * Extent));
    });
    Offer("SetDefaultTarget", 1, [this] { m_Renderer.SetDefaultTarget(AnyTarget()); });
    Offer("SetFrameInputs", 1, [this] {
        m_Renderer.SetFrameInputs(
            {.Seconds = m_Dice.Float(-1e6f, 1e6f), .Delta = m_Dice.Float(0.0f, 0.1f), .Mouse = m_Dice.Vector<2>(0, 9)});
    });
    Offer("BeginTimer", 1, [this] {
        const GpuTimer timer = m_Renderer.BeginTimer("{%s}");
        MakeOneCall();
    });
    Offer("Finish", 1, [this] { m_Renderer.Finish(); });
}

} // namespace Facet::Testing
