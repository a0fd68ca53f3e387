#include "FilamentEngine.h"

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>

namespace Bench {
namespace {

// With this extension Filament grades colour inside its main pass, which llvmpipe draws in stripes. Mesa reads the
// variable once, before the first context; no other contender uses the extension.
[[maybe_unused]] const int HidesFramebufferFetch =
    setenv("MESA_EXTENSION_OVERRIDE", "-GL_EXT_shader_framebuffer_fetch", 0);

} // namespace

using filament::Texture;

Facet::Result<Facet::Scope<FilamentEngine>> FilamentEngine::TryCreate() {
    if (!std::getenv("DISPLAY"))
        return Facet::Error{"it needs an X display"};
    auto engine = std::make_unique<FilamentEngine>();
    if (!engine->m_Engine)
        return Facet::Error{"its engine did not start"};
    return engine;
}

// Filament logs to standard output, which belongs to the results, so that is closed while it lives.
FilamentEngine::FilamentEngine() : m_Output(dup(STDOUT_FILENO)) {
    const int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDOUT_FILENO);
    close(nowhere);
    m_Engine = filament::Engine::create(filament::Engine::Backend::OPENGL);
}

FilamentEngine::~FilamentEngine() {
    m_Prefilter.reset();
    if (m_Engine)
        filament::Engine::destroy(&m_Engine);
    std::fflush(stdout);
    dup2(m_Output, STDOUT_FILENO);
    close(m_Output);
}

Texture* FilamentEngine::MakeTexture(const Facet::Image& image, Texture::InternalFormat format) {
    Texture* const texture =
        Texture::Builder().width(image.Size.x).height(image.Size.y).levels(0xff).format(format).build(*m_Engine);
    const auto type = image.Format == Facet::PixelFormat::RGBA32F ? Texture::Type::FLOAT : Texture::Type::UBYTE;
    texture->setImage(*m_Engine, 0, {image.Pixels.data(), image.Pixels.size(), Texture::Format::RGBA, type});
    texture->generateMipmaps(*m_Engine);
    m_Engine->flushAndWait();
    return texture;
}

FilamentEngine::Environment FilamentEngine::MakeEnvironment(const Facet::Image& sky,
                                                            IBLPrefilterContext::SpecularFilter::Config quality) {
    if (!m_Prefilter)
        m_Prefilter.emplace(*m_Engine, quality);
    Texture* const flat = MakeTexture(sky, Texture::InternalFormat::RGBA16F);
    Texture* const cube = m_Prefilter->ToCube(flat);
    Texture* const reflections = m_Prefilter->Specular(cube);
    m_Engine->destroy(flat);
    m_Engine->flushAndWait();
    return {cube, reflections};
}

} // namespace Bench
