#include "Shaders/Dialects/Godot/Script.h"
#include "Shaders/Limits.h"
#include "Shaders/Source/Outline.h"

#include <map>
#include <utility>

namespace Facet::Glsl::Godot {
namespace {

/// One bit for each argument that is a built-in texture.
using Mask = std::uint64_t;
using Calls = std::map<std::string_view, std::set<Mask>>;

constexpr std::size_t MaskBits = 64;
constexpr std::size_t MostOverloads = 16;

/// The function with the type of a built-in texture for those `sampler2D` parameters that the mask names, which is
/// reduced to them. `images` becomes the names of such textures inside the function.
Tokens Specialise(const Part& function, Mask& mask, NameSet& images) {
    Tokens code = function.Code;
    const std::vector<TokenSpan> parameters = GetArguments(code, function.Parameters - 1);
    const Mask wanted = std::exchange(mask, 0);
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        const Token& name = Peek(parameters[i], parameters[i].size() - 1);
        const Token& type = Peek(parameters[i], parameters[i].size() - 2);
        images.erase(name.Text);
        if (i < MaskBits && (wanted >> i & 1) != 0 && type == "sampler2D") {
            code[static_cast<std::size_t>(&type - code.data())].Text = ImageType;
            images.insert(name.Text);
            mask |= Mask{1} << i;
        }
    }
    return code;
}

void NoteCalls(TokenSpan body, const Script& script, const NameSet& images, Calls& calls) {
    for (std::size_t i = 0; i < body.size(); ++i) {
        if (Peek(body, i + 1) != "(" || !script.Functions.contains(body[i].Text))
            continue;
        const std::vector<TokenSpan> arguments = GetArguments(body, i);
        Mask mask = 0;
        for (std::size_t place = 0; place < std::min(arguments.size(), MaskBits); ++place)
            if (arguments[place].size() == 1 && images.contains(arguments[place][0].Text))
                mask |= Mask{1} << place;
        std::set<Mask>& masks = calls[body[i].Text];
        masks.insert(mask);
        if (masks.size() > MostOverloads)
            Fail(body[i].Where, "'{}' is given built-in textures in too many ways; the limit is {}", body[i].Text,
                 MostOverloads);
    }
}

} // namespace

bool IsEntryPoint(std::string_view name, const Script& script) {
    return script.Type == "particles" ? IsOneOf(name, {"start", "process", "vertex"})
                                      : IsOneOf(name, {"vertex", "fragment", "light"});
}

Tokens SelectCode(const Script& script, const Selection& selection, const NameSet& images) {
    Calls calls;
    for (const std::string_view entry : selection.Entries)
        calls[entry] = {0};

    // A function comes before its callers, so going backwards meets every call first.
    std::vector<Tokens> backwards;
    std::size_t size = 0;
    for (std::size_t i = script.Parts.size(); i-- > 0;) {
        const Part& part = script.Parts[i];
        if (part.Function.empty()) {
            backwards.push_back(part.Code);
            continue;
        }
        std::set<Mask> wanted = calls[part.Function];
        if (wanted.empty() && selection.KeepsUncalled && !IsEntryPoint(part.Function, script))
            wanted = {0};
        std::set<Mask> made;
        for (Mask mask : wanted) {
            NameSet visible = images;
            Tokens code = Specialise(part, mask, visible);
            if (!made.insert(mask).second)
                continue;
            size += code.size();
            if (size > Limits::StageTokens)
                Fail(code[0].Where, "the stage is too long; the limit is {} tokens", Limits::StageTokens);
            NoteCalls(TokenSpan(code).subspan(part.Parameters), script, visible, calls);
            backwards.push_back(std::move(code));
        }
    }

    Tokens code;
    for (std::size_t i = backwards.size(); i-- > 0;)
        Append(code, backwards[i]);
    return code;
}

} // namespace Facet::Glsl::Godot
