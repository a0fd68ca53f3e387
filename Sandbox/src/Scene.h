#pragma once

#include "Options.h"

#include <Facet/Facet.h>

namespace Sandbox {

/// What the Sandbox shows: a demo, a shader file, a model or a mesh.
class Scene : public Facet::Layer {
public:
    /// The scene that the options name, set up as they say; the first demo if they name none.
    static Facet::Result<Facet::Scope<Scene>> Create(Facet::Renderer& renderer, const Options& options);

    /// Adds the scene's own widgets to the current ImGui window.
    virtual void ShowControls() = 0;
    /// What is wrong at the moment, to be shown over the picture.
    virtual std::string_view GetErrors() const { return {}; }

    /// Whether it is drawn by Renderer3D, and so takes an environment, tone mapping and exposure.
    virtual bool IsLit() const { return false; }
    virtual Facet::Result<> SetLighting(const Lighting& /*lighting*/) { return {}; }
    /// Offers files that were dropped on the window. Those that it does not take open in its place.
    virtual bool TakeFiles(const std::vector<std::filesystem::path>& /*files*/) { return false; }

    void OnUpdate(const Facet::FrameTime& /*time*/) override { Orbit.Update(GetInput()); }

    Facet::OrbitController Orbit;
    std::optional<Facet::Color> Background;

protected:
    /// The orbit's camera, with a view wide enough that an upright window still shows the whole subject.
    Facet::PerspectiveCamera GetCamera(float subjectAspect) const;
    /// Changes the orbit as far as the options speak of it.
    void AimCamera(const Options& options);

private:
    virtual Facet::Result<> Assign(const Assignment& assignment) = 0;

    bool m_KeepsFov = false;
};

} // namespace Sandbox
