#include "Native/Compatibility.h"

#define GL_GLEXT_PROTOTYPES
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/gl.h>
#include <glm/gtc/type_ptr.hpp>

#include <future>

/// Finds a function through EGL, so that the tests link no OpenGL library.
#define GL(name) reinterpret_cast<decltype(&gl##name)>(eglGetProcAddress("gl" #name))

namespace Facet::Testing {
namespace {

void SetMaterial(GLenum face, const ClassicMaterial& material) {
    GL(Materialfv)(face, GL_EMISSION, &material.Emission.R);
    GL(Materialfv)(face, GL_AMBIENT, &material.Ambient.R);
    GL(Materialfv)(face, GL_DIFFUSE, &material.Diffuse.R);
    GL(Materialfv)(face, GL_SPECULAR, &material.Specular.R);
    GL(Materialf)(face, GL_SHININESS, material.Shininess);
}

void SetLight(GLenum name, const ClassicLight& light) {
    GL(Lightfv)(name, GL_AMBIENT, &light.Ambient.R);
    GL(Lightfv)(name, GL_DIFFUSE, &light.Diffuse.R);
    GL(Lightfv)(name, GL_SPECULAR, &light.Specular.R);
    if (light.Position)
        GL(Lightfv)(name, GL_POSITION, glm::value_ptr(*light.Position));
    if (light.SpotDirection)
        GL(Lightfv)(name, GL_SPOT_DIRECTION, glm::value_ptr(*light.SpotDirection));
    GL(Lightf)(name, GL_SPOT_EXPONENT, light.SpotExponent);
    GL(Lightf)(name, GL_SPOT_CUTOFF, light.SpotCutoffDegrees);
    GL(Lightf)(name, GL_CONSTANT_ATTENUATION, light.Attenuation.x);
    GL(Lightf)(name, GL_LINEAR_ATTENUATION, light.Attenuation.y);
    GL(Lightf)(name, GL_QUADRATIC_ATTENUATION, light.Attenuation.z);
}

void SetState(const LegacyScene& scene) {
    GL(MatrixMode)(GL_PROJECTION);
    GL(LoadMatrixf)(glm::value_ptr(scene.Projection));
    GL(MatrixMode)(GL_MODELVIEW);
    GL(LoadMatrixf)(glm::value_ptr(scene.View));
    const ClassicLighting& lighting = scene.Lighting;
    for (GLenum i = 0; i < lighting.Lights.size(); ++i)
        if (lighting.Lights[i])
            SetLight(GL_LIGHT0 + i, *lighting.Lights[i]);
    GL(MultMatrixf)(glm::value_ptr(scene.Model));

    GL(LightModelfv)(GL_LIGHT_MODEL_AMBIENT, &lighting.Ambient.R);
    SetMaterial(GL_FRONT, lighting.Front);
    SetMaterial(GL_BACK, lighting.Back.value_or(lighting.Front));
    GL(Fogfv)(GL_FOG_COLOR, &lighting.Fog.Color.R);
    GL(Fogf)(GL_FOG_DENSITY, lighting.Fog.Density);
    GL(Fogf)(GL_FOG_START, lighting.Fog.Start);
    GL(Fogf)(GL_FOG_END, lighting.Fog.End);
}

void SetTextures(GLuint program, const Image& picture) {
    const auto [width, height] = std::pair(picture.Size.x, picture.Size.y);
    GLint unit = 0;
    for (const auto& [target, sampler] :
         {std::pair(GL_TEXTURE_2D, "map"), std::pair(GL_TEXTURE_RECTANGLE, "rect"), std::pair(GL_TEXTURE_1D, "ramp")}) {
        GL(ActiveTexture)(GL_TEXTURE0 + unit);
        GL(Uniform1i)(GL(GetUniformLocation)(program, sampler), unit++);
        if (target == GL_TEXTURE_1D)
            GL(TexImage1D)
        (target, 0, GL_RGBA8, width, 0, GL_RGBA, GL_UNSIGNED_BYTE, &picture.Pixels[height / 2 * width * 4]);
        else GL(TexImage2D)(target, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, picture.Pixels.data());
        GL(TexParameteri)(target, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        GL(TexParameteri)(target, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        GL(TexParameteri)(target, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }
    GL(ActiveTexture)(GL_TEXTURE0);
}

Result<GLuint> Link(const LegacyProgram& sources) {
    const GLuint program = GL(CreateProgram)();
    std::string log(4096, '\0');
    for (const auto& [stage, source] :
         {std::pair(GL_VERTEX_SHADER, sources.Vertex.c_str()), std::pair(GL_GEOMETRY_SHADER, sources.Geometry.c_str()),
          std::pair(GL_FRAGMENT_SHADER, sources.Fragment.c_str())}) {
        if (*source == '\0')
            continue;
        const GLuint shader = GL(CreateShader)(stage);
        GL(ShaderSource)(shader, 1, &source, nullptr);
        GL(CompileShader)(shader);
        GLint compiled = GL_FALSE;
        GL(GetShaderiv)(shader, GL_COMPILE_STATUS, &compiled);
        GL(GetShaderInfoLog)(shader, static_cast<GLsizei>(log.size()), nullptr, log.data());
        if (!compiled)
            return Error{log.data()};
        GL(AttachShader)(program, shader);
    }
    GL(LinkProgram)(program);
    GLint linked = GL_FALSE;
    GL(GetProgramiv)(program, GL_LINK_STATUS, &linked);
    GL(GetProgramInfoLog)(program, static_cast<GLsizei>(log.size()), nullptr, log.data());
    if (!linked)
        return Error{log.data()};
    return program;
}

void BindTarget(int side) {
    GLuint framebuffer = 0;
    GLuint storage = 0;
    GL(CreateFramebuffers)(1, &framebuffer);
    GL(CreateRenderbuffers)(1, &storage);
    GL(NamedRenderbufferStorage)(storage, GL_RGBA8, side, side);
    GL(NamedFramebufferRenderbuffer)(framebuffer, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, storage);
    GL(BindFramebuffer)(GL_FRAMEBUFFER, framebuffer);
    GL(Viewport)(0, 0, side, side);
    GL(ClearColor)(0, 0, 0, 1);
    GL(Clear)(GL_COLOR_BUFFER_BIT);
}

Result<Image> Draw(const LegacyProgram& sources, const LegacyScene& scene) {
    const Result<GLuint> program = Link(sources);
    if (!program)
        return program.GetError();
    GL(UseProgram)(*program);
    BindTarget(scene.Side);
    SetState(scene);
    SetTextures(*program, scene.Picture);
    // What a host would turn on for such a program.
    if (sources.Vertex.find("gl_BackColor") != std::string::npos)
        GL(Enable)(GL_VERTEX_PROGRAM_TWO_SIDE);
    if (sources.Vertex.find("gl_TexCoord") != std::string::npos)
        GL(Enable)(GL_TEXTURE_2D);

    GL(Begin)(GL_TRIANGLES);
    for (const LegacyVertex& vertex : scene.Triangles) {
        GL(Normal3fv)(glm::value_ptr(vertex.Normal));
        GL(MultiTexCoord2fv)(GL_TEXTURE0, glm::value_ptr(vertex.TexCoord));
        GL(MultiTexCoord2fv)(GL_TEXTURE1, glm::value_ptr(vertex.TexCoord1));
        GL(Color4fv)(glm::value_ptr(vertex.Color));
        GL(Vertex3fv)(glm::value_ptr(vertex.Position));
    }
    GL(End)();

    Image image{.Size = glm::ivec2(scene.Side), .Pixels = std::vector<std::byte>(scene.Side * scene.Side * 4)};
    GL(ReadPixels)(0, 0, scene.Side, scene.Side, GL_RGBA, GL_UNSIGNED_BYTE, image.Pixels.data());
    if (GL(GetError)() != GL_NO_ERROR)
        return Error{"OpenGL reports an error"};
    return image;
}

// The display is not terminated, because every context of the process shares it.
Result<Image> DrawInNewContext(const LegacyProgram& program, const LegacyScene& scene) {
    constexpr EGLint Attributes[] = {EGL_CONTEXT_MAJOR_VERSION,
                                     4,
                                     EGL_CONTEXT_MINOR_VERSION,
                                     5,
                                     EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                     EGL_CONTEXT_OPENGL_COMPATIBILITY_PROFILE_BIT,
                                     EGL_NONE};
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
    if (!eglInitialize(display, nullptr, nullptr) || !eglBindAPI(EGL_OPENGL_API))
        return Error{"there is no OpenGL without a surface"};
    EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, Attributes);
    if (context == EGL_NO_CONTEXT || !eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context))
        return Error{"there is no compatibility profile of OpenGL 4.5"};
    Result<Image> image = Draw(program, scene);
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display, context);
    eglReleaseThread();
    return image;
}

} // namespace

Result<Image> DrawNatively(const LegacyProgram& program, const LegacyScene& scene) {
    return std::async(std::launch::async, [&] { return DrawInNewContext(program, scene); }).get();
}

} // namespace Facet::Testing
