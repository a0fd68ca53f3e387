#pragma once

#include "Demos/Demo.h"

#include <Facet/Renderer3D/Renderer3D.h>

namespace Sandbox {

/// A demo that Renderer3D draws, with sliders for the exposure and the environment's rotation.
class LitDemo : public Demo {
public:
    bool IsLit() const override { return true; }
    Facet::Result<> SetLighting(const Lighting& lighting) override { return lighting.ApplyTo(Desc, Scenes); }

protected:
    LitDemo(Facet::Renderer& renderer, const Facet::OrbitController& orbit, float subjectAspect)
        : Demo(renderer, orbit, subjectAspect), Scenes(renderer), m_SubjectAspect(subjectAspect) {
        AddParameter("exposure", Desc.Exposure, 0.0f, 4.0f);
        AddParameter("rotation", Desc.EnvironmentRotationDegrees, -180.0f, 180.0f);
    }

    Facet::Scene3D BeginLitScene() {
        Desc.Camera = GetCamera(m_SubjectAspect);
        Desc.Background = Background;
        return Scenes.BeginScene(Desc);
    }

    static glm::mat4 At(glm::vec3 position, glm::vec3 size = glm::vec3(1.0f)) {
        return glm::scale(glm::translate(glm::mat4(1.0f), position), size);
    }

    Facet::Renderer3D Scenes;
    Facet::SceneDesc Desc;

private:
    float m_SubjectAspect;
};

} // namespace Sandbox
