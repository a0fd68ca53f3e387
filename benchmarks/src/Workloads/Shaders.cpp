// `shaders`: legacy fragment shaders over the whole screen, translated by Facet and run as they are by the driver's
// compatibility profile. Each has a mode of its own, and `frame` repeats the one with the median ratio of the two.

#include "Drivers/FacetContender.h"
#include "Drivers/GlContender.h"
#include "Drivers/GlObjects.h"
#include "Harness/Race.h"

#include <algorithm>

namespace Bench {
namespace {

struct Sample {
    const char* Name;
    const char* Fragment;
};

constexpr Sample Samples[] = {
    {
        "plasma",
#include "Embedded/Plasma.glsl.inc"
    },
    {
        "blur",
#include "Embedded/Blur.glsl.inc"
    },
    {
        "edges",
#include "Embedded/Edges.glsl.inc"
    },
    {
        "light",
#include "Embedded/Lighting.glsl.inc"
    },
    {
        "rings",
#include "Embedded/Rings.glsl.inc"
    },
    {
        "clouds",
#include "Embedded/Clouds.glsl.inc"
    },
    {
        "march",
#include "Embedded/March.glsl.inc"
    },
};

constexpr const char* QuadVertexShader = R"(
void main() {
    gl_TexCoord[0] = 0.5 + 0.5 * gl_Vertex;
    gl_FrontColor = gl_Color * gl_TexCoord[0];
    gl_Position = ftransform();
})";

constexpr std::array<glm::vec2, 4> Corners{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};

struct ShaderScene final : Scene {
    explicit ShaderScene(const char* fragment) : Fragment(fragment), Picture{.Size = {256, 256}} {
        for (int y = 0; y < Picture.Size.y; ++y)
            for (int x = 0; x < Picture.Size.x; ++x)
                for (const int channel : {x, y, (x ^ y) & 0x60, 255})
                    Picture.Pixels.push_back(static_cast<std::byte>(channel));
    }

    void Update(int frame) override { Seconds = static_cast<float>(frame) / 60.0f; }

    const char* Fragment;
    Facet::Image Picture;
    float Seconds = 0.0f;
};

class Translated {
public:
    Translated(Facet::Renderer& renderer, const ShaderScene& scene)
        : m_Material(renderer.CreateShader({.Vertex = QuadVertexShader, .Fragment = scene.Fragment})),
          m_Quad(renderer.CreateVertexBuffer(Corners, {{"a_Position", Facet::DataType::Float2}}),
                 Facet::Primitive::TriangleStrip) {
        if (!m_Material.GetShader()->GetLayout().Textures.empty())
            m_Material.Set("picture", renderer.CreateTextureFromImage(scene.Picture, {.Mips = Facet::Mipmaps::None}),
                           Facet::Sampler::Of(Facet::Filter::Linear, Facet::Wrap::Clamp));
    }

    void Draw(Facet::Renderer& renderer, const ShaderScene& scene) {
        renderer.SetFrameInputs({.Seconds = scene.Seconds});
        renderer.BeginPass({.Clear = Facet::Color::Black}).Draw(m_Material, m_Quad);
    }

private:
    Facet::Material m_Material;
    Facet::Mesh m_Quad;
};

class Native {
public:
    explicit Native(const ShaderScene& scene) {
        // OpenGL ES cannot be linked with desktop GLSL, and such a fragment stage reads no varyings here.
        const bool isEs = std::string_view(scene.Fragment).starts_with("#version 100");
        const GLuint program = MakeProgram(
            isEs ? "#version 100\nattribute vec4 position; void main() { gl_Position = position; }" : QuadVertexShader,
            scene.Fragment);
        glUseProgram(program);
        glUniform2f(glGetUniformLocation(program, "u_resolution"), ScreenSize.x, ScreenSize.y);
        m_Time = glGetUniformLocation(program, "u_time");

        glBindTextureUnit(0, MakeTexture(scene.Picture));
        glTexImage2D(GL_TEXTURE_RECTANGLE, 0, GL_RGBA8, scene.Picture.Size.x, scene.Picture.Size.y, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, scene.Picture.Pixels.data());

        GLuint buffer = 0;
        glCreateBuffers(1, &buffer);
        glNamedBufferStorage(buffer, sizeof Corners, Corners.data(), 0);
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, nullptr);
        glEnableVertexAttribArray(0);
        UseSolidState();
    }

    void Draw(const ShaderScene& scene) const {
        glUniform1f(m_Time, scene.Seconds);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, Corners.size());
    }

private:
    GLint m_Time = -1;
};

double FindTime(const Measurements& measurements, std::string_view contender) {
    const auto found = std::ranges::find(measurements, contender, &Measurement::Contender);
    return found == measurements.end() ? 1.0 : found->Milliseconds;
}

Result<Measurements> RunShaders(const std::string& name, const Settings& settings) {
    Settings framesOnly = settings;
    framesOnly.Submit = false;
    Measurements all;
    std::vector<Measurements> races;
    for (const Sample& sample : Samples) {
        Result<Measurements> race = Race(name + "-" + sample.Name, framesOnly, ShaderScene(sample.Fragment));
        if (!race)
            return race;
        for (Measurement& row : races.emplace_back(*std::move(race))) {
            row.Workload = name;
            all.emplace_back(row).Mode = sample.Name;
        }
    }
    std::ranges::sort(
        races, {}, [](const Measurements& race) { return FindTime(race, "facet-opengl") / FindTime(race, "native"); });
    std::ranges::copy(races[races.size() / 2], std::back_inserter(all));
    return all;
}

const WorkloadRegistration Shaders("shaders", {.Run = RunShaders, .HasSubmitMode = false});
const FacetRegistration<ShaderScene, Translated> ShadersWithFacet;
const GlRegistration<ShaderScene, Native, GlProfile::Compatibility> WithDriver("native");

} // namespace
} // namespace Bench
