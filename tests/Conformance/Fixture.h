#pragma once

#include "Conformance/BackendsUnderTest.h"
#include "Conformance/Pictures.h"
#include "Support/CapturedLog.h"
#include "Support/TemporaryFolder.h"

#include <Facet/Renderer/Renderer.h>

#include <gtest/gtest.h>

#include <functional>
#include <string>

namespace Facet {

void PrintTo(const Backend& backend, std::ostream* stream);

} // namespace Facet

namespace Facet::Testing {

/// The screen's width and height, unless a test resizes it.
inline constexpr int Side = 8;

/// Places the fixture's quad at `u_Rect` (x, y, width, height), in eighths of the viewport, and at `u_Depth`.
inline constexpr const char* RectVertex = R"(
    in vec2 a_Position;
    uniform vec4 u_Rect = vec4(0, 0, 8, 8);
    uniform float u_Depth;
    out vec2 v_UV;
    void main() {
        v_UV = a_Position;
        gl_Position = vec4((u_Rect.xy + a_Position * u_Rect.zw) / 4.0 - 1.0, u_Depth, 1.0);
    })";

/// Takes positions in eighths of the viewport, which are the screen's pixels.
inline constexpr const char* PixelVertex = R"(
    in vec2 a_Position;
    void main() { gl_Position = vec4(a_Position / 4.0 - 1.0, 0.0, 1.0); })";

inline constexpr const char* WhiteFragment = "out vec4 o_Color; void main() { o_Color = vec4(1); }";
inline constexpr const char* VaryingFragment = "in vec4 v_Color; out vec4 o_Color; void main() { o_Color = v_Color; }";

/// No mirror or turn leaves it unchanged.
inline const Sketch LetterF = {"BWWWWWG.", ".W......", ".W......", ".WWWW...",
                               ".W......", ".W......", ".W......", ".R......"};

/// Per-draw values for RectVertex.
struct Placed {
    glm::vec4 u_Rect;
    FACET_PER_DRAW(Placed, u_Rect)
};

/// Per-draw values for Solid().
struct Patch {
    glm::vec4 u_Rect;
    glm::vec4 u_Color;
    float u_Depth = 0.0f;
    FACET_PER_DRAW(Patch, u_Rect, u_Color, u_Depth)
};

/// A headless renderer with validation. A warning or an error that the test does not take from the log fails it.
class ConformanceTest : public testing::TestWithParam<Backend> {
protected:
    void SetUp() override;
    void TearDown() override;

    RendererOptions GetOptions() const;
    /// Replaces the renderer, and what the fixture made with it.
    void Restart(const RendererOptions& options);
    void Stop();

    /// From stages of GLSL 4.50 without their `#version`.
    Material MakeMaterial(const std::string& vertex, const std::string& fragment, const std::string& geometry = {});
    Material MakeCompute(const std::string& compute);
    /// For the quad, from a fragment stage in which `v_UV` and `o_Color` are declared already.
    Material Paint(const std::string& fragment);
    /// For the quad: one colour, `u_Color`.
    Material Solid(glm::vec4 color = Color::White, const RenderState& state = {});
    /// For the quad: the texture, `u_Texture`.
    Material Textured(const Ref<Texture>& texture, const RenderState& state = {});

    /// Positions for PixelVertex.
    Ref<VertexBuffer> MakePositions(const std::vector<glm::vec2>& positions, const BufferOptions& options = {});
    /// Sampled without filtering.
    Ref<Texture> MakeTexture(const Sketch& sketch);
    Ref<Framebuffer> MakeTarget(PixelFormat format = PixelFormat::RGBA8, int samples = 1);

    /// Runs a frame, and reads the screen.
    Image RunFrame(const std::function<void()>& frame);
    /// Runs a frame of one pass, and reads its target.
    Image Render(const std::function<void(Pass&)>& draw, const PassDesc& desc = {});
    Image Render(const Material& material, const Mesh& mesh, const PassDesc& desc = {});
    Image Render(const Material& material, const PassDesc& desc = {}) { return Render(material, m_Quad, desc); }

    /// Takes the log, which must hold one message, with all the words in it.
    testing::AssertionResult LoggedOnce(const std::vector<std::string>& words);

    CapturedLog m_Log;
    TemporaryFolder m_Folder; ///< The asset root; the cache is inside it.
    Ref<Renderer> m_Renderer;
    Mesh m_Quad; ///< A counter-clockwise strip whose `a_Position` runs from 0 to 1.

private:
    Ref<Shader> m_SolidShader;
    Ref<Shader> m_TexturedShader;
};

testing::AssertionResult Mentions(const std::string& message, const std::vector<std::string>& words);

} // namespace Facet::Testing

/// Declares a suite whose tests run once for each backend, as `Suite.Test/Backend`.
#define FACET_CONFORMANCE_SUITE(Suite)                                                                                 \
    INSTANTIATE_TEST_SUITE_P(, Suite, testing::ValuesIn(GetBackendsUnderTest()), testing::PrintToStringParamName())
