#pragma once

#include "Demos/Demo.h"
#include "MeshViewer/Marks.h"

#include <Facet/Assets/Model.h>

namespace Sandbox {

/// Shows a mesh in its own colours, with its flaws marked and its report in the panel.
class MeshViewer final : public Demo {
public:
    /// Opens `options.Mesh`. A picture among the options takes the place of its own.
    static Facet::Result<Facet::Scope<Scene>> Open(Facet::Renderer& renderer, const Options& options);
    /// One white mesh.
    static Facet::Model ToModel(Facet::MeshData mesh);

    MeshViewer(Facet::Renderer& renderer, const Facet::Model& model, const Inspection& inspection,
               const Facet::OrbitController& orbit, float subjectAspect = 1.0f);

    void OnRender(Facet::Renderer& renderer) override;
    void ShowControls() override;

private:
    struct Part {
        Facet::Mesh Geometry;
        Facet::Material Surface;
        std::vector<glm::mat4> Places;
    };

    std::vector<Part> m_Parts;
    Marks m_Marks;
    std::string m_Report;
    float m_MarkWidth = 2.5f;
};

} // namespace Sandbox
