#include "Viewer/Uniforms.h"

#include "Viewer/Widgets.h"
#include <Facet/Core/LetterCase.h>

#include <fmt/core.h>
#include <imgui.h>

#include <algorithm>
#include <bit>
#include <cfloat>
#include <cmath>
#include <map>

using namespace Facet;

namespace Sandbox {
namespace {

constexpr std::uint32_t MostElementsShown = 64;

std::uint32_t ToWord(double value, ScalarKind kind) {
    switch (kind) {
    case ScalarKind::Int: return static_cast<std::int32_t>(std::clamp<double>(value, INT32_MIN, INT32_MAX));
    case ScalarKind::UInt: return static_cast<std::uint32_t>(std::clamp<double>(value, 0, UINT32_MAX));
    case ScalarKind::Bool: return value != 0.0;
    case ScalarKind::Float: break;
    }
    return std::bit_cast<std::uint32_t>(static_cast<float>(value));
}

bool IsExact(double value, ScalarKind kind) {
    const std::uint32_t word = ToWord(value, kind);
    return kind == ScalarKind::Float ||
           value == (kind == ScalarKind::Int ? static_cast<double>(static_cast<std::int32_t>(word)) : word);
}

using Shaders = std::vector<Ref<Shader>>;

Shaders ListShaders(const Material& material) {
    return {material.GetShader()};
}

Shaders ListShaders(const Effect& effect) {
    Shaders shaders;
    for (const EffectPass& pass : effect.GetPasses())
        if (pass.Shader)
            shaders.push_back(pass.Shader);
    return shaders;
}

/// Each name once, but for the engine's own; `Used` if any shader uses it.
std::vector<UniformInfo> ListUniforms(const Shaders& shaders) {
    std::vector<UniformInfo> uniforms;
    std::map<std::string_view, std::size_t> places;
    for (const Ref<Shader>& shader : shaders) {
        for (const UniformInfo& uniform : shader->GetLayout().Uniforms) {
            if (uniform.Name.starts_with("facet_"))
                continue;
            const auto [place, isNew] = places.emplace(uniform.Name, uniforms.size());
            if (isNew)
                uniforms.push_back(uniform);
            uniforms[place->second].Used |= uniform.Used;
        }
    }
    return uniforms;
}

UniformHint FindHint(const Shaders& shaders, std::span<const UniformHint> given, const std::string& name) {
    if (const auto found = std::ranges::find(given, name, &UniformHint::Name); found != given.end())
        return *found;
    UniformHint hint{name};
    for (const Ref<Shader>& shader : shaders) {
        const std::vector<UniformHint>& hints = shader->GetTraits().Uniforms;
        if (const auto found = std::ranges::find(hints, name, &UniformHint::Name); found != hints.end())
            hint = *found;
    }
    const std::string lower = Facet::ToLowerCase(name);
    for (const std::string_view word : {"color", "colour", "tint"})
        hint.IsColor |= !hint.Limits && lower.find(word) != std::string::npos;
    return hint;
}

bool EditChoice(std::uint32_t& word, std::span<const UniformHint::Choice> choices) {
    std::vector<std::string> labels(choices.size());
    std::ranges::transform(choices, labels.begin(), &UniformHint::Choice::Label);
    const auto value = static_cast<int>(word);
    const auto current = std::ranges::find(choices, value, &UniformHint::Choice::Value);
    const auto picked = Choose("##value", current == choices.end() ? std::to_string(value) : current->Label, labels);
    word = picked ? choices[*picked].Value : word;
    return picked.has_value();
}

bool EditInRange(std::span<std::uint32_t> words, ScalarKind kind, UniformHint::Range range) {
    std::array<double, 4> numbers{};
    for (std::size_t row = 0; row < words.size(); ++row)
        numbers[row] = kind == ScalarKind::Float ? std::bit_cast<float>(words[row])
                       : kind == ScalarKind::Int ? static_cast<double>(static_cast<std::int32_t>(words[row]))
                                                 : words[row];
    const std::array<double, 4> before = numbers;
    const double lowest = range.Lowest;
    const double highest = range.Highest;
    const double step = kind == ScalarKind::Float ? range.Step : std::max(range.Step, 1.0f);
    if (!ImGui::SliderScalarN("##value", ImGuiDataType_Double, numbers.data(), static_cast<int>(words.size()), &lowest,
                              &highest, kind == ScalarKind::Float ? "%.4g" : "%.0f"))
        return false;
    for (std::size_t row = 0; row < words.size(); ++row) {
        const double stepped = step > 0.0 ? lowest + std::round((numbers[row] - lowest) / step) * step : numbers[row];
        words[row] = numbers[row] == before[row] ? words[row] : ToWord(stepped, kind);
    }
    return true;
}

/// A scalar, a vector or a column of a matrix.
bool EditVector(std::span<std::uint32_t> words, const DataTypeInfo& type, const UniformHint& hint) {
    const bool isFloat = type.Kind == ScalarKind::Float;
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (type.Kind == ScalarKind::Bool) {
        bool changed = false;
        for (std::size_t row = 0; row < words.size(); ++row) {
            if (row > 0)
                ImGui::SameLine();
            bool value = words[row] != 0;
            changed |= ImGui::Checkbox(fmt::format("##{}", row).c_str(), &value);
            words[row] = value ? 1 : 0;
        }
        return changed;
    }
    if (hint.IsColor && isFloat && type.Rows >= 3 && type.Columns == 1) {
        std::array<float, 4> color{};
        std::ranges::transform(words, color.begin(), [](std::uint32_t word) { return std::bit_cast<float>(word); });
        const ImGuiColorEditFlags flags = ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_Float |
                                          ImGuiColorEditFlags_AlphaBar |
                                          (type.Rows == 3 ? ImGuiColorEditFlags_NoAlpha : ImGuiColorEditFlags_None);
        const bool changed = ImGui::ColorEdit4("##value", color.data(), flags);
        std::ranges::transform(std::span(color).first(words.size()), words.begin(),
                               [](float channel) { return std::bit_cast<std::uint32_t>(channel); });
        return changed;
    }
    if (!hint.Choices.empty() && !isFloat && type.Rows == 1)
        return EditChoice(words[0], hint.Choices);
    if (hint.Limits)
        return EditInRange(words, type.Kind, *hint.Limits);
    const ImGuiDataType integer = type.Kind == ScalarKind::Int ? ImGuiDataType_S32 : ImGuiDataType_U32;
    return ImGui::DragScalarN("##value", isFloat ? ImGuiDataType_Float : integer, words.data(), type.Rows,
                              isFloat ? 0.01f : 0.1f, nullptr, nullptr, isFloat ? "%.4g" : nullptr);
}

// The owner of the values is an effect or a material.

void EditElement(auto& owner, const std::string& name, DataType dataType, const UniformHint& hint) {
    const DataTypeInfo& type = Describe(dataType);
    std::array<std::uint32_t, 16> words{};
    if (!owner.GetValue(name, dataType, words.data()))
        return;
    if (ShowLabel(name) && !hint.Description.empty())
        ImGui::SetTooltip("%s", hint.Description.c_str());

    bool changed = false;
    for (std::size_t column = 0; column < type.Columns; ++column) {
        ImGui::PushID(fmt::format("{} {}", name, column).c_str());
        changed |= EditVector(std::span(words).subspan(column * type.Rows, type.Rows), type, hint);
        ImGui::PopID();
    }
    if (changed)
        owner.SetValues(name, dataType, words.data(), 1);
}

Result<> Assign(auto& owner, const Assignment& assignment) {
    const std::string& name = assignment.Name;
    const std::vector<UniformInfo> uniforms = ListUniforms(ListShaders(owner));
    const std::string arrayName = name.ends_with(']') ? name.substr(0, name.rfind('[')) : name;
    const auto uniform = std::ranges::find(uniforms, arrayName, &UniformInfo::Name);
    if (uniform == uniforms.end()) {
        std::string known;
        for (const UniformInfo& other : uniforms)
            known += (known.empty() ? "" : ", ") + other.Name;
        return Error{
            fmt::format("--set: the shader has no uniform '{}'; it has {}", name, known.empty() ? "none" : known)};
    }

    const DataTypeInfo& type = Describe(uniform->Type);
    const std::size_t components = type.Columns * type.Rows;
    const std::size_t count = assignment.Values.size() / components;
    if (assignment.Values.size() % components != 0 || count > std::max(uniform->ArraySize, 1u))
        return Error{fmt::format("--set: '{}' has the type {}{}, which {} numbers do not fit", name, type.Name,
                                 uniform->ArraySize ? fmt::format("[{}]", uniform->ArraySize) : "",
                                 assignment.Values.size())};
    std::vector<std::uint32_t> words;
    for (const double value : assignment.Values) {
        if (!IsExact(value, type.Kind))
            return Error{fmt::format("--set: '{}' has the type {}, which cannot hold {}", name, type.Name, value)};
        words.push_back(ToWord(value, type.Kind));
    }
    owner.SetValues(name, uniform->Type, words.data(), count);
    return {};
}

/// Returns whether the user asks for the defaults.
bool Edit(auto& owner, std::span<const UniformHint> hints) {
    const Shaders shaders = ListShaders(owner);
    std::vector<UniformInfo> uniforms = ListUniforms(shaders);
    std::erase_if(uniforms,
                  [](const UniformInfo& uniform) { return !uniform.Used || uniform.Supplied != Semantic::None; });
    if (uniforms.empty() || !BeginSection("Uniforms"))
        return false;

    std::string group;
    for (const UniformInfo& uniform : uniforms) {
        const UniformHint hint = FindHint(shaders, hints, uniform.Name);
        if (std::exchange(group, hint.Group) != hint.Group) {
            ImGui::Separator();
            ImGui::TextUnformatted(group.c_str());
        }
        if (uniform.ArraySize == 0) {
            EditElement(owner, uniform.Name, uniform.Type, hint);
        } else if (ImGui::TreeNode(uniform.Name.c_str())) {
            for (std::uint32_t element = 0; element < std::min(uniform.ArraySize, MostElementsShown); ++element)
                EditElement(owner, fmt::format("{}[{}]", uniform.Name, element), uniform.Type, hint);
            ImGui::TreePop();
        }
    }
    return ImGui::Button("Defaults");
}

} // namespace

Result<> AssignUniform(Effect& effect, const Assignment& assignment) {
    return Assign(effect, assignment);
}

Result<> AssignUniform(Material& material, const Assignment& assignment) {
    return Assign(material, assignment);
}

void EditUniforms(Effect& effect, std::span<const UniformHint> hints) {
    if (Edit(effect, hints))
        effect.ClearValues();
}

bool EditUniforms(Material& material) {
    return Edit(material, {});
}

} // namespace Sandbox
