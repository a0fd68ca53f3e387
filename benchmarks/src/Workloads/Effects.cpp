// `effects` and `effects-small`: a picture goes through a chain of Shadertoy shaders, each a small moving blur, and one
// more draws the result to the screen. The first has a few passes of the screen's size; the second has many tiny ones,
// so that the cost of a pass shows.

#include "Drivers/FacetContender.h"
#include "Drivers/GlContender.h"
#include "Drivers/GlObjects.h"
#include "Harness/Race.h"

#include <Facet/Effects/EffectChain.h>

#include <algorithm>
#include <random>
#include <utility>

namespace Bench {
namespace {

constexpr const char* ChainLink = R"(
uniform float u_Reach;
void mainImage(out vec4 color, in vec2 pixel) {
    vec2 reach = u_Reach * vec2(cos(iTime), sin(iTime));
    color = 0.5 * texture(iChannel0, pixel / iResolution.xy) +
            0.25 * texture(iChannel0, (pixel + reach) / iResolution.xy) +
            0.25 * texture(iChannel0, (pixel - reach) / iResolution.xy);
})";

struct ChainScene final : Scene {
    ChainScene(glm::ivec2 size, std::size_t passes)
        : Picture{.Size = size, .Pixels = std::vector<std::byte>(std::size_t{4} * size.x * size.y)}, Passes(passes) {
        std::mt19937 random(1);
        std::ranges::generate(Picture.Pixels, [&] { return static_cast<std::byte>(random()); });
    }

    void Update(int frame) override { Seconds = static_cast<float>(frame) / 60.0f; }
    float GetReach() const { return (1.0f + Seconds) / static_cast<float>(Passes); }

    Facet::Image Picture;
    std::size_t Passes;
    float Seconds = 0.0f;
};

class FacetChain {
public:
    FacetChain(Facet::Renderer& renderer, const ChainScene& scene)
        : m_Chain(renderer), m_Last(Facet::Effect::Create(renderer, {.Image = ChainLink})),
          m_Picture(renderer.CreateTexture({.Size = scene.Picture.Size}, scene.Picture.Pixels)),
          m_Result(renderer.CreateFramebuffer(
              {.Size = scene.Picture.Size, .Colors = {Facet::PixelFormat::RGBA16F}, .Depth = std::nullopt})) {
        for (std::size_t pass = 0; pass < scene.Passes; ++pass)
            m_Links.push_back(&m_Chain.Add(Facet::Effect::Create(renderer, {.Image = ChainLink})));
        m_Links.push_back(&m_Last);
    }

    void Draw(Facet::Renderer& renderer, const ChainScene& scene) {
        renderer.SetFrameInputs({.Seconds = scene.Seconds});
        renderer.BeginPass({.Clear = Facet::Color::Black}).End();
        for (Facet::Effect* const link : m_Links)
            link->Set("u_Reach", scene.GetReach());
        m_Chain.Apply(m_Picture, m_Result);
        m_Last.Apply(m_Result->GetColor());
    }

private:
    Facet::EffectChain m_Chain;
    Facet::Effect m_Last;
    std::vector<Facet::Effect*> m_Links;
    Facet::Ref<Facet::Texture> m_Picture;
    Facet::Ref<Facet::Framebuffer> m_Result;
};

class GlChain {
public:
    explicit GlChain(const ChainScene& scene) : m_Picture(MakeTexture(scene.Picture)) {
        const char* const vertex = R"(#version 330 core
            void main() { gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0, 0.0, 1.0); })";
        const std::string fragment =
            "#version 330 core\nuniform vec3 iResolution; uniform float iTime; uniform sampler2D iChannel0;" +
            std::string(ChainLink) + "out vec4 o; void main() { mainImage(o, gl_FragCoord.xy); o.a = 1.0; }";
        for (std::size_t pass = 0; pass <= scene.Passes; ++pass) {
            const GLuint program = MakeProgram(vertex, fragment.c_str());
            const glm::vec2 size = pass < scene.Passes ? scene.Picture.Size : ScreenSize;
            glProgramUniform3f(program, glGetUniformLocation(program, "iResolution"), size.x, size.y, 1.0f);
            m_Links.push_back(
                {program, glGetUniformLocation(program, "iTime"), glGetUniformLocation(program, "u_Reach")});
        }
        for (auto& [framebuffer, texture] : m_Between) {
            glCreateTextures(GL_TEXTURE_2D, 1, &texture);
            glTextureStorage2D(texture, 1, GL_RGBA16F, scene.Picture.Size.x, scene.Picture.Size.y);
            glTextureParameteri(texture, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
            glTextureParameteri(texture, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
            glTextureParameteri(texture, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
            glCreateFramebuffers(1, &framebuffer);
            glNamedFramebufferTexture(framebuffer, GL_COLOR_ATTACHMENT0, texture, 0);
        }
        glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &m_Screen);
        GLuint vertexArray = 0;
        glCreateVertexArrays(1, &vertexArray);
        glBindVertexArray(vertexArray);
    }

    void Draw(const ChainScene& scene) const {
        GLuint source = m_Picture;
        glViewport(0, 0, scene.Picture.Size.x, scene.Picture.Size.y);
        for (std::size_t pass = 0; pass < scene.Passes; ++pass) {
            const Between& target = m_Between[pass % 2];
            DrawLink(m_Links[pass], std::exchange(source, target.Texture), target.Framebuffer, scene);
        }
        glViewport(0, 0, ScreenSize.x, ScreenSize.y);
        DrawLink(m_Links.back(), source, static_cast<GLuint>(m_Screen), scene);
    }

private:
    struct Link {
        GLuint Program;
        GLint Time;
        GLint Reach;
    };
    struct Between {
        GLuint Framebuffer = 0;
        GLuint Texture = 0;
    };

    static void DrawLink(const Link& link, GLuint source, GLuint target, const ChainScene& scene) {
        glBindFramebuffer(GL_FRAMEBUFFER, target);
        glBindTextureUnit(0, source);
        glUseProgram(link.Program);
        glUniform1f(link.Time, scene.Seconds);
        glUniform1f(link.Reach, scene.GetReach());
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }

    std::vector<Link> m_Links;
    std::array<Between, 2> m_Between;
    GLuint m_Picture;
    GLint m_Screen = 0;
};

Result<Measurements> RunLargeChain(const std::string& name, const Settings& settings) {
    return Race(name, settings, ChainScene(ScreenSize, 4));
}

Result<Measurements> RunSmallChain(const std::string& name, const Settings& settings) {
    return Race(name, settings, ChainScene({64, 36}, 200));
}

const WorkloadRegistration LargeChain("effects", {RunLargeChain});
const WorkloadRegistration SmallChain("effects-small", {RunSmallChain});
const FacetRegistration<ChainScene, FacetChain> ChainWithFacet;
const GlRegistration<ChainScene, GlChain> ChainWithOpenGL("limit");

} // namespace
} // namespace Bench
