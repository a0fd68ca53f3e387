#pragma once

#include <Facet/Core/Ref.h>

#include <span>
#include <string>

namespace Facet {
class Renderer;
}

namespace Sandbox {

class Scene;

struct DemoInfo {
    const char* Name;
    const char* Title;
    const char* Description;
    Facet::Scope<Scene> (*Create)(Facet::Renderer&);
};

std::span<const DemoInfo> GetDemos();
/// In any letter case. Null if there is none.
const DemoInfo* FindDemo(const std::string& name);

// Each is defined in its demo's file.
extern const DemoInfo TriangleDemo, CubeDemo, InterpolationDemo, GeometryDemo, BlurDemo, CubesDemo;

} // namespace Sandbox
