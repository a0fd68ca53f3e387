#include "Renderer2D/CanvasRecorder.h"

namespace Facet {
namespace {

/// Pixel art stays sharp when it grows, and is still averaged when it shrinks.
TextureOptions DescribeSprite(Filter filter) {
    return {.PremultiplyAlpha = true, .Sampling = {.Magnify = filter}};
}

} // namespace

Renderer2D::Renderer2D(Renderer& renderer, const Renderer2DOptions& options)
    : m_Core(std::make_shared<Renderer2DCore>(renderer, options)) {
    m_Core->Sprites.SetObserver(m_Core);
}

Canvas Renderer2D::Begin(const CanvasDesc& desc) {
    CanvasRecorder& recorder = m_Core->FindRecorder();
    recorder.Begin(desc);
    return {m_Core, recorder};
}

Drawing Renderer2D::Record(const std::function<void(Canvas&)>& draw, const RecordOptions& options) {
    const auto data = std::make_shared<DrawingData>();
    data->Owner = m_Core;
    CanvasRecorder& recorder = m_Core->FindRecorder();
    recorder.Begin(*data, options);
    Canvas canvas(m_Core, recorder);
    draw(canvas);
    canvas.End();

    Drawing drawing;
    drawing.m_Data = data;
    return drawing;
}

Sprite Renderer2D::LoadSprite(const std::filesystem::path& path, Filter filter) {
    return Sprite(GetRenderer().LoadTexture(path, DescribeSprite(filter)));
}

Sprite Renderer2D::CreateSprite(const Image& image, Filter filter) {
    return Sprite(GetRenderer().CreateTextureFromImage(image, DescribeSprite(filter)));
}

void Renderer2D::WarmUp(const Sprite& sprite) {
    if (sprite.GetTexture())
        m_Core->Sprites.Refresh(m_Core->Sprites.Find(sprite));
}

void Renderer2D::WarmUp(const Ref<Framebuffer>& target) {
    const Mesh quads = MakeQuads(GetRenderer().CreateVertexBuffer(Instance{}, Programs::GetInstanceLayout()));
    for (std::size_t index = 0; index < Programs::Count; ++index) {
        Material& material = m_Core->Shaders.Get(index);
        material.SetState(GetRenderState(Blend2D::Alpha));
        GetRenderer().WarmUp(material, quads, target);
    }
}

const Statistics2D& Renderer2D::GetStatistics() const {
    return m_Core->GetStatistics();
}

Renderer& Renderer2D::GetRenderer() const {
    return m_Core->Backend;
}

std::uint32_t Statistics2D::Count(BatchEnd reason) const {
    return static_cast<std::uint32_t>(std::ranges::count(Batches, reason, &BatchRecord::Reason));
}

std::string_view ToString(BatchEnd reason) {
    constexpr std::array Names{"finished", "full",    "texture",  "blend",          "clip",
                               "material", "drawing", "raw draw", "texture change", "flush"};
    return Names[static_cast<std::size_t>(reason)];
}

} // namespace Facet
