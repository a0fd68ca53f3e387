#include "MeshViewer/Marks.h"

#include <imgui.h>

using namespace Facet;

namespace Sandbox {
namespace {

struct Kind {
    const char* Name;
    Color Tint;
    float Width;
};

constexpr Kind Boundary{"Boundary edge", Color::FromHex(0x00C8FF), 1.0f};
constexpr Kind Inconsistent{"Inconsistent winding", Color::FromHex(0xC060FF), 1.0f};
constexpr Kind NonManifoldEdge{"Non-manifold edge", Color::FromHex(0xFF2020), 1.6f};
constexpr Kind NonManifoldVertex{"Non-manifold vertex", Color::FromHex(0xFFD000), 4.5f};

/// A line with round ends, or a dot.
struct Mark {
    glm::vec3 From;
    glm::vec3 To;
    glm::vec3 Tint;
    float Width;
};

std::vector<Mark> ListMarks(const Inspection& inspection) {
    const std::vector<glm::vec3>& positions = inspection.Mesh.GetMesh().Positions;
    std::vector<Mark> marks;
    const auto add = [&](const Kind& kind, std::uint32_t from, std::uint32_t to) {
        marks.push_back({positions[from], positions[to], glm::vec4(kind.Tint), kind.Width});
    };
    const auto addEdges = [&](const Kind& kind, std::span<const std::uint32_t> edges) {
        for (const std::uint32_t edge : edges)
            add(kind, inspection.Mesh.GetEdges()[edge].Low, inspection.Mesh.GetEdges()[edge].High);
    };
    addEdges(Boundary, inspection.Found.BoundaryEdges);
    addEdges(Inconsistent, inspection.Found.InconsistentEdges);
    addEdges(NonManifoldEdge, inspection.Found.NonManifoldEdges);
    for (const std::uint32_t vertex : inspection.Found.NonManifoldVertices)
        add(NonManifoldVertex, vertex, vertex);
    return marks;
}

} // namespace

Marks::Marks(Renderer& renderer, const Inspection& inspection)
    : m_Seen(renderer.LoadShader("Marks.glsl"), {.Blend = BlendMode::Alpha, .Depth = DepthState::ReadOnly}),
      m_Hidden(m_Seen.GetShader(), {.Blend = BlendMode::Alpha, .Depth = {Compare::Greater, false}}) {
    m_Seen.Set("u_Opacity", 1.0f);
    m_Hidden.Set("u_Opacity", 0.3f);
    const std::vector<Mark> marks = ListMarks(inspection);
    if (marks.empty())
        return;
    const std::array<glm::vec2, 4> corners{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
    m_Mesh.emplace(renderer.CreateVertexBuffer(corners, {{"a_Corner", DataType::Float2}}), Primitive::TriangleStrip);
    m_Mesh->AddVertexBuffer(
        renderer.CreateVertexBuffer(marks, VertexLayout::PerInstance({{"a_From", DataType::Float3},
                                                                      {"a_To", DataType::Float3},
                                                                      {"a_Tint", DataType::Float3},
                                                                      {"a_Width", DataType::Float}})));
}

void Marks::Draw(Pass& pass, glm::vec2 viewport, float width) {
    if (!m_Mesh || width <= 0.0f)
        return;
    for (Material* const material : {&m_Hidden, &m_Seen}) {
        material->Set("u_Viewport", viewport);
        material->Set("u_Width", width);
        pass.Draw(*material, *m_Mesh);
    }
}

void Marks::ShowKey() {
    for (const Kind& kind : {Boundary, Inconsistent, NonManifoldEdge, NonManifoldVertex})
        ImGui::TextColored({kind.Tint.R, kind.Tint.G, kind.Tint.B, 1.0f}, "%s", kind.Name);
}

} // namespace Sandbox
