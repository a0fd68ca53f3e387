#include "Shaders/Limits.h"
#include "Shaders/Program/Program.h"
#include "Shaders/Source/Stages.h"

#include <map>

namespace Facet::Glsl {
namespace {

std::vector<Global*> Select(StageInterface& stage, Storage kind) {
    std::vector<Global*> globals;
    for (Global& global : stage.Globals)
        if (global.Kind == kind)
            globals.push_back(&global);
    return globals;
}

/// Places vertex inputs or fragment outputs: where the user said, and the rest in order of declaration.
void PlaceAtEdge(std::span<Global* const> globals) {
    std::uint64_t taken = 0;
    std::uint64_t used = 0;
    for (Global* global : globals) {
        if (global->DeclaredComponent != 0)
            Fail(global->Where, "'{}': components are supported only between stages", global->Name);
        if (!global->DeclaredLocation)
            continue;
        if (*global->DeclaredLocation + global->CountLocations() > Limits::Locations)
            FailForRoom(*global);
        const std::uint64_t mask = GetLocationMask(*global->DeclaredLocation, global->CountLocations());
        if (global->Used && (used & mask) != 0)
            Fail(global->Where, "'{}' shares its location with another variable", global->Name);
        used |= global->Used ? mask : 0;
        taken |= mask;
        global->Location = global->DeclaredLocation;
    }
    for (Global* global : globals) {
        if (!global->Location)
            global->Location = TakeLocations(taken, global->CountLocations(), Limits::Locations);
        if (!global->Location)
            FailForRoom(*global);
    }
}

/// Calls `add(global, name, location)` for each array element of each vertex input or fragment output.
template <class Adder>
void LinkEdge(StageInterface& stage, Storage kind, Adder add) {
    const std::vector<Global*> globals = Select(stage, kind);
    PlaceAtEdge(globals);
    for (Global* global : globals) {
        std::uint32_t location = *global->Location;
        ForEachLeaf(*global, global->GetLinkName(), [&](const Variable& leaf, const std::string& path, std::uint32_t) {
            for (std::uint32_t i = 0; i < (leaf.Sizes.empty() ? 1 : leaf.Sizes.back()); ++i) {
                add(*global, leaf.Sizes.empty() ? path : fmt::format("{}[{}]", path, i), location);
                location += Describe(leaf.Data.value()).Columns;
            }
        });
        if (!global->Used)
            global->Location.reset(); // Vulkan would want it fed.
    }
}

/// The outputs of a stage, by what an input may match.
class Outputs {
public:
    explicit Outputs(StageInterface& stage) {
        for (Global* output : Select(stage, Storage::Output)) {
            m_Named.emplace(output->GetLinkName(), output);
            if (output->DeclaredLocation)
                m_Placed.emplace(std::pair(*output->DeclaredLocation, output->DeclaredComponent), output);
        }
    }

    Global* Find(const Global& input) const {
        if (input.DeclaredLocation)
            if (const auto placed = m_Placed.find({*input.DeclaredLocation, input.DeclaredComponent});
                placed != m_Placed.end())
                return placed->second;
        const auto named = m_Named.find(input.GetLinkName());
        return named == m_Named.end() || (input.DeclaredLocation && named->second->DeclaredLocation) ? nullptr
                                                                                                     : named->second;
    }

private:
    std::map<std::string, Global*> m_Named;
    std::map<std::pair<std::uint32_t, std::uint32_t>, Global*> m_Placed;
};

/// Only the fragment stage's qualifiers count, but older drivers want the stage before to repeat them.
void MatchInterpolation(Variable& output, Variable& input, bool interpolated) {
    if (!interpolated)
        input.Interpolation.clear();
    output.Interpolation = input.Interpolation;
    for (std::size_t i = 0; i < input.Members.size(); ++i)
        MatchInterpolation(output.Members[i], input.Members[i], interpolated);
}

void LinkStages(StageInterface& producer, StageInterface& consumer, std::vector<Message>& warnings) {
    const Outputs outputs(producer);
    const std::string_view before = GetStageName(producer.GetStage());
    std::uint64_t taken = 0;
    for (Global* input : Select(consumer, Storage::Input)) {
        Global* const output = outputs.Find(*input);
        if (input->Used && output && !output->Used && !output->IsBlock && producer.Source->IsLegacy) {
            warnings.push_back(
                {false, input->Where,
                 fmt::format("'{}' reads as zero, for the {} stage never writes it", input->GetLinkName(), before)});
            output->Used = true;
        }
        if (input->Used && (!output || !output->Used))
            Fail(input->Where, "'{}' is read here, but the {} stage {}", input->GetLinkName(), before,
                 output                    ? "never writes it"
                 : input->DeclaredLocation ? fmt::format("has no output at location {}", *input->DeclaredLocation)
                                           : "has no output of that name");
        if (!output)
            continue;

        Variable received = *input;
        if (consumer.GetStage() == ShaderStage::Geometry)
            received.Sizes.erase(received.Sizes.begin()); // One for each vertex.
        if (input->IsBlock && output->IsBlock)
            received.TypeName = output->TypeName; // May differ, if they match by location.
        if (received.DescribeType() != output->DescribeType() || input->IsBlock != output->IsBlock)
            Fail(input->Where, "'{}' is {} here, but {} in the {} stage", input->GetLinkName(), received.DescribeType(),
                 output->DescribeType(), before);
        if (!input->Used)
            continue;
        if (output->Location)
            Fail(input->Where, "'{}' and another input both match '{}' in the {} stage", input->GetLinkName(),
                 output->GetLinkName(), before);

        for (std::size_t i = 0; input->IsBlock && i < input->Members.size(); ++i)
            if (input->Members[i].Used && !output->Members[i].Used)
                Fail(input->Where, "'{}.{}' is read, but the {} stage never writes it", input->GetLinkName(),
                     input->Members[i].Name, before);

        input->Location = output->Location = TakeLocations(taken, output->CountLocations(), Limits::Locations);
        if (!input->Location)
            FailForRoom(*input);
        MatchInterpolation(*output, *input, consumer.GetStage() == ShaderStage::Fragment);
    }
}

} // namespace

std::optional<std::uint32_t> TakeLocations(std::uint64_t& taken, std::uint32_t count, std::uint32_t limit) {
    for (std::uint32_t first = 0; first + count <= limit; ++first) {
        if (const std::uint64_t mask = GetLocationMask(first, count); (taken & mask) == 0) {
            taken |= mask;
            return first;
        }
    }
    return std::nullopt;
}

void FailForRoom(const Global& global) {
    Fail(global.Where, "there is no location left for '{}'; the limit is {}", global.GetLinkName(), Limits::Locations);
}

void LinkLocations(Program& program) {
    ShaderLayout& layout = program.Layout;
    LinkEdge(program.Stages.front(), Storage::Input, [&](const Global& input, std::string name, std::uint32_t at) {
        layout.Inputs.push_back(
            {std::move(name), input.Data.value(), at, input.DeclaredLocation.has_value(), false, input.Used});
    });
    for (std::size_t i = 1; i < program.Stages.size(); ++i)
        LinkStages(program.Stages[i - 1], program.Stages[i], program.Warnings);
    LinkEdge(program.Stages.back(), Storage::Output, [&](const Global& output, std::string name, std::uint32_t at) {
        layout.Outputs.push_back({std::move(name), output.Data.value(), at, output.Used});
    });
}

} // namespace Facet::Glsl
