#pragma once

#include "Renderer3D/EnvironmentFilter.h"

#include <Facet/Core/Log.h>
#include <Facet/Renderer3D/Renderer3D.h>

#include <set>

namespace Facet {

/// What the scenes of one Renderer3D share.
class SceneResources {
public:
    explicit SceneResources(Renderer& renderer)
        : Device(renderer), Shaders(renderer), Environments(renderer, Shaders) {}

    /// A mistake in a frame repeats sixty times a second.
    void LogOnce(std::string_view message) {
        if (!m_Logged.contains(message))
            Log::Error(*m_Logged.emplace(message).first);
    }

    Renderer& Device;
    ShaderLibrary Shaders;
    EnvironmentFilter Environments;
    SceneStatistics Statistics;
    std::uint64_t SceneCount = 0;

    // After a warm-up, scenes keep to the shaders that it built.
    bool IsWarm = false;
    bool StaysLinear = false;

private:
    std::set<std::string, std::less<>> m_Logged;
};

} // namespace Facet
