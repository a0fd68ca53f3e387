#include "Shaders/Dialects/Jitter/Parameters.h"

#include <Facet/Core/LetterCase.h>

#include "Shaders/Limits.h"
#include "Shaders/Source/Condition.h"
#include "Shaders/Source/Edits.h"
#include "Shaders/Source/Outline.h"

#include <spdlog/fmt/ranges.h>

#include <charconv>
#include <cmath>
#include <set>

namespace Facet::Glsl::Jitter {
namespace {

constexpr std::size_t MostParameters = 4096;

/// As in Max, a word counts for the number that it starts with, or else for zero.
double ReadNumber(std::string_view word) {
    double number = ToLowerCase(word) == "true" ? 1.0 : 0.0;
    word.remove_prefix(word.starts_with('+') ? 1 : 0);
    std::from_chars(word.data(), word.data() + word.size(), number);
    return std::isfinite(static_cast<float>(number)) ? number : 0.0;
}

/// The type that the GLSL declares is the one that counts, so this only catches slips. Old files use Cg's names.
void CheckType(const Xml& xml, pugi::xml_node node) {
    const std::string type = ToLowerCase(node.attribute("type").value());
    const std::string_view stem = std::string_view(type).substr(0, type.find_first_of("234"));
    if (!IsBasicType(type) && !IsTextureType(node.attribute("type").value()) &&
        !IsOneOf(stem, {"", "float", "half", "int", "bool"}))
        Fail(xml.Locate(node, "type"), "'{}' is not a type of param, such as float, int, vec3 or mat4",
             node.attribute("type").value());
}

MatrixForm ReadTransform(const Xml& xml, pugi::xml_node node) {
    // In the order of MatrixForm.
    constexpr auto Names = std::to_array<std::string_view>({"identity", "transpose", "inverse", "inverse_transpose"});
    const char* const name = node.attribute("transform").as_string("identity");
    const auto found = std::ranges::find(Names, ToLowerCase(name));
    if (found == Names.end())
        Fail(xml.Locate(node, "transform"),
             "'{}' is not a transform; there are IDENTITY, TRANSPOSE, INVERSE and INVERSE_TRANSPOSE", name);
    return static_cast<MatrixForm>(found - Names.begin());
}

Parameter ReadParameter(const Xml& xml, pugi::xml_node node) {
    xml.ExpectOnly(node, {"description"});
    CheckType(xml, node);
    Parameter parameter{node};
    for (const std::string_view word : SplitWords(node.attribute("default").value()))
        parameter.Defaults.push_back(ReadNumber(word));

    if (const std::string_view name = node.attribute("state").value(); !name.empty()) {
        parameter.Source = FindState(name);
        if (!parameter.Source)
            Fail(xml.Locate(node, "state"), "'{}' is not a state that a param can have", name);
        if (ToLowerCase(name) == "pbr")
            xml.Warn(xml.Locate(node, "state"),
                     "the state PBR is not supplied; a material can set its block's members");
    }
    const MatrixForm form = ReadTransform(xml, node);
    if (parameter.Source && parameter.Source->Value.IsMatrix())
        parameter.Source->Value.Form = form;
    else if (form != MatrixForm::Plain)
        xml.Warn(xml.Locate(node, "transform"), "a transform is applied only to a state's matrix");
    return parameter;
}

std::size_t CountComponents(std::string_view type) {
    const std::size_t digit = type.find_first_of("234");
    if (digit == type.npos)
        return 1;
    const auto rows = static_cast<std::size_t>(type.back() - '0');
    return type.starts_with("mat") ? static_cast<std::size_t>(type[digit] - '0') * rows : rows;
}

/// Takes one value's numbers from the front. Those that are missing are zero.
std::string SpellValue(std::string_view type, std::span<const double>& numbers) {
    const bool isWhole = type.starts_with('i') || type.starts_with('u');
    std::vector<std::string> parts(CountComponents(type), "0");
    for (std::size_t i = 0; i < parts.size() && !numbers.empty(); ++i, numbers = numbers.subspan(1))
        parts[i] = isWhole ? fmt::to_string(static_cast<int>(std::clamp<double>(numbers[0], -INT32_MAX, INT32_MAX)))
                           : fmt::format("{:.9e}", numbers[0]);
    return fmt::format("{}({})", type, fmt::join(parts, ", "));
}

/// Nothing for an array whose size is no plain number, or is too large to spell out.
std::optional<std::string> SpellDefault(const DeclaredName& uniform, std::span<const double> numbers) {
    const std::string_view type = uniform.GetTypeName();
    if (!uniform.IsArray())
        return SpellValue(type, numbers);
    const TokenSpan sizes = uniform.Sizes.empty() ? uniform.Type.subspan(1) : uniform.Sizes;
    const std::optional<std::uint32_t> count = sizes.size() == 3 ? ParseInteger(sizes[1]) : std::nullopt;
    if (!count || *count * CountComponents(type) > Limits::Operators / 2)
        return std::nullopt;
    std::vector<std::string> elements(*count);
    for (std::string& element : elements)
        element = SpellValue(type, numbers);
    return fmt::format("{}[]({})", type, fmt::join(elements, ", "));
}

UniformHint MakeHint(const DeclaredName& uniform, pugi::xml_node node) {
    UniformHint hint{.Name = std::string(uniform.GetName().Text)};
    for (const char letter : std::string_view(node.child("description").text().get()))
        if (const bool isSpace = IsOneOf({&letter, 1}, {" ", "\t", "\r", "\n"}); !isSpace)
            hint.Description += letter;
        else if (!hint.Description.empty() && hint.Description.back() != ' ')
            hint.Description += ' ';
    hint.Description.resize(hint.Description.find_last_not_of(' ') + 1);

    const std::string name = ToLowerCase(hint.Name);
    hint.IsColor = IsOneOf(uniform.GetTypeName(), {"vec3", "vec4"}) &&
                   (name.find("color") != name.npos || name.find("colour") != name.npos);
    const UniformHint::Range range{static_cast<float>(ReadNumber(node.attribute("min").value())),
                                   static_cast<float>(ReadNumber(node.attribute("max").value()))};
    if (node.attribute("max") && range.Lowest < range.Highest)
        hint.Limits = range;
    return hint;
}

/// Uniforms cannot be doubles, and a float serves wherever a double is read.
void DemoteDoubles(Tokens& code) {
    for (std::size_t i = 1; i < code.size(); ++i)
        if (code[i - 1] == "uniform" && code[i].Text.starts_with('d') && IsBasicType(code[i].Text))
            code[i].Text = code[i] == "double" ? "float" : code[i].Text.substr(1);
}

void ApplyDefaults(const Parameters& parameters, StageSource& stage, std::set<std::string_view>& hinted,
                   Reading& reading) {
    DemoteDoubles(stage.Code);
    Edits edits(stage.Code, reading.Sources.GetPool());
    for (const DeclaredName& name : FindNames(stage.Code)) {
        const auto found = parameters.find(name.GetName().Text);
        if (name.Kind != NameKind::Global || !name.Has("uniform") || !IsBasicType(name.GetTypeName()) ||
            found == parameters.end() || found->second.Source)
            continue;
        const Parameter& parameter = found->second;
        if (hinted.insert(found->first).second)
            reading.Traits.Uniforms.push_back(MakeHint(name, parameter.Node));

        const bool isInBlock = &name.Qualifiers.back() + 1 != name.Type.data();
        if (isInBlock || parameter.Defaults.empty())
            continue;
        if (const std::optional<std::string> value = SpellDefault(name, parameter.Defaults);
            value && name.Value.empty())
            edits.InsertAfter(name.Declarator.back(), "= " + *value);
        else if (value)
            edits.Replace(name.Value, *value);
    }
    edits.Apply();
}

} // namespace

Parameters ReadParameters(const Xml& xml) {
    Parameters parameters;
    for (std::size_t count = 0; const pugi::xml_node node : xml.GetRoot().children("param")) {
        if (++count > MostParameters)
            Fail(xml.Locate(node), "there are too many params; the limit is {}", MostParameters);
        parameters.insert_or_assign(xml.Require(node, "name"), ReadParameter(xml, node));
    }
    return parameters;
}

void ApplyParameters(const Parameters& parameters, std::span<StageSource> stages, Reading& reading) {
    std::set<std::string_view> hinted;
    for (StageSource& stage : stages)
        ApplyDefaults(parameters, stage, hinted, reading);

    StageSource& first = stages.front();
    for (const auto& [name, parameter] : parameters) {
        const State state = parameter.Source.value_or(State());
        if (state.Role)
            first.Inputs.push_back({name, *state.Role});
        first.Uniforms.push_back({name, state.Role == InputRole::Color ? Semantic::ObjectColor : state.Value});
        first.Uniforms.insert(first.Uniforms.end(), state.Members.begin(), state.Members.end());
    }
}

} // namespace Facet::Glsl::Jitter
