#include "Effects/Particles/Emitter.h"

#include "Core/Format.h"
#include "Effects/Particles/Schedule.h"

#include <Facet/Renderer/Material.h>

#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace Facet {
namespace {

constexpr std::size_t MaxKeys = ParticleEmitter::MaxKeys;

template <class T>
Result<> CheckKeys(const char* name, const std::vector<ParticleKey<T>>& keys) {
    if (keys.size() > MaxKeys)
        return MakeError("{} has {} keys; the limit is {}", name, keys.size(), MaxKeys);
    float before = 0.0f;
    for (const ParticleKey<T>& key : keys) {
        if (!IsWithin(key.Life, before, 1.0f))
            return MakeError("{} has a key at {}, but they must rise from 0 to 1", name, key.Life);
        before = key.Life;
    }
    return {};
}

/// A curve as a sum of ramps, which a shader adds up without searching or branching.
template <class Value>
struct Ramps {
    template <class T>
    explicit Ramps(const std::vector<ParticleKey<T>>& keys) {
        constexpr float Sudden = 1e-7f;
        Spans[0] = {-1.0f, 1.0f}; // Over before the life begins.
        Changes[0] = keys.empty() ? Value(1.0f) : Value(keys[0].Value);
        for (std::size_t i = 1; i < keys.size(); ++i) {
            Spans[i] = {keys[i - 1].Life, 1.0f / std::max(keys[i].Life - keys[i - 1].Life, Sudden)};
            Changes[i] = Value(keys[i].Value) - Value(keys[i - 1].Value);
        }
    }

    std::array<glm::vec2, MaxKeys> Spans{};
    std::array<Value, MaxKeys> Changes{};
};

glm::vec3 Confine(glm::vec3 vector, const ParticleEmitter& emitter) {
    return {vector.x, vector.y, emitter.Flat ? 0.0f : vector.z};
}

/// Axes whose Y is the direction, and whose X stays in the XY plane if the direction does.
glm::mat3 MakeAim(glm::vec3 direction) {
    const glm::vec3 up = glm::normalize(direction);
    const glm::vec3 side =
        glm::normalize(glm::cross(up, std::abs(up.z) < 0.9f ? glm::vec3(0, 0, 1) : glm::vec3(1, 0, 0)));
    return {side, up, glm::cross(side, up)};
}

glm::vec2 ToVector(ParticleRange range) {
    return {range.Lowest, range.Highest};
}

} // namespace

Result<> CheckEmitter(const ParticleEmitter& emitter) {
    const auto sum = [](auto vector) { return glm::dot(vector, decltype(vector)(1.0f)); };
    for (const auto& [name, value] : {std::pair("Extents", sum(emitter.Extents)),
                                      {"Direction", sum(emitter.Direction)},
                                      {"Speed", sum(ToVector(emitter.Speed))},
                                      {"Gravity", sum(emitter.Gravity)},
                                      {"Noise", emitter.Noise},
                                      {"AngleDegrees", sum(ToVector(emitter.AngleDegrees))},
                                      {"SpinDegrees", sum(ToVector(emitter.SpinDegrees))}})
        if (!std::isfinite(value))
            return MakeError("the emitter's {} is not finite", name);

    struct Bounded {
        const char* Name;
        float Value, Lowest, Highest;
    };
    for (const Bounded& field : {Bounded{"SpreadDegrees", emitter.SpreadDegrees, 0.0f, 180.0f},
                                 {"Drag", emitter.Drag, 0.0f, 1e6f},
                                 {"NoiseWavelength", emitter.NoiseWavelength, 1e-6f, 1e9f},
                                 {"LifetimeRandomness", emitter.LifetimeRandomness, 0.0f, 1.0f},
                                 {"SizeRandomness", emitter.SizeRandomness, 0.0f, 1.0f}})
        if (!IsWithin(field.Value, field.Lowest, field.Highest))
            return MakeError("the emitter's {} is {}, but must be from {} to {}", field.Name, field.Value, field.Lowest,
                             field.Highest);

    if (glm::length(Confine(emitter.Direction, emitter)) == 0.0f)
        return MakeError("the emitter's Direction has no length; for every way, give it a spread of 180");
    const Result<> sizes = CheckKeys("SizeOverLife", emitter.SizeOverLife);
    return sizes ? CheckKeys("ColorOverLife", emitter.ColorOverLife) : sizes;
}

void ApplyEmitter(const ParticleEmitter& emitter, Material& behaviour) {
    behaviour.Set("shape", static_cast<int>(emitter.Shape));
    behaviour.Set("extents", Confine(emitter.Extents, emitter));
    behaviour.Set("is_flat", emitter.Flat);
    behaviour.Set("aim", MakeAim(Confine(emitter.Direction, emitter)));
    behaviour.Set("spread", glm::radians(emitter.SpreadDegrees));
    behaviour.Set("speed", ToVector(emitter.Speed));
    behaviour.Set("angle", glm::radians(ToVector(emitter.AngleDegrees)));
    behaviour.Set("spin", glm::radians(ToVector(emitter.SpinDegrees)));
    behaviour.Set("gravity", emitter.Gravity);
    behaviour.Set("drag", emitter.Drag);
    behaviour.Set("noise_strength", emitter.Noise);
    behaviour.Set("noise_frequency", glm::two_pi<float>() / emitter.NoiseWavelength);
    behaviour.Set("lifetime_randomness", emitter.LifetimeRandomness);
    behaviour.Set("size_randomness", emitter.SizeRandomness);

    const Ramps<glm::vec4> colors(emitter.ColorOverLife);
    behaviour.Set("color_ramps", colors.Spans);
    behaviour.Set("color_changes", colors.Changes);
    const Ramps<float> sizes(emitter.SizeOverLife);
    std::array<glm::vec3, MaxKeys> sizeRamps{};
    std::ranges::transform(sizes.Spans, sizes.Changes, sizeRamps.begin(),
                           [](glm::vec2 span, float change) { return glm::vec3(span, change); });
    behaviour.Set("size_ramps", sizeRamps);
}

} // namespace Facet
