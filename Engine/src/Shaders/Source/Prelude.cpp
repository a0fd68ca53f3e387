#include "Shaders/Source/Prelude.h"

#include <optional>
#include <set>

namespace Facet::Glsl {
namespace {

bool IsTopLevel(const DeclaredName& name) {
    return name.Kind == NameKind::Global || !name.IsVariable();
}

using Signature = std::pair<std::string_view, std::optional<std::vector<std::string_view>>>;

Signature GetSignature(const DeclaredName& name) {
    return {name.GetName().Text,
            name.Kind == NameKind::Function ? std::optional(GetParameterTypes(name)) : std::nullopt};
}

Tokens SpellOut(const DeclaredName& entry) {
    Tokens tokens;
    if (entry.Kind == NameKind::Struct)
        tokens.push_back({"struct", {}, TokenKind::Word});
    for (const TokenSpan part : {entry.Qualifiers, entry.Type, entry.Declarator})
        Append(tokens, part);
    if (entry.Kind != NameKind::Function || entry.Value.empty())
        tokens.push_back({";", {}, TokenKind::Symbol});
    return tokens;
}

} // namespace

Prelude::Prelude(std::string text) : m_Tokens(Tokenize(m_Pool.Keep(std::move(text)), 0, m_Pool)) {
    for (const DeclaredName& name : FindNames(m_Tokens)) {
        if (IsTopLevel(name)) {
            m_Places[name.GetName().Text].push_back(m_Entries.size());
            m_Entries.push_back(name);
        }
    }
}

std::vector<std::string_view> Prelude::AddTo(Tokens& code) const {
    std::vector<std::optional<Origin>> firstUses(m_Entries.size());
    const auto noteUses = [&](TokenSpan tokens) {
        for (std::size_t i = 0; i < tokens.size(); ++i) {
            const auto found = tokens[i].IsWord() ? m_Places.find(tokens[i].Text) : m_Places.end();
            if (found == m_Places.end() || Peek(tokens, i - 1) == ".")
                continue;
            for (const std::size_t place : found->second)
                if (!firstUses[place] && (m_Entries[place].Kind != NameKind::Function || Peek(tokens, i + 1) == "("))
                    firstUses[place] = tokens[i].Where;
        }
    };
    noteUses(code);
    if (std::ranges::count(firstUses, std::optional<Origin>()) == std::ssize(firstUses))
        return {};

    std::set<Signature> own;
    for (const DeclaredName& name : FindNames(code)) {
        if (IsTopLevel(name) && Declares(name.GetName().Text)) {
            own.insert(GetSignature(name));
            own.emplace(name.GetName().Text, std::nullopt);
        }
    }

    // Backwards, since an entry uses only those before it.
    Tokens added;
    std::vector<std::string_view> names;
    for (std::size_t place = m_Entries.size(); place-- > 0;) {
        if (!firstUses[place] || own.contains(GetSignature(m_Entries[place])))
            continue;
        Tokens tokens = SpellOut(m_Entries[place]);
        for (Token& token : tokens)
            token.Where = *firstUses[place];
        noteUses(tokens);
        added.insert(added.begin(), tokens.begin(), tokens.end());
        names.insert(names.begin(), m_Entries[place].GetName().Text);
    }
    code.insert(code.begin(), added.begin(), added.end());
    return names;
}

} // namespace Facet::Glsl
