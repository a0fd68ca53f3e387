#include "Viewer/Uniforms.h"

#include "Text.h"

#include <Facet/App/Window.h>
#include <Facet/Renderer/Shader.h>

#include <fmt/core.h>
#include <imgui.h>

#include <algorithm>
#include <bit>
#include <cmath>

using namespace Facet;

namespace Sandbox {
namespace {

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

bool IsVector(const UniformInfo& uniform) {
    return uniform.ArraySize == 0 && Describe(uniform.Type).Columns == 1;
}

} // namespace

Feed FindFeed(const UniformInfo& uniform) {
    const std::string name = ToLower(uniform.Name);
    const auto is = [&](const std::string& word) {
        return IsVector(uniform) && (name == word || name == "u_" + word || name == "u" + word || name == "i" + word);
    };
    return is("time") ? Feed::Time : is("resolution") ? Feed::Resolution : is("mouse") ? Feed::Mouse : Feed::None;
}

void SetFeed(Material& material, const UniformInfo& uniform, Feed feed, const FrameTime& time, const Input& input) {
    const glm::dvec4 value = feed == Feed::Time         ? glm::dvec4(time.Seconds)
                             : feed == Feed::Resolution ? glm::dvec4(input.GetWindow().GetPixelSize(), 1, 1)
                                                        : glm::dvec4(input.GetMousePixel(), 0, 0);
    glm::uvec4 words;
    for (int index = 0; index < 4; ++index)
        words[index] = ToWord(value[index], Describe(uniform.Type).Kind);
    material.SetValues(uniform.Name, uniform.Type, &words, 1);
}

Result<> AssignUniform(Material& material, const Assignment& assignment) {
    const std::string& name = assignment.Name;
    const std::vector<UniformInfo>& uniforms = material.GetShader()->GetLayout().Uniforms;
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
        return Error{fmt::format("--set: '{}' is a {}{}, which {} numbers do not fit", name, type.Name,
                                 uniform->ArraySize ? fmt::format("[{}]", uniform->ArraySize) : "",
                                 assignment.Values.size())};
    std::vector<std::uint32_t> words;
    for (const double value : assignment.Values) {
        if (!IsExact(value, type.Kind))
            return Error{fmt::format("--set: '{}' is a {}, which cannot hold {}", name, type.Name, value)};
        words.push_back(ToWord(value, type.Kind));
    }
    material.SetValues(name, uniform->Type, words.data(), count);
    return {};
}

void EditUniform(Material& material, const UniformInfo& uniform) {
    const DataTypeInfo& type = Describe(uniform.Type);
    const char* const label = uniform.Name.c_str();
    glm::uvec4 words(0);
    if (!IsVector(uniform) || !material.GetValue(uniform.Name, uniform.Type, &words))
        return;

    bool changed = false;
    if (uniform.Type == DataType::Bool)
        changed = ImGui::CheckboxFlags(label, &words.x, 1u);
    else if (type.Kind == ScalarKind::Float)
        changed = ImGui::DragScalarN(label, ImGuiDataType_Float, &words, type.Rows, 0.01f, nullptr, nullptr, "%.3g");
    else
        changed = ImGui::DragScalarN(label, type.Kind == ScalarKind::Int ? ImGuiDataType_S32 : ImGuiDataType_U32,
                                     &words, type.Rows, 0.1f);
    if (changed)
        material.SetValues(uniform.Name, uniform.Type, &words, 1);
}

} // namespace Sandbox
