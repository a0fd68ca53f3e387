#include "Shaders/Dialects/Legacy.h"

#include "Shaders/Source/Edits.h"
#include "Shaders/Source/Prelude.h"

#include <array>
#include <map>
#include <set>

namespace Facet::Glsl {
namespace {

struct OldSampler {
    std::string_view Type;
    std::string_view Successor;
    char Kind;
};

constexpr auto OldSamplers = std::to_array<OldSampler>({
    {"sampler2DRect", "sampler2D", 'R'},
    {"isampler2DRect", "isampler2D", 'R'},
    {"usampler2DRect", "usampler2D", 'R'},
    {"sampler2DRectShadow", "sampler2DShadow", 'R'},
    {"sampler1D", "sampler2D", 'L'},
});

const OldSampler* Find(std::string_view type) {
    const auto found = std::ranges::find(OldSamplers, type, &OldSampler::Type);
    return found == OldSamplers.end() ? nullptr : &*found;
}

/// Which parameters or arguments are old samplers, by their place.
using Shape = std::set<std::pair<std::size_t, char>>;

Shape GetShape(std::span<const std::string_view> types) {
    Shape shape;
    for (std::size_t i = 0; i < types.size(); ++i)
        if (const OldSampler* const sampler = Find(types[i]))
            shape.emplace(i, sampler->Kind);
    return shape;
}

/// Once the types are gone, overloading can no longer tell a rectangle from a 2D sampler. So each function that takes
/// an old sampler gets a name of its own, and so does each call that passes one. A sampler is never a local variable
/// or a result, which makes the type of such an argument easy to find.
class Router {
public:
    Router(Tokens& code, TextPool& pool) : m_Code(code), m_Names(FindNames(code)), m_Edits(code, pool) {}

    void Run(std::vector<std::string>& rectangles) {
        const DeclaredName* owner = nullptr;
        for (const DeclaredName& name : m_Names) {
            const std::string_view text = name.GetName().Text;
            if (name.Kind == NameKind::Struct) {
                owner = &name;
            } else if (name.Kind == NameKind::Member && owner && &name.GetName() < &owner->Value.back()) {
                m_Members[{owner->GetName().Text, text}] = name.GetTypeName();
            } else if (name.Kind == NameKind::Global) {
                m_Globals[text] = name.GetTypeName();
                if (const OldSampler* const sampler = Find(name.GetTypeName()); sampler && sampler->Kind == 'R')
                    rectangles.push_back(Undisguise(text));
            } else if (name.Kind == NameKind::Function) {
                AddOverload(name);
            }
        }
        RouteCalls();
        for (const Token& token : m_Code)
            if (const OldSampler* const sampler = Find(token.Text))
                m_Edits.Replace(token, std::string(sampler->Successor));
        m_Edits.Apply();
    }

private:
    void Rename(const Token& function, const Shape& shape) {
        std::string tag;
        for (const auto& [place, kind] : shape)
            tag += fmt::format("{}{}", kind, place);
        m_Edits.Replace(function, Disguise(tag, function.Text));
    }

    void AddOverload(const DeclaredName& function) {
        m_Declared.insert(&function.GetName());
        if (const Shape shape = GetShape(GetParameterTypes(function)); !shape.empty()) {
            m_Overloads[function.GetName().Text].insert(shape);
            Rename(function.GetName(), shape);
        }
    }

    void RouteCalls() {
        auto next = m_Names.begin();
        for (std::size_t i = 0; i < m_Code.size(); ++i) {
            for (; next != m_Names.end() && &next->GetName() <= &m_Code[i]; ++next) {
                if (next->Kind == NameKind::Function || next->Kind == NameKind::Global)
                    m_Parameters.clear();
                else if (next->Kind == NameKind::Parameter)
                    m_Parameters[next->GetName().Text] = next->GetTypeName();
            }
            if (m_Code[i] == "facet_As2D")
                m_Edits.Remove(m_Code[i]);
            else if (m_Code[i].IsWord() && Peek(m_Code, i + 1) == "(" && !m_Declared.contains(&m_Code[i]))
                RouteCall(i);
        }
    }

    void RouteCall(std::size_t index) {
        const auto overloads = m_Overloads.find(m_Code[index].Text);
        if (overloads == m_Overloads.end())
            return;
        std::vector<std::string_view> types;
        for (const TokenSpan argument : GetArguments(m_Code, index))
            types.push_back(FindType(argument));
        // A local variable with a sampler's name passes for one, hence the second choice.
        const Shape given = GetShape(types);
        const auto chosen = overloads->second.contains(given)
                                ? overloads->second.find(given)
                                : std::ranges::find_if(overloads->second, [&](const Shape& shape) {
                                      return std::ranges::includes(given, shape);
                                  });
        if (chosen != overloads->second.end())
            Rename(m_Code[index], *chosen);
    }

    /// Of an argument such as `(lights[i].shadow)`; nothing for any other expression.
    std::string_view FindType(TokenSpan argument) const {
        while (Peek(argument, 0) == "(" && FindClosing(argument, 0) + 1 == argument.size())
            argument = argument.subspan(1, argument.size() - 2);
        std::string_view type = LookUp(m_Parameters, Peek(argument, 0).Text);
        if (type.empty())
            type = LookUp(m_Globals, Peek(argument, 0).Text);
        for (std::size_t i = 1; i < argument.size(); ++i) {
            if (argument[i] == "[")
                i = FindClosing(argument, i);
            else if (argument[i] == ".")
                type = LookUp(m_Members, {type, Peek(argument, ++i).Text});
            else
                return {};
        }
        return type;
    }

    template <class Types>
    static std::string_view LookUp(const Types& types, const typename Types::key_type& key) {
        const auto found = types.find(key);
        return found == types.end() ? std::string_view() : found->second;
    }

    Tokens& m_Code;
    std::vector<DeclaredName> m_Names;
    Edits m_Edits;
    std::set<const Token*> m_Declared;
    std::map<std::string_view, std::set<Shape>> m_Overloads;

    // The types of names.
    std::map<std::string_view, std::string_view> m_Globals;
    std::map<std::string_view, std::string_view> m_Parameters;
    std::map<std::pair<std::string_view, std::string_view>, std::string_view> m_Members;
};

} // namespace

void ModernizeSamplers(StageSource& stage, TextPool& pool) {
    if (std::ranges::none_of(stage.Code, [](const Token& token) { return Find(token.Text); }))
        return;
    static const Prelude functions(
#include "Embedded/legacy/Samplers.glsl.inc"
    );
    functions.AddTo(stage.Code);
    Router(stage.Code, pool).Run(stage.RectangleSamplers);
}

} // namespace Facet::Glsl
