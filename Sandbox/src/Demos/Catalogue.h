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
    int Place; ///< In the gallery.
    const char* Name;
    const char* Title;
    const char* Description;
    Facet::Scope<Scene> (*Create)(Facet::Renderer&);
};

std::span<const DemoInfo> GetDemos();
/// In any letter case. Null if there is none.
const DemoInfo* FindDemo(const std::string& name);

/// One of these in a demo's file puts it in the gallery.
struct DemoEntry {
    explicit DemoEntry(const DemoInfo& demo) noexcept;
};

} // namespace Sandbox
