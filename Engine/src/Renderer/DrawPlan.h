#pragma once

#include "Renderer/SuppliedValues.h"

#include <Facet/Renderer/Packets.h>
#include <Facet/Renderer/PerDraw.h>

#include <string>
#include <unordered_map>
#include <vector>

namespace Facet {

class ShaderState;
struct ShaderVariant;

/// Draws of one class other than Fixed leave the same picture in any order.
enum class SortClass : std::uint8_t { Fixed, NearerWins, FartherWins };

struct PipelineEntry {
    Scope<Pipeline> Built; ///< Null if it cannot be built, which has been logged.
    SortClass Sorting = SortClass::Fixed;
    bool ReadsDefaults = false; ///< For inputs that the mesh lacks.
    std::uint16_t SortId = 0;
};

/// How the values of one per-draw struct reach one shader. A draw's record is the struct, followed by the matrices
/// that the shader wants derived from its model matrix.
struct DrawPlan {
    /// The largest struct, and one of each matrix that can be derived, with room to spare for their other names.
    static constexpr std::uint32_t MaxRecordSize = 2048;

    /// A part of the record that is a vertex input.
    struct Attribute {
        std::string Name;
        DataType Type;
        std::uint32_t Offset;
    };

    /// A part of the record that has to travel as a uniform, which keeps draws from merging.
    struct Spill {
        std::uint32_t Uniform;
        DataType Type;
        std::uint32_t Offset;
    };

    struct Derived {
        SuppliedValue Value;
        DataType Type;
        std::uint32_t Offset;
    };

    void WriteRecord(std::byte* record, const void* values, const PassValues& pass) const;
    /// What Pass::Draw may append by itself: nothing, if records need more than copying.
    const PerDrawLayout* GetInlineLayout() const { return Derivations.empty() ? Layout : nullptr; }

    const PerDrawLayout* Layout = nullptr; ///< Null for draws without values.
    ShaderVariant* Variant = nullptr;      ///< Null if nothing can be drawn, which has been logged.
    std::uint32_t RecordSize = 0;
    std::uint32_t ModelOffset = 0;
    bool CanMerge = false;
    std::vector<Attribute> Attributes;
    std::vector<Spill> Spills;
    std::vector<Derived> Derivations;
    std::unordered_map<std::uint64_t, PipelineEntry> Pipelines;
};

Scope<DrawPlan> MakeDrawPlan(ShaderState& shader, const PerDrawLayout* layout);

} // namespace Facet
