#include "Shaders/Program/Program.h"

#include <Facet/Core/LetterCase.h>

#include <map>
#include <set>

namespace Facet {

const char* GetAttributeName(InputRole role) {
    constexpr std::array Names{"",        "a_Position", "a_Normal",   "a_TexCoord", "a_TexCoord1",
                               "a_Color", "a_Tangent",  "a_Bitangent"};
    return Names[static_cast<std::size_t>(role)];
}

namespace Glsl {
namespace {

struct CommonName {
    std::string_view Part;
    InputRole Role;
};

// The first match counts: "vertexColor" is a colour, and "vertex" holds "tex".
constexpr auto CommonNames = std::to_array<CommonName>({
    {"bitan", InputRole::Bitangent},
    {"binormal", InputRole::Bitangent},
    {"tangent", InputRole::Tangent},
    {"norm", InputRole::Normal},
    {"col", InputRole::Color},
    {"texc", InputRole::TexCoord},
    {"texture", InputRole::TexCoord},
    {"uv", InputRole::TexCoord},
    {"pos", InputRole::Position},
    {"vert", InputRole::Position},
    {"tex", InputRole::TexCoord},
});

InputRole FindOwnRole(const InputInfo& input) {
    for (const InputRole role : {InputRole::Position, InputRole::Normal, InputRole::TexCoord, InputRole::TexCoord1,
                                 InputRole::Color, InputRole::Tangent, InputRole::Bitangent})
        if (input.Name == GetAttributeName(role))
            return role;
    return InputRole::None;
}

InputRole GuessFromName(const InputInfo& input) {
    std::string name = ToLowerCase(input.Name);
    std::erase(name, '_');
    for (const CommonName& common : CommonNames)
        if (name.find(common.Part) != std::string::npos)
            return common.Role;
    return InputRole::None;
}

InputRole GuessFromLocation(const InputInfo& input) {
    if (input.Location > 2 || GuessFromName(input) != InputRole::None)
        return InputRole::None;
    if (input.Location == 0)
        return InputRole::Position;
    // Shaders put these two in either order, but their types tell them apart.
    const bool isNormal = input.Type == DataType::Float3 || (input.Type != DataType::Float2 && input.Location == 1);
    return isNormal ? InputRole::Normal : InputRole::TexCoord;
}

/// No role is guessed twice, so that an `a_InstanceColor` which the mesh lacks does not pass for its `a_Color`.
void GuessRoles(std::span<InputInfo> inputs) {
    std::set<InputRole> taken{InputRole::None};
    for (const auto guess : {FindOwnRole, GuessFromName, GuessFromLocation}) {
        for (InputInfo& input : inputs) {
            const bool isVector = input.Type >= DataType::Float2 && input.Type <= DataType::Float4;
            if (input.Role != InputRole::None || input.HasDefault || !isVector || (!input.Used && guess != FindOwnRole))
                continue;
            InputRole role = guess(input);
            if (guess == GuessFromName && role == InputRole::TexCoord && taken.contains(role))
                role = InputRole::TexCoord1;
            if (taken.insert(role).second)
                input.Role = role;
        }
    }
}

} // namespace

void AssignRoles(Program& program) {
    std::map<std::string_view, InputRole> bindings;
    for (const StageInterface& stage : program.Stages)
        for (const InputBinding& binding : stage.Source->Inputs)
            bindings.try_emplace(binding.Name, binding.Role);
    for (InputInfo& input : program.Layout.Inputs) {
        if (const auto bound = bindings.find(input.Name); bound != bindings.end()) {
            input.Role = bound->second;
            input.HasDefault = input.Role != InputRole::Position;
        }
    }
    GuessRoles(program.Layout.Inputs);
}

} // namespace Glsl
} // namespace Facet
