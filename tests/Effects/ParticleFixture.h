#pragma once

#include "Conformance/Fixture.h"

#include <Facet/Effects/Particles/Particles.h>

namespace Facet::Testing {

class ParticleTest : public ConformanceTest {
protected:
    void SetUp() override {
        ConformanceTest::SetUp();
        m_Particles.emplace(*m_Renderer);
    }

    void TearDown() override {
        m_Particles.reset();
        ConformanceTest::TearDown();
    }

    ParticleSystem MakeCustom(const ParticleDesc& desc, const std::string& code) {
        const Result<Ref<Shader>> shader = m_Renderer->TryCreateShader({.Text = "shader_type particles;" + code});
        EXPECT_TRUE(shader) << shader.GetError().Message;
        return shader ? m_Particles->Create(desc, *shader) : ParticleSystem();
    }

    std::optional<Particles> m_Particles;
};

inline testing::AssertionResult IsNear(glm::vec4 value, glm::vec4 expected, float tolerance = 1e-4f) {
    if (glm::distance(value, expected) <= tolerance)
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << testing::PrintToString(std::array{value.x, value.y, value.z, value.w})
                                       << " is not "
                                       << testing::PrintToString(
                                              std::array{expected.x, expected.y, expected.z, expected.w});
}

inline testing::AssertionResult IsNear(glm::vec3 value, glm::vec3 expected, float tolerance = 1e-4f) {
    return IsNear(glm::vec4(value, 0.0f), glm::vec4(expected, 0.0f), tolerance);
}

inline glm::vec3 GetPlace(const Particle& particle) {
    return particle.Transform[3];
}

} // namespace Facet::Testing
