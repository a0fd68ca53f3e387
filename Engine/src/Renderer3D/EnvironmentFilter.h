#pragma once

#include "Renderer3D/ShaderLibrary.h"

#include <Facet/Renderer3D/Environment.h>

namespace Facet {

/// Integrates, on the GPU, what image-based lighting looks up later.
class EnvironmentFilter {
public:
    EnvironmentFilter(Renderer& renderer, ShaderLibrary& shaders) : m_Renderer(renderer), m_Shaders(shaders) {}

    Result<Environment> Filter(const Image& panorama, const std::string& name);
    Environment MakeUniform(glm::vec3 radiance);

    // These are made when they are first asked for.
    const Environment& GetDaylight();
    const Ref<Texture>& GetAlbedoTable();

private:
    Result<Environment> Filter(const Ref<Texture>& panorama);
    Result<Ref<Texture>> Resample(const Ref<Texture>& source, const TextureDesc& desc, bool weighsByArea);
    Ref<Framebuffer> MakeTarget(const Ref<Texture>& texture);

    Renderer& m_Renderer;
    ShaderLibrary& m_Shaders;
    Environment m_Daylight;
    Ref<Texture> m_AlbedoTable;
};

} // namespace Facet
