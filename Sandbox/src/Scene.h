#pragma once

#include "Options.h"

#include <Facet/Facet.h>

namespace Sandbox {

/// What the Sandbox shows: a demo, a shader file or a mesh.
class Scene : public Facet::Layer {
public:
    /// The scene that the options name, set up as they say; the first demo if they name none.
    static Facet::Result<Facet::Scope<Scene>> Create(Facet::Renderer& renderer, const Options& options);

    /// Adds the scene's own widgets to the current ImGui window.
    virtual void ShowControls() = 0;
    /// What is wrong at the moment, to be shown over the picture.
    virtual std::string_view GetErrors() const { return {}; }

    void OnUpdate(const Facet::FrameTime& /*time*/) override { Orbit.Update(GetInput()); }

    Facet::OrbitController Orbit;
    std::optional<Facet::Color> Background;

protected:
    /// The orbit's camera, with a view wide enough that an upright window still shows the whole subject.
    Facet::PerspectiveCamera GetCamera(float subjectAspect) const;

private:
    virtual Facet::Result<> Assign(const Assignment& assignment) = 0;

    bool m_KeepsFov = false;
};

} // namespace Sandbox
