#include "Demos/Catalogue.h"

#include <Facet/Core/LetterCase.h>

#include <algorithm>
#include <vector>

namespace Sandbox {
namespace {

std::vector<DemoInfo>& GetCatalogue() {
    static std::vector<DemoInfo> demos;
    return demos;
}

} // namespace

DemoEntry::DemoEntry(const DemoInfo& demo) noexcept {
    std::vector<DemoInfo>& demos = GetCatalogue();
    demos.insert(std::ranges::upper_bound(demos, demo.Place, {}, &DemoInfo::Place), demo);
}

std::span<const DemoInfo> GetDemos() {
    return GetCatalogue();
}

const DemoInfo* FindDemo(const std::string& name) {
    const auto demos = GetDemos();
    const auto found = std::ranges::find(demos, Facet::ToLowerCase(name), &DemoInfo::Name);
    return found == demos.end() ? nullptr : &*found;
}

} // namespace Sandbox
