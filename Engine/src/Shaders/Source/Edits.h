#pragma once

#include "Shaders/Token.h"

namespace Facet::Glsl {

/// Our own GLSL, which has no directives, as tokens that are all blamed on one line of the user's.
Tokens TokenizeAt(std::string text, Origin where, TextPool& pool);

/// Collects changes to code and makes them in one pass, so that references into the code hold until then.
/// Every token and span given to it lies in that code, and what is replaced does not overlap.
class Edits {
public:
    Edits(Tokens& code, TextPool& pool) : m_Code(code), m_Pool(pool) {}

    void InsertBefore(const Token& token, std::string text) { Add(&token, 0, std::move(text), token.Where); }
    void InsertAfter(const Token& token, std::string text) { Add(&token + 1, 0, std::move(text), token.Where); }
    void Replace(TokenSpan old, std::string text) { Add(old.data(), old.size(), std::move(text), Peek(old, 0).Where); }
    void Replace(const Token& old, std::string text) { Replace({&old, 1}, std::move(text)); }
    void Remove(TokenSpan old) { Replace(old, ""); }
    void Remove(const Token& old) { Replace(old, ""); }

    void Apply();

private:
    struct Edit {
        std::size_t Start;
        std::size_t Count;
        Tokens Replacement;
    };

    void Add(const Token* start, std::size_t count, std::string text, Origin where);

    Tokens& m_Code;
    TextPool& m_Pool;
    std::vector<Edit> m_Edits;
};

} // namespace Facet::Glsl
