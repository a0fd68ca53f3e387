#include "Shaders/Limits.h"

#include <unordered_map>

namespace Facet::Glsl::Limits {
namespace {

bool IsBranch(const Token& token) {
    return IsOneOf(token.Text, {"if", "for", "while", "case", "?", "&&", "||"});
}

/// Commas and the signs of numbers are left out: a long table of constants is flat, and costs no stack.
bool IsOperator(TokenSpan tokens, std::size_t index) {
    const Token& token = tokens[index];
    if (token.Kind != TokenKind::Symbol || token == "," || token == "(" || token.Closes())
        return false;
    return Peek(tokens, index + 1).Kind != TokenKind::Number || !IsOneOf(Peek(tokens, index - 1).Text, {",", "(", "{"});
}

void CheckCode(TokenSpan tokens) {
    std::string open;
    std::size_t branches = 0;
    std::size_t operators = 0;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const Token& token = tokens[i];
        if (token.Opens())
            open += token.Text;
        else if (token.Closes() && !open.empty())
            open.pop_back();
        if (open.size() > Nesting)
            Fail(token.Where, "brackets are nested too deeply; the limit is {}", Nesting);

        if (open.empty() && (token == "}" || token == ";"))
            branches = 0;
        else if (IsBranch(token) && ++branches > Branches)
            Fail(token.Where, "this function has too many branches and loops; the limit is {}", Branches);

        if (token == ";")
            operators = 0;
        else if (token != "{" && IsOperator(tokens, i) && ++operators > Operators)
            Fail(token.Where, "this expression is too long; the limit is {} operators", Operators);
    }
}

/// A few lines of structs, each holding the one before twice, describe billions of members.
void CheckStructs(TokenSpan tokens) {
    struct Extent {
        std::size_t Members = 1;
        std::size_t Depth = 0;
    };
    std::unordered_map<std::string_view, Extent> structs;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (tokens[i] != "struct" || Peek(tokens, i + 2) != "{")
            continue;
        const Token& name = tokens[i + 1];
        const std::size_t end = FindClosing(tokens, i + 2);
        Extent whole;
        Extent member;
        for (i += 3; i < end; ++i) {
            if (const auto found = structs.find(tokens[i].Text); found != structs.end())
                member = found->second;
            if (tokens[i] == "," || tokens[i] == ";")
                whole = {whole.Members + member.Members, std::max(whole.Depth, member.Depth + 1)};
            if (tokens[i] == ";")
                member = {};
        }
        if (whole.Members > Members || whole.Depth > Nesting)
            Fail(name.Where, "struct '{}' is too large; the limit is {} members, nested {} deep", name.Text, Members,
                 Nesting);
        structs[name.Text] = whole;
    }
}

} // namespace

void Check(TokenSpan tokens) {
    CheckCode(tokens);
    CheckStructs(tokens);
}

} // namespace Facet::Glsl::Limits
