// `texture-upload` replaces a square RGBA8 texture each frame, and `read-back` reads one that has just been cleared.
// Each shows its result in a corner of the screen, so that filling pixels takes little of the time.
#include "Drivers/FacetContender.h"
#include "Drivers/GlContender.h"
#include "Drivers/GlObjects.h"
#include "Harness/Race.h"

#include <cstring>

namespace Bench {
namespace {

constexpr int UsualSide = 512;
constexpr int LargeSide = 1620; ///< Ten times the pixels.
constexpr int CornerSide = 64;

constexpr const char* CornerVertex = R"(#version 330 core
void main() { gl_Position = vec4((gl_VertexID & 1) * 4 - 1, (gl_VertexID & 2) * 2 - 1, 0.0, 1.0); })";

constexpr const char* CornerFragment = R"(#version 330 core
uniform sampler2D u_Texture;
out vec4 o_Color;
void main() { o_Color = texelFetch(u_Texture, ivec2(gl_FragCoord.xy) * textureSize(u_Texture, 0) / 64, 0); })";

struct UploadScene final : Scene {
    explicit UploadScene(int side)
        : Picture{.Size = {side, side}, .Pixels = std::vector<std::byte>(std::size_t{4} * side * side)} {}

    void Update(int frame) override {
        const std::size_t rowSize = std::size_t{4} * Picture.Size.x;
        for (int row = 0; row < Picture.Size.y; ++row)
            std::memset(&Picture.Pixels[row * rowSize], row + frame, rowSize);
    }

    Facet::Image Picture;
};

class FacetUpload {
public:
    FacetUpload(Facet::Renderer& renderer, const UploadScene& scene)
        : m_Material(renderer.CreateShader({.Vertex = CornerVertex, .Fragment = CornerFragment})),
          m_Texture(renderer.CreateTexture({.Size = scene.Picture.Size})) {
        m_Material.Set("u_Texture", m_Texture);
    }

    void Draw(Facet::Renderer& renderer, const UploadScene& scene) {
        m_Texture->Update(scene.Picture.Pixels);
        renderer.BeginPass({.Viewport = Facet::Rect{0, 0, CornerSide, CornerSide}}).Draw(m_Material, m_Mesh);
    }

private:
    Facet::Material m_Material;
    Facet::Ref<Facet::Texture> m_Texture;
    Facet::Mesh m_Mesh = Facet::Mesh::WithoutBuffers(3);
};

class GlUpload {
public:
    explicit GlUpload(const UploadScene& scene) : m_Texture(MakeTexture(scene.Picture)) {
        glUseProgram(MakeProgram(CornerVertex, CornerFragment));
        GLuint vertexArray = 0;
        glCreateVertexArrays(1, &vertexArray);
        glBindVertexArray(vertexArray);
        glBindTextureUnit(0, m_Texture);
        glViewport(0, 0, CornerSide, CornerSide);
        UseSolidState();
    }

    void Draw(const UploadScene& scene) const {
        const Facet::Image& picture = scene.Picture;
        glTextureSubImage2D(m_Texture, 0, 0, 0, picture.Size.x, picture.Size.y, GL_RGBA, GL_UNSIGNED_BYTE,
                            picture.Pixels.data());
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }

private:
    GLuint m_Texture;
};

struct ReadBackScene final : Scene {
    explicit ReadBackScene(int side) : Size(side) {}

    void Update(int frame) override { Fill = {static_cast<float>(frame % 64) / 64.0f, 0.5f, 1.0f}; }

    glm::ivec2 Size;
    Facet::Color Fill;
};

Facet::Color GetLastPixel(const Facet::Image& image) {
    const glm::vec4 pixel = image.GetPixel(image.Size.x - 1, image.Size.y - 1);
    return {pixel.r, pixel.g, pixel.b, pixel.a};
}

class FacetReadBack {
public:
    FacetReadBack(Facet::Renderer& renderer, const ReadBackScene& scene)
        : m_Target(renderer.CreateFramebuffer({.Size = scene.Size, .Depth = std::nullopt})) {}

    void Draw(Facet::Renderer& renderer, const ReadBackScene& scene) {
        renderer.BeginPass({.Target = m_Target, .Clear = scene.Fill}).End();
        const Facet::Color read = GetLastPixel(m_Target->ReadColor());
        renderer.BeginPass({.Clear = read, .Viewport = Facet::Rect{0, 0, CornerSide, CornerSide}}).End();
    }

private:
    Facet::Ref<Facet::Framebuffer> m_Target;
};

/// Reads into memory that it keeps, where Facet returns a new image.
class GlReadBack {
public:
    explicit GlReadBack(const ReadBackScene& scene)
        : m_Image(UploadScene(scene.Size.x).Picture), m_Texture(MakeTexture(m_Image)) {
        glCreateFramebuffers(1, &m_Target);
        glNamedFramebufferTexture(m_Target, GL_COLOR_ATTACHMENT0, m_Texture, 0);
        glScissor(0, 0, CornerSide, CornerSide);
    }

    void Draw(const ReadBackScene& scene) {
        glm::vec4 color = scene.Fill;
        glClearNamedFramebufferfv(m_Target, GL_COLOR, 0, &color.x);
        glGetTextureImage(m_Texture, 0, GL_RGBA, GL_UNSIGNED_BYTE, static_cast<GLsizei>(m_Image.Pixels.size()),
                          m_Image.Pixels.data());
        color = GetLastPixel(m_Image);
        glEnable(GL_SCISSOR_TEST);
        glClearBufferfv(GL_COLOR, 0, &color.x);
        glDisable(GL_SCISSOR_TEST);
    }

private:
    Facet::Image m_Image;
    GLuint m_Texture;
    GLuint m_Target = 0;
};

template <class SceneType, int Side>
Result<Measurements> RaceTransfer(const std::string& name, const Settings& settings) {
    Settings framesOnly = settings; // A driver that discards its work moves no pixels.
    framesOnly.Submit = false;
    return Race(name, framesOnly, SceneType(Side));
}

const WorkloadRegistration Upload("texture-upload", {RaceTransfer<UploadScene, UsualSide>, false});
const WorkloadRegistration LargeUpload("texture-upload-large", {RaceTransfer<UploadScene, LargeSide>, false});
const FacetRegistration<UploadScene, FacetUpload> UploadWithFacet;
const GlRegistration<UploadScene, GlUpload> UploadWithGl("raw-opengl");

const WorkloadRegistration ReadBack("read-back", {RaceTransfer<ReadBackScene, UsualSide>, false});
const WorkloadRegistration LargeReadBack("read-back-large", {RaceTransfer<ReadBackScene, LargeSide>, false});
const FacetRegistration<ReadBackScene, FacetReadBack> ReadBackWithFacet;
const GlRegistration<ReadBackScene, GlReadBack> ReadBackWithGl("raw-opengl");

} // namespace
} // namespace Bench
