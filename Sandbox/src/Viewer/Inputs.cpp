#include "Viewer/Inputs.h"

#include "Text.h"

#include <Facet/Renderer/MeshUpload.h>

#include <fmt/core.h>
#include <glm/geometric.hpp>

#include <algorithm>

using namespace Facet;

namespace Sandbox {
namespace {

constexpr std::uint32_t MaxNumberedInputs = 32;

/// Four components each, so that any float input can read any of them.
struct WideVertex {
    glm::vec4 Position;
    glm::vec4 Normal;
    glm::vec4 TexCoord;
    glm::vec4 Tangent;
    glm::vec4 Bitangent;
    glm::vec4 Color{1.0f};
};

struct CommonName {
    std::string_view Part;
    std::size_t Offset;
};

// The first match counts: "vertexColor" is a colour, and "vertex" holds "tex".
constexpr auto CommonNames = std::to_array<CommonName>({
    {"bitan", offsetof(WideVertex, Bitangent)},
    {"binormal", offsetof(WideVertex, Bitangent)},
    {"tangent", offsetof(WideVertex, Tangent)},
    {"norm", offsetof(WideVertex, Normal)},
    {"col", offsetof(WideVertex, Color)},
    {"texc", offsetof(WideVertex, TexCoord)},
    {"texture", offsetof(WideVertex, TexCoord)},
    {"uv", offsetof(WideVertex, TexCoord)},
    {"pos", offsetof(WideVertex, Position)},
    {"vert", offsetof(WideVertex, Position)},
    {"tex", offsetof(WideVertex, TexCoord)},
});

std::optional<std::size_t> FindOffset(const InputInfo& input) {
    std::string name = ToLower(input.Name);
    std::erase(name, '_');
    for (const CommonName& common : CommonNames) {
        if (name.find(common.Part) != std::string::npos)
            return common.Offset;
    }
    if (input.Location == 0)
        return offsetof(WideVertex, Position);
    if (input.Location > 2)
        return {};
    // Shaders put these two in either order, but their types tell them apart.
    const bool isNormal = input.Type == DataType::Float3 || (input.Type != DataType::Float2 && input.Location == 1);
    return isNormal ? offsetof(WideVertex, Normal) : offsetof(WideVertex, TexCoord);
}

std::vector<WideVertex> Widen(const MeshData& data) {
    std::vector<WideVertex> vertices;
    for (std::size_t index = 0; index < data.Positions.size(); ++index) {
        const glm::vec4 tangent = data.Tangents[index];
        vertices.push_back({.Position = {data.Positions[index], 1.0f},
                            .Normal = {data.Normals[index], 0.0f},
                            .TexCoord = {data.TexCoords[index], 0.0f, 1.0f},
                            .Tangent = tangent,
                            .Bitangent = {glm::cross(data.Normals[index], glm::vec3(tangent)) * tangent.w, 0.0f},
                            .Color = data.Colors[index]});
    }
    return vertices;
}

} // namespace

Mesh MakeMeshFor(Renderer& renderer, const ShaderLayout& layout, const MeshData& data, bool isQuad) {
    std::vector<VertexAttribute> attributes;
    for (const InputInfo& input : layout.Inputs) {
        if (const std::optional<std::size_t> offset = input.Used ? FindOffset(input) : std::nullopt)
            attributes.push_back(VertexAttribute(input.Name, DataType::Float4).At(*offset));
    }
    if (attributes.empty()) // The shader works from gl_VertexID, but a buffer needs a layout.
        attributes.emplace_back("a_Position", DataType::Float4);

    const Ref<VertexBuffer> vertices =
        renderer.CreateVertexBuffer(Widen(data), {attributes, sizeof(WideVertex)}, {.Name = "the viewer's mesh"});
    switch (layout.Geometry) {
    case GeometryInput::Points: return {vertices, Primitive::Points};
    case GeometryInput::Lines: return {vertices, Primitive::Lines};
    case GeometryInput::LinesAdjacency: return {vertices, Primitive::LinesAdjacency};
    default: break;
    }
    return isQuad ? Mesh(vertices, Primitive::TriangleStrip)
                  : Mesh(vertices, renderer.CreateIndexBuffer(data.Indices), ToPrimitive(data.Element));
}

std::vector<std::string> ListTextureInputs(const ShaderLayout& layout) {
    struct Input {
        std::string Name;
        std::optional<std::uint32_t> Unit;
    };
    std::vector<Input> inputs;
    for (const TextureInfo& texture : layout.Textures) {
        if (texture.Type != TextureType::Texture2D || texture.Image || texture.Shadow ||
            texture.Kind != ScalarKind::Float)
            continue;
        for (std::uint32_t element = 0; element < texture.GetCount(); ++element)
            inputs.push_back(
                {texture.ArraySize ? fmt::format("{}[{}]", texture.Name, element) : texture.Name,
                 texture.DeclaredBinding ? std::optional(*texture.DeclaredBinding + element) : std::nullopt});
    }

    // Samplers that give their number take it, and the others fill the gaps in the order of declaration.
    std::vector<std::string> names(inputs.size());
    for (std::uint32_t number = 0; number < MaxNumberedInputs; ++number) {
        const auto numbered = std::ranges::find_if(inputs, [&](const Input& input) {
            const bool named =
                input.Name == fmt::format("u_tex{}", number) || input.Name == fmt::format("iChannel{}", number);
            return named || input.Unit == number || (number == 0 && input.Name == "TEXTURE");
        });
        if (numbered != inputs.end()) {
            names.resize(std::max<std::size_t>(names.size(), number + 1));
            names[number] = numbered->Name;
            inputs.erase(numbered);
        }
    }
    for (const Input& input : inputs)
        *std::ranges::find(names, "") = input.Name;
    return names;
}

} // namespace Sandbox
