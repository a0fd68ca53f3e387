#include "Effects/Pictures.h"

#include <glm/ext/vector_uint4_sized.hpp>

#include <random>

namespace Facet {

bool FitPicture(Renderer& renderer, Ref<Framebuffer>& picture, const TextureDesc& desc) {
    if (picture) {
        const TextureDesc& old = picture->GetDesc().Colors[0].Target->GetDesc();
        if (old.Size == desc.Size && old.Format == desc.Format && old.Mips == desc.Mips)
            return false;
    }
    picture = renderer.CreateFramebuffer({.Colors = {renderer.CreateTexture(desc)}, .Depth = std::nullopt});
    return true;
}

void CopyPicture(Renderer& renderer, Material& material, const Ref<Texture>& source, const Ref<Framebuffer>& target) {
    constexpr const char* Text =
#include "Embedded/Effects/Copy.glsl.inc"
        ;
    if (!material.GetShader())
        material = Material(renderer.CreateShader({.Name = "Copy.glsl", .Text = Text}), {.Depth = DepthState::Off});
    const Filter filter = source->GetSize() == target->GetSize() ? Filter::Nearest : source->GetDesc().Sampling.Magnify;
    material.Set("u_Source", source, Sampler::Of(filter, Wrap::Clamp));
    renderer.BeginPass({.Target = target}).Draw(material, Mesh::WithoutBuffers(3));
}

Mesh MakeEffectQuad(Renderer& renderer) {
    struct Corner {
        glm::vec3 Position;
        glm::vec2 TexCoord;
        glm::vec3 Normal{0.0f, 0.0f, 1.0f};
        glm::vec4 Tangent{1.0f, 0.0f, 0.0f, 1.0f};
        glm::vec3 Bitangent{0.0f, 1.0f, 0.0f};
        glm::vec4 Color{1.0f};
    };
    const std::array<Corner, 4> corners{
        {{{-1, -1, 0}, {0, 0}}, {{1, -1, 0}, {1, 0}}, {{-1, 1, 0}, {0, 1}}, {{1, 1, 0}, {1, 1}}}};
    const VertexLayout layout{{"a_Position", DataType::Float3},  {"a_TexCoord", DataType::Float2},
                              {"a_Normal", DataType::Float3},    {"a_Tangent", DataType::Float4},
                              {"a_Bitangent", DataType::Float3}, {"a_Color", DataType::Float4}};
    return {renderer.CreateVertexBuffer(corners, layout, {.Name = "an effect's quad"}), Primitive::TriangleStrip};
}

Ref<Texture> MakeNoise(Renderer& renderer, TextureType type) {
    const bool isVolume = type == TextureType::Texture3D;
    const int side = isVolume ? 32 : 256;
    const int depth = isVolume ? side : 1;
    std::vector<glm::u8vec4> pixels(static_cast<std::size_t>(side * side * depth));
    std::mt19937 random; // The standard fixes its sequence, so the noise is the same everywhere.
    for (glm::u8vec4& pixel : pixels)
        pixel = glm::uvec4(static_cast<std::uint32_t>(random())) >> glm::uvec4(0, 8, 16, 24);
    // Shaders get 3D noise from one 2D lookup, counting on green and alpha being red and blue moved by (37, 17).
    for (int i = 0; i < side * side && !isVolume; ++i) {
        glm::u8vec4& moved = pixels[(i / side + 17) % side * side + (i % side + 37) % side];
        moved.g = pixels[i].r;
        moved.a = pixels[i].b;
    }
    return renderer.CreateTexture({.Size = {side, side},
                                   .Depth = depth,
                                   .Type = isVolume ? type : TextureType::Texture2D,
                                   .Sampling = Sampler::Of(Filter::Linear, Wrap::Repeat),
                                   .Name = "noise"},
                                  pixels);
}

} // namespace Facet
