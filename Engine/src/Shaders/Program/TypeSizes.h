#pragma once

#include "Shaders/Program/Instructions.h"

#include <algorithm>
#include <unordered_map>

namespace Facet::Glsl {

/// Counts the scalars in each type of a module, up to 2^32 - 1. A pointer counts as what it points to.
class TypeSizes {
public:
    /// For each instruction, in order.
    void Note(spv::Op opcode, std::span<const std::uint32_t> operands) {
        switch (opcode) {
        case spv::OpConstant: Set(operands[1], operands[2]); break;
        case spv::OpTypeBool:
        case spv::OpTypeInt:
        case spv::OpTypeFloat: Set(operands[0], 1); break;
        case spv::OpTypeVector:
        case spv::OpTypeMatrix: Set(operands[0], Get(operands[1]) * operands[2]); break;
        case spv::OpTypeArray: Set(operands[0], Get(operands[1]) * Get(operands[2])); break;
        case spv::OpTypePointer: Set(operands[0], Get(operands[2])); break;
        case spv::OpTypeStruct:
            for (const std::uint32_t member : operands.subspan(1))
                Set(operands[0], Get(operands[0]) + Get(member));
            break;
        default: break;
        }
    }

    std::uint64_t Get(std::uint32_t id) { return m_Values[id]; }

private:
    void Set(std::uint32_t id, std::uint64_t value) { m_Values[id] = std::min<std::uint64_t>(value, UINT32_MAX); }

    std::unordered_map<std::uint32_t, std::uint64_t> m_Values; ///< The sizes of types, and the values of constants.
};

} // namespace Facet::Glsl
