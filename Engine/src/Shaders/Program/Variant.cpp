#include "Shaders/Program/Program.h"

namespace Facet::Glsl {
namespace {

// What every OpenGL 4.5 and Vulkan device offers. A variant must run wherever its shader does.
constexpr std::uint32_t SureLocations = 16;
constexpr std::uint32_t SureGeometryOutputComponents = 1024;

/// The locations that are taken at the entrance of each stage.
std::vector<std::uint64_t> FindTakenLocations(const Program& program) {
    std::vector<std::uint64_t> taken(program.Stages.size());
    for (const InputInfo& input : program.Layout.Inputs)
        taken[0] |= GetLocationMask(input.Location, Describe(input.Type).Columns);
    for (std::size_t i = 1; i < taken.size(); ++i)
        for (const Global& global : program.Stages[i - 1].Globals)
            if (global.Kind == Storage::Output && global.Location)
                taken[i] |= GetLocationMask(*global.Location, global.CountLocations());
    return taken;
}

std::uint32_t GetLocationLimit(const Program& program, std::size_t stage) {
    if (stage == 0)
        return SureLocations;
    // gl_Position counts against the limits on outputs and on a geometry stage's inputs, as may gl_PointSize.
    constexpr std::uint32_t BuiltIns = 2;
    const std::uint32_t vertices = std::max(program.Stages[stage - 1].MaxVertices, 1U);
    return std::clamp(SureGeometryOutputComponents / 4 / vertices, BuiltIns, SureLocations) - BuiltIns;
}

/// One more than the place of the last stage that reads the plain uniform; zero if none does or it cannot move.
std::size_t CountStagesToReach(const Program& program, const std::string& name) {
    std::size_t count = 0;
    for (std::size_t i = 0; i < program.Stages.size(); ++i)
        for (const Global& global : program.Stages[i].Globals)
            if (global.IsPlain() && global.Data && global.Sizes.empty() && global.Used && global.GetLinkName() == name)
                count = i + 1;
    return count;
}

} // namespace

void MoveUniforms(Program& program, std::span<const std::string> names) {
    if (program.Layout.IsCompute())
        return;
    std::vector<std::uint64_t> taken = FindTakenLocations(program);
    for (const std::string& name : names) {
        const std::size_t stages = CountStagesToReach(program, name);
        const auto uniform = std::ranges::find(program.Layout.Uniforms, name, &UniformInfo::Name);
        if (stages == 0 || std::ranges::find(program.Moved, name, &MovedUniform::Name) != program.Moved.end())
            continue;

        const DataTypeInfo& type = Describe(uniform->Type);
        const bool isBool = type.Kind == ScalarKind::Bool;
        MovedUniform moved{name, isBool ? *FindDataType(ScalarKind::UInt, 1, type.Rows) : uniform->Type, {}};
        std::vector<std::uint64_t> afterwards = taken;
        for (std::size_t i = 0; i < stages; ++i)
            if (const auto location = TakeLocations(afterwards[i], type.Columns, GetLocationLimit(program, i)))
                moved.Locations.push_back(*location);
        if (moved.Locations.size() < stages)
            continue;

        taken = std::move(afterwards);
        program.Layout.Inputs.push_back({name, moved.Carrier, moved.Locations[0], false, true, true});
        program.Moved.push_back(std::move(moved));
    }
}

} // namespace Facet::Glsl
