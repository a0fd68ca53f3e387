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

/// How a particle is combined with what is behind it. Each kind fades out with its alpha.
enum class ParticleBlend : std::uint8_t { Alpha, Additive, Multiply };

/// How a particle's picture is turned.
enum class ParticleFacing : std::uint8_t {
    Billboard, ///< Towards the camera.
    Streak,    ///< Likewise, with its top leading and drawn out along its motion: sparks, rain.
    Plane,     ///< In the XY plane of each particle's own transform: they turn with a 2D camera's world.
};

/// How a system is drawn, whatever moves it.
struct ParticleLook {
    glm::vec2 Size{0.1f};         ///< In world units, of a particle whose own scale is 1.
    Ref<Texture> Picture{};       ///< By default a round dot with a soft edge.
    bool IsPremultiplied = false; ///< Whether the picture is.
    ParticleBlend Blend = ParticleBlend::Alpha;
    ParticleFacing Facing = ParticleFacing::Billboard;
    float StreakSeconds = 0.03f; ///< A streak is longer than its size by the way that it goes in this time.
    DepthState Depth = DepthState::ReadOnly;
};

/// Particles that are born together, at a set time.
struct ParticleBurst {
    std::uint32_t Count = 0;
    float Time = 0.0f;     ///< Seconds from the system's start.
    float Interval = 0.0f; ///< Seconds until it comes again; zero for never.
};

/// When and where a system gives birth, and for how long. A plain value, for any thread.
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
