#include "Demos/Catalogue.h"

#include "Text.h"

#include <algorithm>
#include <array>

namespace Sandbox {

std::span<const DemoInfo> GetDemos() {
    static const std::array Demos{TriangleDemo, CubeDemo, InterpolationDemo, GeometryDemo, BlurDemo, CubesDemo};
    return Demos;
}

const DemoInfo* FindDemo(const std::string& name) {
    const auto demos = GetDemos();
    const auto found = std::ranges::find(demos, ToLower(name), &DemoInfo::Name);
    return found == demos.end() ? nullptr : &*found;
}

} // namespace Sandbox
