#pragma once

#include <Facet/Core/Color.h>

#include <glm/vec3.hpp>

#include <cstdint>
#include <vector>

namespace Facet {

/// Where particles are born, spread evenly and scaled by ParticleEmitter::Extents.
enum class EmissionShape : std::uint8_t {
    Point,
    Box,
    Sphere,
    Shell, ///< The sphere's surface.
    Disc,  ///< On the ground: the XZ plane.
    Ring,
};

/// Each particle gets a value of its own between the two.
struct ParticleRange {
    constexpr ParticleRange(float value = 0.0f) : Lowest(value), Highest(value) {}
    constexpr ParticleRange(float lowest, float highest) : Lowest(lowest), Highest(highest) {}

    float Lowest;
    float Highest;
};

/// A point of a curve over a particle's life, which runs from 0 to 1. Values change evenly between keys.
template <class T>
struct ParticleKey {
    float Life = 0.0f;
    T Value{};
};

/// The ready behaviour. A plain value, for any thread.
struct ParticleEmitter {
    static constexpr std::size_t MaxKeys = 8;

    /// For 2D: shapes, directions and noise stay in the XY plane.
    bool Flat = false;
    EmissionShape Shape = EmissionShape::Point;
    glm::vec3 Extents{1.0f}; ///< Half a box's size, or the radii.

    glm::vec3 Direction{0.0f, 1.0f, 0.0f};
    float SpreadDegrees = 30.0f; ///< From the direction; 180 is every way.
    ParticleRange Speed = 1.0f;

    glm::vec3 Gravity{0.0f};
    float Drag = 0.0f;  ///< Speed falls by a factor of e in 1 / Drag seconds.
    float Noise = 0.0f; ///< The acceleration of a swirling wind.
    float NoiseWavelength = 4.0f;

    ParticleRange AngleDegrees = 0.0f; ///< At birth, counter-clockwise.
    ParticleRange SpinDegrees = 0.0f;  ///< A second.

    float LifetimeRandomness = 0.0f;                 ///< The share of the lifetime, up to 1, that a particle may lack.
    float SizeRandomness = 0.0f;                     ///< Likewise.
    std::vector<ParticleKey<float>> SizeOverLife{};  ///< Times ParticleLook::Size; by default 1.
    std::vector<ParticleKey<Color>> ColorOverLife{}; ///< By default white. Colours may be brighter than 1.
};

} // namespace Facet
