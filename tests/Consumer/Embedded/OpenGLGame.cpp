// A game that owns its window, its context and its loop, and draws with its own OpenGL before and after Facet.
#include "Scene.h"

#include <Facet/Platform/Backends.h>

#define GL_GLEXT_PROTOTYPES
#include <SDL.h>
#include <SDL_opengl.h>

#include <array>
#include <vector>

namespace {

constexpr glm::u8vec4 Red(255, 0, 0, 255), Green(0, 255, 0, 255), Blue(0, 0, 255, 255), White(255),
    Yellow(255, 255, 0, 255);

void GLAPIENTRY OnDebugMessage(GLenum, GLenum type, GLuint, GLenum, GLsizei, const GLchar* message, const void*) {
    if (type == GL_DEBUG_TYPE_ERROR)
        Facet::Log::Error(message);
}

/// State that would spoil Facet's picture, were Facet to assume the defaults.
void SetAwkwardState(GLuint texture, GLuint buffer) {
    for (const GLenum capability : {GL_BLEND, GL_CULL_FACE, GL_STENCIL_TEST, GL_SCISSOR_TEST, GL_RASTERIZER_DISCARD,
                                    GL_ALPHA_TEST, GL_COLOR_LOGIC_OP, GL_PRIMITIVE_RESTART})
        glEnable(capability);
    glBlendFuncSeparate(GL_ZERO, GL_ONE, GL_DST_ALPHA, GL_SRC_COLOR);
    glFrontFace(GL_CW);
    glStencilFuncSeparate(GL_BACK, GL_NEVER, 3, 0x0F);
    glAlphaFunc(GL_NEVER, 0.0f);
    glLogicOp(GL_INVERT);
    glScissor(1, 2, 3, 4);
    glViewport(5, 6, 7, 8);
    glDepthRange(0.75, 1.0);
    glDepthMask(GL_FALSE);
    glColorMask(GL_FALSE, GL_TRUE, GL_FALSE, GL_TRUE);
    glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    glClipControl(GL_UPPER_LEFT, GL_ZERO_TO_ONE);
    glPixelStorei(GL_UNPACK_SKIP_PIXELS, 1);
    glPixelStorei(GL_PACK_ROW_LENGTH, 5);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, buffer);
    glBindBufferRange(GL_UNIFORM_BUFFER, 0, buffer, 256, 16);
    glBindBuffer(GL_SHADER_STORAGE_BUFFER, buffer);
    glBindTextureUnit(0, texture);
    glActiveTexture(GL_TEXTURE3);
}

std::vector<double> ReadState() {
    std::vector<double> state;
    const auto append = [&](auto query) {
        std::array<double, 4> values{};
        query(values.data());
        state.insert(state.end(), values.begin(), values.end());
    };
    // clang-format off
    for (const GLenum name : {
             GL_BLEND, GL_CULL_FACE, GL_STENCIL_TEST, GL_SCISSOR_TEST, GL_RASTERIZER_DISCARD, GL_ALPHA_TEST,
             GL_COLOR_LOGIC_OP, GL_PRIMITIVE_RESTART, GL_DEPTH_TEST, GL_FRAMEBUFFER_SRGB, GL_PROGRAM_POINT_SIZE,
             GL_BLEND_SRC_RGB, GL_BLEND_DST_ALPHA, GL_FRONT_FACE, GL_STENCIL_BACK_FUNC, GL_STENCIL_BACK_VALUE_MASK,
             GL_STENCIL_WRITEMASK, GL_SCISSOR_BOX, GL_VIEWPORT, GL_DEPTH_RANGE, GL_DEPTH_WRITEMASK, GL_DEPTH_FUNC,
             GL_COLOR_WRITEMASK, GL_POLYGON_MODE, GL_CLIP_ORIGIN, GL_UNPACK_SKIP_PIXELS, GL_UNPACK_ALIGNMENT,
             GL_PACK_ROW_LENGTH, GL_PIXEL_UNPACK_BUFFER_BINDING, GL_UNIFORM_BUFFER_BINDING,
             GL_SHADER_STORAGE_BUFFER_BINDING, GL_ACTIVE_TEXTURE, GL_CURRENT_PROGRAM, GL_VERTEX_ARRAY_BINDING,
             GL_DRAW_FRAMEBUFFER_BINDING, GL_READ_FRAMEBUFFER_BINDING})
        append([&](double* values) { glGetDoublev(name, values); });
    // clang-format on
    for (const GLenum name :
         {GL_UNIFORM_BUFFER_BINDING, GL_UNIFORM_BUFFER_START, GL_TEXTURE_BINDING_2D, GL_SAMPLER_BINDING})
        append([&](double* values) { glGetDoublei_v(name, 0, values); });
    return state;
}

void DrawQuad(glm::u8vec4 color, glm::vec4 corners, float depth) {
    glColor4ubv(&color.r);
    glLoadIdentity();
    glTranslatef(0.0f, 0.0f, depth);
    glRectf(corners.x, corners.y, corners.z, corners.w);
}

