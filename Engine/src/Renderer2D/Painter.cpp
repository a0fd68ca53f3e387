#include "Renderer2D/Painter.h"

#include <glm/common.hpp>

#include <utility>

namespace Facet {
namespace {

/// Raw draws may use a depth, which the camera should not clip.
constexpr float DepthRange = 10'000.0f;

/// The pixels whose centres are inside.
Rect ToPixels(const Rect2D& area) {
    if (!(area.Size.x > 0.0f && area.Size.y > 0.0f && std::isfinite(area.Position.x + area.Position.y)))
        return {};
    const auto round = [](glm::vec2 corner) { return glm::ivec2(glm::ceil(glm::clamp(corner, -1e6f, 1e6f) - 0.5f)); };
    const glm::ivec2 low = round(area.Position);
    const glm::ivec2 high = round(area.GetTopRight());
    return {low.x, low.y, high.x - low.x, high.y - low.y};
}

bool IsUpright(const glm::dmat2& axes) {
    return (axes[0].y == 0.0 && axes[1].x == 0.0) || (axes[0].x == 0.0 && axes[1].y == 0.0);
}

glm::dvec2 GetCentre(const Rect& rect) {
    return {rect.X + 0.5 * rect.Width, rect.Y + 0.5 * rect.Height};
}

CameraMatrices MakeCamera(Affine toPixels, const Rect& viewport) {
    toPixels.Offset -= GetCentre(viewport);
    const glm::dvec2 toClip = 2.0 / glm::max(glm::dvec2(viewport.Width, viewport.Height), 1.0);
    // The view only turns and moves, as shaders that face the camera expect.
    const double zoom = toPixels.GetStretch().y;
    CameraMatrices camera{(Affine::Of({}, glm::dvec2(1.0 / zoom)) * toPixels).ToMatrix(),
                          Affine::Of({}, toClip * zoom).ToMatrix()};
    camera.Projection[2][2] = -1.0f / DepthRange;
    return camera;
}

} // namespace

Mesh MakeQuads(Ref<VertexBuffer> instances) {
    Mesh quads(std::move(instances), Primitive::TriangleStrip);
    quads.SetRange({.Count = 4});
    return quads;
}

RenderState GetRenderState(Blend2D blend) {
    using enum BlendFactor;
    constexpr BlendEquation Keep{Zero, One};
    constexpr BlendEquation Erase{Zero, OneMinusSourceAlpha};
    constexpr std::array Modes{
        BlendMode::Premultiplied,
        BlendMode{{One, One}, Keep},
        BlendMode{{One, One, BlendOp::ReverseSubtract}, Keep},
        BlendMode{{TargetColor, OneMinusSourceAlpha}, Keep},
        BlendMode{{One, OneMinusSourceColor}, {One, OneMinusSourceAlpha}},
        BlendMode{Erase, Erase},
    };
    return {.Blend = Modes[static_cast<std::size_t>(blend)], .Depth = DepthState::Off};
}

Painter::Painter(Renderer2DCore& core)
    : m_Core(core), m_Instances(core.Backend.CreateVertexBuffer({}, Programs::GetInstanceLayout(),
                                                                {BufferUsage::PerFrame, 0, "Renderer2D instances"})),
      m_Extras(core.Backend.CreateStorageBuffer({}, {BufferUsage::PerFrame, 0, "Renderer2D extras"})),
      m_NoExtras(core.Backend.CreateStorageBuffer(Extra(), {.Name = "Renderer2D extras"})),
      m_Quads(MakeQuads(m_Instances)), m_Materials(core) {}

void Painter::Begin(const CanvasDesc& desc, const std::vector<Clip>& clips) {
    Renderer& renderer = m_Core.Backend;
    m_Target = desc.Target ? desc.Target : renderer.GetDefaultTarget();
    const glm::ivec2 size = m_Target->GetSize();
    const Rect whole{0, 0, size.x, size.y};
    m_Viewport = desc.Camera.GetPictureArea(size);
    m_Canvas = {.ToWorld = {},
                .ToPixels = Affine::Of(desc.Camera, size),
                .Clips = &clips,
                .Outer = {Intersect(m_Viewport, whole)}};

    if (desc.Clear && m_Viewport != desc.Camera.Viewport.value_or(whole))
        renderer.BeginPass({.Target = m_Target, .Clear = desc.Bars, .Viewport = desc.Camera.Viewport}).End();
    m_Pass = renderer.BeginPass({.Target = m_Target,
                                 .Clear = desc.Clear,
                                 .Camera = MakeCamera(m_Canvas.ToPixels, m_Viewport),
                                 .Viewport = m_Viewport});
}

Painter::ClipRegion Painter::Resolve(const Placement& placement, std::uint32_t clipIndex) const {
    ClipRegion region = placement.Outer;
    for (; clipIndex != Clip::None; clipIndex = (*placement.Clips)[clipIndex].Parent) {
        const Affine area = placement.ToPixels * (*placement.Clips)[clipIndex].Area;
        region.Scissor = Intersect(region.Scissor, ToPixels(area.GetBounds()));
        if (IsUpright(area.Linear) || region.Scissor.IsEmpty())
            continue;
        if (region.TurnedCount == MaxTurnedClips) {
            m_Core.Complain("More than four turned clip rectangles are nested, so some clip as upright ones.");
            continue;
        }
        const Affine inverse = area.Invert();
        for (const int row : {0, 1})
            region.TurnedRows[2 * region.TurnedCount + row] = {inverse.Linear[0][row], inverse.Linear[1][row],
                                                               inverse.Offset[row]};
        ++region.TurnedCount;
    }
    return region;
}

void Painter::Take(const Needs& needs, DrawState state, std::span<const Instance> instances,
                   std::span<const Extra> extras, BatchEnd reason) {
    m_Instances->Update(instances);
    if (!extras.empty())
        m_Extras->Update(extras);
    m_Core.GetCounts().Bytes += instances.size_bytes() + extras.size_bytes();
    Draw(m_Canvas, needs, state, m_Quads, extras.empty() ? m_NoExtras : m_Extras,
         {static_cast<std::uint32_t>(instances.size()), reason});
}

void Painter::Draw(const Placement& placement, const Needs& needs, DrawState state, const Mesh& quads,
                   const Ref<StorageBuffer>& extras, BatchRecord record) {
    Interrupt(BatchEnd::Material);
    const ClipRegion clip = Resolve(placement, state.ClipIndex);
    if (clip.Scissor.IsEmpty())
        return;

    const glm::dvec2 stretch = placement.ToPixels.GetStretch();
    std::uint32_t features = needs.Features;
    if (IsMinified(needs, stretch.x))
        features |= Feature::Minified;
    if (stretch.y > 1.001 * stretch.x && (features & Feature::Discs) != 0)
        features |= Feature::Extras;
    // Multisampling shades pixels whose centres are outside a quad, and so outside its cell.
    if (needs.Image && m_Target->GetFormat().Samples > 1)
        features |= Feature::Mapped;
    if (clip.TurnedCount > 0)
        features |= Feature::TurnedClips;
    Material& material = m_Core.Shaders.Find(features);
    material.SetState(GetRenderState(state.Blend == Blend2D::Alpha ? placement.Blend : state.Blend));

    const glm::dvec2 centre = GetCentre(m_Viewport);
    const glm::vec2 origin = placement.ToPixels.Invert()(centre);
    material.Set("u_Origin", origin);
    material.Set("u_ToPixels", placement.ToPixels.GetAxes());
    material.Set("u_OriginPixel", glm::vec2(placement.ToPixels(origin) - centre));
    material.Set("u_ViewportCentre", glm::vec2(centre));
    material.Set("u_PixelToClip", 2.0f / glm::vec2(m_Viewport.Width, m_Viewport.Height));
    material.Set("u_Tint", placement.Tint);
    material.Set("u_ClipRows", clip.TurnedRows);
    material.Set("Extras", extras);

    const Ref<Texture> image = needs.Image ? needs.Image->GetTexture() : m_Core.Shaders.GetBlank();
    material.Set("u_Image", image, needs.Image ? needs.Image->Sampling : Sampler());
    material.Set("u_ImageSize", glm::vec2(image->GetSize()));
    material.Set("u_ImageTexel", 1.0f / glm::vec2(image->GetSize()));
    const Ref<Texture> glyphs = needs.Glyphs ? needs.Glyphs->GetTexture() : m_Core.Shaders.GetBlank();
    material.Set("u_Glyphs", glyphs);
    material.Set("u_GlyphTexel", 1.0f / glm::vec2(glyphs->GetSize()));

    m_Pass->SetScissor(clip.Scissor);
    m_Pass->Draw(material, quads);
    m_HasUnsent = true;
    Count(record);
}

void Painter::Take(const Command& command) {
    Run(m_Canvas, command);
}

void Painter::Run(const Placement& placement, const Command& command) {
    const ClipRegion clip = Resolve(placement, command.State.ClipIndex);
    if (clip.Scissor.IsEmpty())
        return;
    const Affine toWorld = placement.ToWorld * command.Transform;
    const Blend2D blend = command.State.Blend == Blend2D::Alpha ? placement.Blend : command.State.Blend;

    if (const auto* const sprite = std::get_if<MaterialDraw>(&command.What)) {
        const MaterialContext context{*m_Pass, *m_Target, m_Viewport, clip.Scissor, toWorld, placement.Tint, blend};
        if (const std::optional<BatchEnd> reason = m_Materials.Draw(*sprite, context, m_MaterialSprites > 0))
            Interrupt(*reason);
        ++m_MaterialSprites;
        m_HasUnsent = true;
    } else if (const auto* const drawing = std::get_if<DrawingDraw>(&command.What)) {
        Interrupt(BatchEnd::Drawing);
        Run({toWorld, m_Canvas.ToPixels * toWorld, &drawing->Data->Clips, clip,
             placement.Tint * glm::vec4(drawing->Tint.Unpack()), blend},
            *drawing->Data);
    } else {
        Interrupt(BatchEnd::RawDraw);
        m_Pass->SetScissor(clip.Scissor);
        m_HasUnsent = true;
        std::get<RawDraw>(command.What).Draw(*m_Pass, toWorld.ToMatrix());
    }
}

void Painter::Run(const Placement& placement, const DrawingData& drawing) {
    for (SpriteCell* const cell : drawing.Cells)
        if (cell->Key == 0)
            m_Core.Sprites.Refresh(*cell);
    for (const auto& step : drawing.Steps) {
        if (const auto* const batch = std::get_if<StoredBatch>(&step))
            Draw(placement, batch->Asked, batch->State, batch->Quads, batch->Extras ? batch->Extras : m_NoExtras,
                 batch->Record);
        else
            Run(placement, std::get<Command>(step));
    }
}

void Painter::Count(BatchRecord record) {
    // A tool that runs no frames never starts a new list.
    constexpr std::size_t MostRecords = 1 << 20;
    Statistics2D& counts = m_Core.GetCounts();
    counts.Instances += record.Instances;
    if (counts.Batches.size() < MostRecords)
        counts.Batches.push_back(record);
}

void Painter::Interrupt(BatchEnd reason) {
    if (m_MaterialSprites == 0)
        return;
    m_Core.GetCounts().Bytes += m_MaterialSprites * sizeof(Detail::MaterialInstance);
    Count({std::exchange(m_MaterialSprites, 0), reason});
}

void Painter::Flush(BatchEnd reason) {
    Interrupt(reason);
    if (std::exchange(m_HasUnsent, false))
        m_Pass->Flush();
}

void Painter::End() {
    Interrupt(BatchEnd::Finished);
    m_HasUnsent = false;
    m_Pass.reset();
    m_Target = nullptr;
    m_Core.Shaders.ForgetResources();
    m_Materials.ForgetResources();
}

} // namespace Facet
