#include "Platform/Vulkan/SpirV.h"

#include "Shaders/Program/Instructions.h"
#include "Shaders/Program/TypeSizes.h"

#include <map>

namespace Facet {
namespace {

/// The binding of each variable that has one, by its id.
std::map<std::uint32_t, std::uint32_t> ListBindings(std::span<const std::uint32_t> module) {
    std::map<std::uint32_t, std::uint32_t> bindings;
    Glsl::ForEachInstruction(module, [&](spv::Op opcode, std::span<const std::uint32_t> operands) {
        if (opcode == spv::OpDecorate && operands[1] == spv::DecorationBinding)
            bindings[operands[0]] = operands[2];
    });
    return bindings;
}

} // namespace

std::set<std::uint32_t> FindReferencedBindings(std::span<const std::uint32_t> module) {
    const std::map<std::uint32_t, std::uint32_t> bindings = ListBindings(module);
    std::set<std::uint32_t> referenced;
    bool isInFunctions = false;
    Glsl::ForEachInstruction(module, [&](spv::Op opcode, std::span<const std::uint32_t> operands) {
        isInFunctions |= opcode == spv::OpFunction;
        if (!isInFunctions)
            return;
        // A literal may be taken for an id, which does no harm.
        for (const std::uint32_t operand : operands)
            if (const auto found = bindings.find(operand); found != bindings.end())
                referenced.insert(found->second);
    });
    return referenced;
}

void MoveBindingToSet(std::span<std::uint32_t> module, std::uint32_t binding, std::uint32_t set) {
    const std::map<std::uint32_t, std::uint32_t> bindings = ListBindings(module);
    Glsl::ForEachInstruction(module, [&](spv::Op opcode, std::span<std::uint32_t> operands) {
        if (opcode != spv::OpDecorate || operands[1] != spv::DecorationDescriptorSet)
            return;
        if (const auto found = bindings.find(operands[0]); found != bindings.end() && found->second == binding)
            operands[2] = set;
    });
}

std::uint64_t CountSharedBytes(std::span<const std::uint32_t> module) {
    Glsl::TypeSizes sizes;
    std::uint64_t scalars = 0;
    Glsl::ForEachInstruction(module, [&](spv::Op opcode, std::span<const std::uint32_t> operands) {
        sizes.Note(opcode, operands);
        if (opcode == spv::OpVariable && operands[2] == spv::StorageClassWorkgroup)
            scalars += sizes.Get(operands[0]);
    });
    return scalars * sizeof(float);
}

} // namespace Facet
