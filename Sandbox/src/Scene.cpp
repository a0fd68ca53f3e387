#include "Scene.h"

#include "Demos/Catalogue.h"
#include "MeshViewer/MeshViewer.h"
#include "Viewer/ShaderViewer.h"

#include <glm/trigonometric.hpp>

using namespace Facet;

namespace Sandbox {

Result<Scope<Scene>> Scene::Create(Renderer& renderer, const Options& options) {
    const DemoInfo* const demo = FindDemo(options.Demo);
    Result<Scope<Scene>> made = options.ShowsMesh()  ? MeshViewer::Open(renderer, options)
                                : options.HasFiles() ? ShaderViewer::Open(renderer, options)
                                                     : (demo ? *demo : GetDemos().front()).Create(renderer);
    if (!made)
        return made;

    Scene& scene = **made;
    if (options.Orbit) {
        scene.Orbit.AzimuthDegrees = options.Orbit->x;
        scene.Orbit.PolarDegrees = options.Orbit->y;
        scene.Orbit.Radius = options.Orbit->z;
    }
    scene.Orbit.Target = options.Target.value_or(scene.Orbit.Target);
    scene.Orbit.FovDegrees = options.Fov.value_or(scene.Orbit.FovDegrees);
    scene.m_KeepsFov = options.Fov || options.Orbit;
    scene.Background = options.Background;
    for (const Assignment& assignment : options.Assignments) {
        if (const Result<> assigned = scene.Assign(assignment); !assigned)
            return assigned.GetError();
    }
    return made;
}

PerspectiveCamera Scene::GetCamera(float subjectAspect) const {
    PerspectiveCamera camera = Orbit.GetCamera();
    const glm::vec2 size = GetWindow().GetSize();
    if (const float excess = subjectAspect * size.y / size.x; excess > 1.0f && !m_KeepsFov)
        camera.FovDegrees = glm::degrees(2.0f * std::atan(std::tan(glm::radians(camera.FovDegrees) / 2.0f) * excess));
    return camera;
}

} // namespace Sandbox
