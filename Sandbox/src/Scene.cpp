#include "Scene.h"

#include "Demos/Catalogue.h"
#include "MeshViewer/MeshViewer.h"
#include "ModelViewer/ModelViewer.h"
#include "Viewer/ShaderViewer.h"

#include <glm/trigonometric.hpp>

using namespace Facet;

namespace Sandbox {

Result<Scope<Scene>> Scene::Create(Renderer& renderer, const Options& options) {
    const DemoInfo* const demo = FindDemo(options.Demo);
    Result<Scope<Scene>> made = options.ShowsModel()  ? OpenModelViewer(renderer, options)
                                : options.ShowsMesh() ? MeshViewer::Open(renderer, options)
                                : options.HasFiles()  ? ShaderViewer::Open(renderer, options)
                                                      : (demo ? *demo : GetDemos().front()).Create(renderer);
    if (!made)
        return made;

    Scene& scene = **made;
    scene.AimCamera(options);
    if (const Result<> lit = scene.SetLighting(options.Lighting); !lit)
        return lit.GetError();
    scene.Background = options.Background;
    for (const Assignment& assignment : options.Assignments) {
        if (const Result<> assigned = scene.Assign(assignment); !assigned)
            return assigned.GetError();
    }
    return made;
}

void Scene::AimCamera(const Options& options) {
    if (options.Orbit) {
        Orbit.AzimuthDegrees = options.Orbit->x;
        Orbit.PolarDegrees = options.Orbit->y;
        Orbit.Radius = options.Orbit->z;
    }
    Orbit.Target = options.Target.value_or(Orbit.Target);
    Orbit.FovDegrees = options.Fov.value_or(Orbit.FovDegrees);
    m_KeepsFov = options.Fov || options.Orbit;
}

PerspectiveCamera Scene::GetCamera(float subjectAspect) const {
    PerspectiveCamera camera = Orbit.GetCamera();
    const glm::vec2 size = GetWindow().GetSize();
    if (const float excess = subjectAspect * size.y / size.x; excess > 1.0f && !m_KeepsFov)
        camera.FovDegrees = glm::degrees(2.0f * std::atan(std::tan(glm::radians(camera.FovDegrees) / 2.0f) * excess));
    return camera;
}

} // namespace Sandbox
