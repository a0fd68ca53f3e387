// `buffer-updates`: a vertex buffer rewritten in pieces of 2 KB, and a point drawn from each piece.
#include "Drivers/FacetContender.h"
#include "Drivers/GlContender.h"
#include "Drivers/GlObjects.h"
#include "Harness/Race.h"

#include <glm/vec4.hpp>

namespace Bench {
namespace {

constexpr const char* PointVertex = R"(#version 330 core
layout(location = 0) in vec4 a_Point;
flat out vec2 v_Color;
void main() {
    v_Color = a_Point.zw;
    gl_Position = vec4(a_Point.xy, 0.0, 1.0);
})";

constexpr const char* PointFragment = R"(#version 330 core
flat in vec2 v_Color;
out vec4 o_Color;
void main() { o_Color = vec4(v_Color, 1.0, 1.0); })";

struct PieceScene final : Scene {
    using Piece = std::array<glm::vec4, 128>;

    explicit PieceScene(std::size_t count) : Pieces(count) {}

    void Update(int frame) override {
        for (int place = frame; Piece & piece : Pieces) {
            const glm::vec2 pixel(place % ScreenSize.x, place / ScreenSize.x % ScreenSize.y);
            const glm::vec2 unit = (pixel + 0.5f) / glm::vec2(ScreenSize);
            piece[0] = {2.0f * unit - 1.0f, unit};
            place += 97;
        }
    }

    std::vector<Piece> Pieces;
};

class FacetPieces {
public:
    FacetPieces(Facet::Renderer& renderer, const PieceScene& scene)
        : m_Material(renderer.CreateShader({.Vertex = PointVertex, .Fragment = PointFragment})),
          m_Buffer(renderer.CreateVertexBuffer(scene.Pieces,
                                               {{{"a_Point", Facet::DataType::Float4}}, sizeof(PieceScene::Piece)},
                                               {.Usage = Facet::BufferUsage::Updatable})),
          m_Mesh(m_Buffer, Facet::Primitive::Points) {}

    void Draw(Facet::Renderer& renderer, const PieceScene& scene) {
        for (std::size_t index = 0; index < scene.Pieces.size(); ++index)
            m_Buffer->Update(scene.Pieces[index], index * sizeof(PieceScene::Piece));
        renderer.BeginPass({.Clear = Facet::Color::Black}).Draw(m_Material, m_Mesh);
    }

private:
    Facet::Material m_Material;
    Facet::Ref<Facet::VertexBuffer> m_Buffer;
    Facet::Mesh m_Mesh;
};

class GlPieces {
public:
    explicit GlPieces(const PieceScene& scene) {
        glUseProgram(MakeProgram(PointVertex, PointFragment));
        glCreateBuffers(1, &m_Buffer);
        glNamedBufferData(m_Buffer, std::ssize(scene.Pieces) * PieceSize, nullptr, GL_DYNAMIC_DRAW);
        GLuint vertexArray = 0;
        glCreateVertexArrays(1, &vertexArray);
        glVertexArrayVertexBuffer(vertexArray, 0, m_Buffer, 0, PieceSize);
        AddAttribute(vertexArray, 0, 0, 4, 0);
        glBindVertexArray(vertexArray);
        UseSolidState();
    }

    void Draw(const PieceScene& scene) const {
        for (GLintptr index = 0; index < std::ssize(scene.Pieces); ++index)
            glNamedBufferSubData(m_Buffer, index * PieceSize, PieceSize, &scene.Pieces[index]);
        glDrawArrays(GL_POINTS, 0, static_cast<GLsizei>(scene.Pieces.size()));
    }

private:
    static constexpr GLsizei PieceSize = sizeof(PieceScene::Piece);

    GLuint m_Buffer = 0;
};

template <std::size_t Pieces>
Result<Measurements> RacePieces(const std::string& name, const Settings& settings) {
    return Race(name, settings, PieceScene(settings.Count.value_or(Pieces)));
}

const WorkloadRegistration BufferUpdates("buffer-updates", {RacePieces<512>});
const WorkloadRegistration LargeBufferUpdates("buffer-updates-large", {RacePieces<5120>});
const FacetRegistration<PieceScene, FacetPieces> PiecesWithFacet;
const GlRegistration<PieceScene, GlPieces> PiecesWithGl("raw-opengl");

} // namespace
} // namespace Bench
