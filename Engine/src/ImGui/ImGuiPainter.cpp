#include "ImGui/ImGuiPainter.h"

#include <glm/common.hpp>

namespace Facet {
namespace {

constexpr const char* ShaderText =
#include "Embedded/ImGui.glsl.inc"
    ;

VertexLayout GetVertexLayout() {
    return {{VertexAttribute("a_Position", DataType::Float2).At(offsetof(ImDrawVert, pos)),
             VertexAttribute("a_TexCoord", DataType::Float2).At(offsetof(ImDrawVert, uv)),
             VertexAttribute("a_Color", DataType::UByte4Norm).At(offsetof(ImDrawVert, col))},
            sizeof(ImDrawVert)};
}

// An ImTextureID is a pointer or an integer, by version, and only a C cast takes both.
ImTextureID ToId(std::size_t index) {
    return (ImTextureID)(index + 1);
}

std::size_t ToIndex(ImTextureID id) {
    return (std::size_t)id - 1;
}

Rect ToScissor(const ImVec4& clip, glm::vec2 pixelsPerPoint, glm::ivec2 targetSize) {
    const auto toPixel = [&](float x, float y) {
        return glm::ivec2(glm::round(glm::clamp(glm::vec2(x, y) * pixelsPerPoint, {0, 0}, glm::vec2(targetSize))));
    };
    const glm::ivec2 topLeft = toPixel(clip.x, clip.y);
    const glm::ivec2 bottomRight = toPixel(clip.z, clip.w);
    return {topLeft.x, targetSize.y - bottomRight.y, bottomRight.x - topLeft.x, bottomRight.y - topLeft.y};
}

} // namespace

ImGuiPainter::ImGuiPainter(Renderer& renderer)
    : m_Renderer(renderer), m_Material(renderer.CreateShader({.Name = "ImGui.glsl", .Text = ShaderText}),
                                       {.Blend = BlendMode::Alpha, .Depth = DepthState::Off}),
      m_Vertices(renderer.CreateVertexBuffer({}, GetVertexLayout(), {.Usage = BufferUsage::PerFrame, .Name = "ImGui"})),
      m_Indices(renderer.CreateIndexBuffer(sizeof(ImDrawIdx) == 2 ? IndexFormat::UInt16 : IndexFormat::UInt32,
                                           {.Usage = BufferUsage::PerFrame, .Name = "ImGui"})),
      m_Mesh(m_Vertices, m_Indices), m_Textures(1) {}

void ImGuiPainter::UploadFonts(ImFontAtlas& atlas) {
    Image image;
    unsigned char* pixels = nullptr;
    atlas.GetTexDataAsRGBA32(&pixels, &image.Size.x, &image.Size.y);
    const ByteView bytes(pixels, std::size_t{4} * image.Size.x * image.Size.y);
    image.Pixels.assign(bytes.begin(), bytes.end());
    image.FlipVertically();
    m_Textures.front() = m_Renderer.CreateTextureFromImage(image, {.Mips = Mipmaps::None, .Name = "ImGui's fonts"});
    atlas.SetTexID(ToId(0));
}

ImTextureID ImGuiPainter::Register(Ref<Texture> texture) {
    // Neighbours that share a texture, such as the tiles of a sheet, then share a draw.
    if (texture != m_Textures.back())
        m_Textures.push_back(std::move(texture));
    return ToId(m_Textures.size() - 1);
}

void ImGuiPainter::SetTexture(ImTextureID id) {
    if (std::exchange(m_CurrentTexture, id) == id)
        return;
    // The material reports a null texture, which is what an id from an earlier frame comes to.
    const Ref<Texture> texture = ToIndex(id) < m_Textures.size() ? m_Textures[ToIndex(id)] : nullptr;
    m_Material.Set("u_Texture", texture);
    m_Material.Set("u_IsSrgb", texture && texture->GetFormat() == PixelFormat::SRGBA8);
}

void ImGuiPainter::Draw(const ImDrawData& data) {
    if (data.TotalIdxCount > 0) {
        const glm::vec2 displaySize(data.DisplaySize.x, data.DisplaySize.y);
        const glm::ivec2 targetSize = m_Renderer.GetDefaultTarget()->GetSize();
        m_Material.Set("u_DisplaySize", displaySize);
        Pass pass = m_Renderer.BeginPass();
        for (int index = 0; index < data.CmdListsCount; ++index) {
            const ImDrawList& list = *data.CmdLists[index];
            m_Vertices->Update(ByteView(list.VtxBuffer.Data, list.VtxBuffer.size_in_bytes()));
            m_Indices->Update(ByteView(list.IdxBuffer.Data, list.IdxBuffer.size_in_bytes()));
            for (const ImDrawCmd& command : list.CmdBuffer) {
                if (command.UserCallback && command.UserCallback != ImDrawCallback_ResetRenderState)
                    command.UserCallback(&list, &command);
                const Rect scissor = ToScissor(command.ClipRect, glm::vec2(targetSize) / displaySize, targetSize);
                if (command.UserCallback || command.ElemCount == 0 || scissor.IsEmpty())
                    continue;
                SetTexture(command.GetTexID());
                m_Mesh.SetRange({command.IdxOffset, command.ElemCount, static_cast<std::int32_t>(command.VtxOffset)});
                pass.SetScissor(scissor);
                pass.Draw(m_Material, m_Mesh);
            }
        }
    }
    m_Textures.resize(1);
    m_CurrentTexture = {};
}

} // namespace Facet
