#pragma once

#include <Facet/Core/Ref.h>
#include <Facet/Renderer/RenderState.h>

#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>

#include <optional>
#include <string>
#include <vector>

namespace Facet {

class Texture;

enum class ParticleBlend : std::uint8_t { Alpha, Additive, Multiply };

enum class ParticleFacing : std::uint8_t {
    Billboard, ///< Towards the camera.
    Plane,     ///< In the XY plane of each particle's own transform: they turn with a 2D camera's world.
};

struct ParticleLook {
    glm::vec2 Size{0.1f};         ///< In world units, of a particle whose own scale is 1.
    Ref<Texture> Picture{};       ///< By default a round dot with a soft edge.
    bool IsPremultiplied = false; ///< Whether the picture is.
    ParticleBlend Blend = ParticleBlend::Alpha;
    ParticleFacing Facing = ParticleFacing::Billboard;
    DepthState Depth = DepthState::ReadOnly;
};

struct ParticleBurst {
    std::uint32_t Count = 0;
    float Time = 0.0f;     ///< Seconds from the system's start.
    float Interval = 0.0f; ///< Seconds until it comes again; zero for never.
};

struct ParticleDesc {
    /// How many can live at once: when all do, a new particle replaces the oldest. By default as many as the rate and
    /// the bursts need, or 1,000 without either.
    std::optional<std::uint32_t> Count{};
    float Lifetime = 2.0f; ///< Seconds. A behaviour may end a life sooner.
    /// Births a second. By default the count over the lifetime, or none if there are bursts.
    std::optional<float> Rate{};
    std::vector<ParticleBurst> Bursts{};

    float WarmUp = 0.0f; ///< Seconds that have passed already when it starts.
    std::uint32_t Seed = 0;
    /// If not zero, time passes only in steps of this length, so a run repeats exactly at any frame rate.
    float FixedStep = 0.0f;

    glm::mat4 Transform{1.0f};   ///< The emitter's.
    bool FollowsEmitter = false; ///< Living particles move with the transform, and do not stay behind in the world.
    ParticleLook Look{};
    std::string Name = "particles"; ///< For messages.
};

} // namespace Facet
