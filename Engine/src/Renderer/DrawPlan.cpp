#include "Renderer/DrawPlan.h"

#include "Renderer/RendererCore.h"
#include "Renderer/ShaderState.h"

#include <algorithm>
#include <cstring>

namespace Facet {
namespace {

/// Whether a field can be the value of a uniform or an input.
bool Fits(DataType field, DataType declared) {
    const DataTypeInfo& from = Describe(field);
    const DataTypeInfo& to = Describe(declared);
    const bool sameKind = from.Kind == to.Kind || (to.Kind == ScalarKind::Bool && from.Kind == ScalarKind::UInt);
    return sameKind && from.Columns == to.Columns && from.Rows == to.Rows;
}

class Planner {
public:
    Planner(ShaderState& shader, DrawPlan& plan)
        : m_Shader(shader), m_Interface(*shader.GetInterface()), m_Plan(plan) {}

    Result<> Run() {
        if (m_Plan.Layout) {
            m_Plan.RecordSize = m_Plan.Layout->Size;
            for (const PerDrawField& field : m_Plan.Layout->Fields)
                if (Result<> placed = Place(field); !placed)
                    return placed;
        }
        if (m_Model)
            DeriveFromModel();
        if (m_Plan.RecordSize > DrawPlan::MaxRecordSize)
            return MakeError("its per-draw values are {} bytes, and the limit is {}", m_Plan.RecordSize,
                             DrawPlan::MaxRecordSize);
        return ChooseVariant();
    }

private:
    Result<> Place(const PerDrawField& field) {
        const NamedSlot& slot = m_Interface.Find(field.Name);
        const UniformInfo* const uniform = slot.Kind == SlotKind::Uniform ? &GetUniform(slot.Index) : nullptr;
        // The magenta stand-in cannot know what the real shader calls its model matrix, so it takes the first.
        const bool isModel =
            field.Name == "u_Model" || (uniform && IsModelMatrix(*uniform)) || (!m_Shader.IsValid() && !m_Model);
        if (isModel && field.Type == DataType::Mat4)
            m_Model = &field;
        if (!m_Shader.IsValid())
            return {};

        const auto& inputs = m_Interface.Layout.Inputs;
        if (const auto input = std::ranges::find(inputs, field.Name, &InputInfo::Name); input != inputs.end()) {
            m_Plan.Attributes.push_back({input->Name, field.Type, field.Offset});
        } else if (slot.Kind == SlotKind::None) {
            if (m_Model != &field)
                WarnUnknown(field);
        } else if (!uniform || !Fits(field.Type, uniform->Type)) {
            return MakeError("the per-draw field '{}' is a {}, but the shader has it as {}", field.Name,
                             Describe(field.Type).Name, m_Interface.DescribeSlot(slot));
        } else if (uniform->Used) {
            m_Uniforms.push_back({slot.Index, field.Type, field.Offset});
        }
        return {};
    }

    void DeriveFromModel() {
        m_Plan.ModelOffset = m_Model->Offset;
        for (const std::uint32_t index : m_Interface.Supplied) {
            const UniformInfo& uniform = GetUniform(index);
            if (!uniform.Supplied.DependsOnModel() ||
                std::ranges::count(m_Uniforms, index, &DrawPlan::Spill::Uniform) > 0)
                continue;
            if (IsModelMatrix(uniform)) {
                m_Uniforms.push_back({index, uniform.Type, m_Model->Offset});
            } else {
                m_Uniforms.push_back({index, uniform.Type, m_Plan.RecordSize});
                m_Plan.Derivations.push_back({uniform.Supplied, uniform.Type, m_Plan.RecordSize});
                m_Plan.RecordSize += Describe(uniform.Type).GetSize();
            }
        }

        const bool isDeclared =
            std::ranges::any_of(m_Interface.Layout.Uniforms, &SuppliedValue::DependsOnModel, &UniformInfo::Supplied) ||
            m_Interface.Find(m_Model->Name).Kind != SlotKind::None ||
            std::ranges::count(m_Plan.Attributes, m_Model->Name, &DrawPlan::Attribute::Name) > 0;
        if (!isDeclared)
            m_Shader.GetCore().Misuse.Warning("A draw has a transform, but '{}' declares no model matrix, such as "
                                              "'uniform mat4 u_Model;', so it is ignored.",
                                              m_Shader.GetName());
    }

    Result<> ChooseVariant() {
        std::vector<std::string> names;
        names.reserve(m_Uniforms.size());
        for (const DrawPlan::Spill& value : m_Uniforms)
            names.push_back(GetUniform(value.Uniform).Name);
        const Result<ShaderVariant*> variant = m_Shader.GetVariant(std::move(names));
        if (!variant)
            return variant.GetError();

        for (const DrawPlan::Spill& value : m_Uniforms) {
            const std::string& name = GetUniform(value.Uniform).Name;
            const auto standsForIt = [&](const InputInfo& input) { return input.FromUniform && input.Name == name; };
            if (std::ranges::any_of((*variant)->Inputs, standsForIt))
                m_Plan.Attributes.push_back({name, value.Type, value.Offset});
            else
                m_Plan.Spills.push_back(value);
        }
        m_Plan.Variant = *variant;
        m_Plan.CanMerge = m_Plan.Layout && m_Plan.Spills.empty() && !m_Interface.Layout.ReadsInstanceId;
        return {};
    }

    void WarnUnknown(const PerDrawField& field) const {
        std::vector<std::string_view> names = m_Interface.ListNames();
        for (const InputInfo& input : m_Interface.Layout.Inputs)
            names.emplace_back(input.Name);
        m_Shader.GetCore().Misuse.Warning("The per-draw field '{}' is neither a uniform nor an input of '{}'.{}",
                                          field.Name, m_Shader.GetName(), SuggestName(field.Name, names));
    }

    const UniformInfo& GetUniform(std::uint32_t index) const { return m_Interface.Layout.Uniforms[index]; }

    ShaderState& m_Shader;
    const ShaderInterface& m_Interface;
    DrawPlan& m_Plan;
    const PerDrawField* m_Model = nullptr;
    std::vector<DrawPlan::Spill> m_Uniforms; ///< Every uniform that the record feeds, before any becomes an input.
};

} // namespace

void DrawPlan::WriteRecord(std::byte* record, const void* values, const PassValues& pass) const {
    std::memcpy(record, values, Layout->Size);
    if (Derivations.empty())
        return;
    glm::mat4 model;
    std::memcpy(&model[0][0], static_cast<const std::byte*>(values) + ModelOffset, sizeof model);
    for (const Derived& derived : Derivations)
        ComputeSupplied(derived.Value, derived.Type, pass, model, record + derived.Offset);
}

Scope<DrawPlan> MakeDrawPlan(ShaderState& shader, const PerDrawLayout* layout) {
    auto plan = std::make_unique<DrawPlan>();
    plan->Layout = layout;
    if (const Result<> planned = Planner(shader, *plan).Run(); !planned)
        shader.GetCore().Misuse.Error("Cannot draw with '{}': {}.", shader.GetName(), planned.GetError().Message);
    return plan;
}

} // namespace Facet