bool Shows(int x, int y, glm::u8vec4 color) {
    glm::u8vec4 pixel;
    glReadPixels(x, y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &pixel);
    return glm::u8vec3(pixel) == glm::u8vec3(color);
}

Facet::Result<Facet::Ref<Facet::Renderer>> StartFacet() {
    return Facet::Renderer::TryCreate(Facet::OpenGLBackend(),
                                      {.Output = Facet::OpenGLHost{SDL_GL_GetProcAddress}, .Size = {Side, Side}});
}

void Play(SDL_Window* window) {
    GLuint ownTexture = 0;
    glGenTextures(1, &ownTexture);
    glBindTexture(GL_TEXTURE_2D, ownTexture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 2, 2, 0, GL_RGBA, GL_UNSIGNED_BYTE, std::vector(4, Green).data());
    GLuint buffer = 0;
    glCreateBuffers(1, &buffer);
    glNamedBufferData(buffer, 512, nullptr, GL_STATIC_DRAW);

    Facet::Ref<Facet::Renderer> renderer = *StartFacet();
    Scene scene(*renderer);
    const Facet::Ref<Facet::Texture> imported = *renderer->TryImportTexture(ownTexture, {.Size = {2, 2}});
    Require(!renderer->TryImportTexture(ownTexture, {.Size = {4, 4}}));
    const Facet::Ref<Facet::Framebuffer> offscreen = renderer->CreateFramebuffer({.Size = {4, 4}});

    for (int frame = 0; frame < 4; ++frame) {
        // The game's own drawing: blue, with a red strip on the left in front of what Facet will draw.
        glClearColor(0.0f, 0.0f, 1.0f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
        DrawQuad(Red, {-1.0f, -1.0f, -0.75f, 1.0f}, -0.5f);
        glDisable(GL_DEPTH_TEST);

        glPushAttrib(GL_ALL_ATTRIB_BITS);
        glPushClientAttrib(GL_CLIENT_ALL_ATTRIB_BITS);
        SetAwkwardState(ownTexture, buffer);
        const std::vector<double> before = ReadState();

        const Facet::Ref<Facet::Texture> white = renderer->CreateTexture({}, White);
        renderer->CreateUniformBuffer(glm::vec4(1.0f));
        renderer->BeginFrame();
        renderer->BeginPass({.Target = offscreen, .Clear = Facet::Color{1.0f, 1.0f, 0.0f}}).End();
        {
            Facet::Pass pass = renderer->BeginPass();
            scene.Draw(pass, imported, {-1.0f, -1.0f, 0.0f, 0.0f});
            scene.Draw(pass, white, {0.0f, 0.0f, 1.0f, 1.0f});
        }
        renderer->EndFrame();

        Require(renderer->GetScreen()->ReadColor().GetPixel(40, 40) == glm::vec4(1.0f));
        Require(ReadState() == before);
        glPopClientAttrib();
        glPopAttrib();
        glDisable(GL_RASTERIZER_DISCARD);
        glClipControl(GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE);

        // The game again, with a texture that Facet drew to, over the top right corner.
        glBindTexture(GL_TEXTURE_2D, static_cast<GLuint>(offscreen->GetColor()->Export()));
        glEnable(GL_TEXTURE_2D);
        DrawQuad(White, {0.75f, 0.75f, 1.0f, 1.0f}, 0.0f);
        glDisable(GL_TEXTURE_2D);

        Require(Shows(2, 10, Red));
        Require(Shows(20, 10, Green));
        Require(Shows(50, 10, Blue));
        Require(Shows(20, 50, Blue));
        Require(Shows(40, 40, White));
        Require(Shows(62, 62, Yellow));
        SDL_GL_SwapWindow(window);
    }

    renderer.reset();
    Require(glIsTexture(ownTexture));
}

} // namespace

int main(int argc, char** argv) {
    FailOnAnyWarning();
    Require(SDL_Init(SDL_INIT_VIDEO) == 0);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    SDL_Window* const window = SDL_CreateWindow("OpenGLGame", 0, 0, Side, Side, SDL_WINDOW_OPENGL);
    Require(StartFacet().GetError().Message.find("no OpenGL context is current") != std::string::npos);
    SDL_GLContext context = SDL_GL_CreateContext(window);
    if (argc > 1) { // The error to expect of this context.
        Require(StartFacet().GetError().Message.find(argv[1]) != std::string::npos);
        return 0;
    }

    glEnable(GL_DEBUG_OUTPUT);
    glDebugMessageCallback(OnDebugMessage, nullptr);
    Play(window);
    void* callback = nullptr;
    glGetPointerv(GL_DEBUG_CALLBACK_FUNCTION, &callback);
    Require(callback == reinterpret_cast<void*>(OnDebugMessage));
    Require(glGetError() == GL_NO_ERROR);

    SDL_GL_DeleteContext(context);
    SDL_Quit();
}
