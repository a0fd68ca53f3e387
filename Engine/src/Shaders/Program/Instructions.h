#pragma once

#include <spirv_cross/spirv.hpp>

#include <cstdint>
#include <span>

namespace Facet::Glsl {

/// Calls `visit(opcode, operands)` for each instruction of a well-formed module.
template <class Word, class Visitor>
void ForEachInstruction(std::span<Word> module, Visitor visit) {
    constexpr std::size_t HeaderSize = 5;
    for (std::size_t i = HeaderSize; i < module.size();) {
        const std::uint32_t length = module[i] >> spv::WordCountShift;
        visit(static_cast<spv::Op>(module[i] & spv::OpCodeMask), module.subspan(i + 1, length - 1));
        i += length;
    }
}

} // namespace Facet::Glsl
