#pragma once

#include <Facet/Assets/Image.h>
#include <Facet/Core/Ref.h>

#include <filament-iblprefilter/IBLPrefilterContext.h>
#include <filament/Engine.h>
#include <filament/Texture.h>

#include <optional>

namespace Bench {

/// Filament on OpenGL. What is made with it needs no destroying: it goes with the engine.
class FilamentEngine {
public:
    static Facet::Result<Facet::Scope<FilamentEngine>> TryCreate();

    FilamentEngine();
    FilamentEngine(const FilamentEngine&) = delete;
    FilamentEngine& operator=(const FilamentEngine&) = delete;
    ~FilamentEngine();

    filament::Engine& operator*() const { return *m_Engine; }
    filament::Engine* operator->() const { return m_Engine; }

    /// With mipmaps. Waits until the pixels have been read.
    filament::Texture* MakeTexture(const Facet::Image& image, filament::Texture::InternalFormat format);

    struct Environment {
        filament::Texture* Sky;
        filament::Texture* Reflections;
    };
    /// With Filament's own prefilter on the GPU. Its number of samples is that of the first call.
    Environment MakeEnvironment(const Facet::Image& sky, IBLPrefilterContext::SpecularFilter::Config quality = {});

private:
    struct Prefilter {
        Prefilter(filament::Engine& engine, IBLPrefilterContext::SpecularFilter::Config quality)
            : Context(engine), ToCube(Context), Specular(Context, quality) {}

        IBLPrefilterContext Context;
        IBLPrefilterContext::EquirectangularToCubemap ToCube;
        IBLPrefilterContext::SpecularFilter Specular;
    };

    int m_Output;
    filament::Engine* m_Engine = nullptr;
    std::optional<Prefilter> m_Prefilter;
};

} // namespace Bench
