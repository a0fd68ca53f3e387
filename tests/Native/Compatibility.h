#pragma once

#include <Facet/Assets/Image.h>
#include <Facet/Core/Result.h>
#include <Facet/Renderer/ClassicLighting.h>

#include <glm/vec2.hpp>

#include <string>

// The driver's own compatibility profile, as an independent judge of what legacy GLSL should draw.
namespace Facet::Testing {

struct LegacyVertex {
    glm::vec3 Position;
    glm::vec3 Normal;
    glm::vec2 TexCoord;
    glm::vec2 TexCoord1;
    glm::vec4 Color;
};

/// An empty stage is left to the fixed-function pipeline.
struct LegacyProgram {
    std::string Vertex{};
    std::string Geometry{};
    std::string Fragment{};
};

struct LegacyScene {
    int Side = 0;
    std::vector<LegacyVertex> Triangles;
    glm::mat4 Model{1.0f};
    glm::mat4 View{1.0f};
    glm::mat4 Projection{1.0f};
    ClassicLighting Lighting;
    /// RGBA8, filtered and clamped. The samplers `map`, `rect` and `ramp` read it as a 2D, a rectangle and (by its
    /// middle row) a 1D texture, and the fixed-function fragment stage reads it too.
    Image Picture;
};

/// Draws over black, on a thread and a context of its own. An error is the driver's log, or why there is no context.
Result<Image> DrawNatively(const LegacyProgram& program, const LegacyScene& scene);

} // namespace Facet::Testing
