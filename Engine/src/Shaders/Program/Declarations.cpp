#include "Shaders/Program/Declarations.h"

#include "Shaders/Source/Outline.h"

namespace Facet::Glsl {
namespace {

/// `tokens` ends with the semicolon.
Declaration Parse(TokenSpan tokens) {
    Declaration declaration;
    declaration.Whole = tokens;
    std::size_t i = 0;
    while (IsQualifier(Peek(tokens, i)))
        i = 1 + (tokens[i] == "layout" ? FindClosing(tokens, i + 1) : i);
    declaration.Qualifiers = tokens.first(i);

    const std::size_t typeStart = i;
    if (Peek(tokens, i) == "struct")
        ++i;
    if (Peek(tokens, i).IsWord())
        declaration.TypeName = tokens[i++].Text;
    if (Peek(tokens, i) == "{") {
        const std::size_t close = FindClosing(tokens, i);
        declaration.Members = FindDeclarations(tokens.subspan(i + 1, close - i - 1));
        i = close + 1;
        declaration.Definition = tokens.subspan(typeStart, i - typeStart);
    }
    while (Peek(tokens, i) == "[")
        i = FindClosing(tokens, i) + 1;

    for (const TokenSpan declarator : SplitAtCommas(tokens.subspan(i)))
        if (Peek(declarator, 0).IsWord())
            declaration.Names.push_back(declarator[0]);
    return declaration;
}

} // namespace

std::vector<Declaration> FindDeclarations(TokenSpan code) {
    std::vector<Declaration> declarations;
    std::size_t start = 0;
    for (std::size_t i = 0; i < code.size(); ++i) {
        if (code[i] == ";") {
            declarations.push_back(Parse(code.subspan(start, i + 1 - start)));
            start = i + 1;
        } else if (code[i].Opens()) {
            const bool isFunctionBody = code[i] == "{" && Peek(code, i - 1) == ")";
            i = FindClosing(code, i);
            start = isFunctionBody ? i + 1 : start;
        }
    }
    return declarations;
}

} // namespace Facet::Glsl
