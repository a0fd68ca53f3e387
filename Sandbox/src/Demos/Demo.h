#pragma once

#include "Demos/Catalogue.h"
#include "Scene.h"

#include <Facet/Geometry/Generators.h>
#include <Facet/Renderer/MeshUpload.h>

#include <glm/ext/matrix_transform.hpp>

namespace Sandbox {

/// What the demos share: an orbiting camera, a backdrop, and parameters for the panel and `--set`.
class Demo : public Scene {
public:
    template <class T>
    static Facet::Scope<Scene> Make(Facet::Renderer& renderer) {
        return std::make_unique<T>(renderer);
    }

    void ShowControls() override;

protected:
    /// `subjectAspect` is the width of what has to stay in view, over the height of the view.
    Demo(Facet::Renderer& renderer, const Facet::OrbitController& orbit, float subjectAspect = 1.0f);

    /// Begins a pass with the camera, and draws the backdrop.
    Facet::Pass BeginScene(Facet::Renderer& renderer, Facet::Ref<Facet::Framebuffer> target = {}) const;

    /// An angle that goes round once in that many seconds. Unlike a float of seconds, it stays precise for years.
    float GetAngle(double period) const;

    void AddParameter(const char* name, float& value, float lowest, float highest);

private:
    struct Parameter {
        const char* Name;
        float* Value;
        float Lowest;
        float Highest;
    };

    Facet::Result<> Assign(const Assignment& assignment) override;

    Facet::Material m_Backdrop;
    float m_SubjectAspect;
    std::vector<Parameter> m_Parameters;
};

} // namespace Sandbox
