#include "Shaders/Source/Edits.h"

namespace Facet::Glsl {

Tokens TokenizeAt(std::string text, Origin where, TextPool& pool) {
    Tokens tokens = text.empty() ? Tokens() : Tokenize(pool.Keep(std::move(text)), where.File, pool);
    for (Token& token : tokens)
        token.Where = where;
    return tokens;
}

void Edits::Add(const Token* start, std::size_t count, std::string text, Origin where) {
    if (count != 0 || !text.empty())
        m_Edits.push_back(
            {static_cast<std::size_t>(start - m_Code.data()), count, TokenizeAt(std::move(text), where, m_Pool)});
}

void Edits::Apply() {
    if (m_Edits.empty())
        return;
    std::ranges::stable_sort(m_Edits, {}, [](const Edit& edit) { return std::pair(edit.Start, edit.Count); });
    Tokens result;
    result.reserve(m_Code.size() + m_Edits.size());
    std::size_t next = 0;
    for (const Edit& edit : m_Edits) {
        if (edit.Start > next)
            Append(result, TokenSpan(m_Code).subspan(next, edit.Start - next));
        Append(result, edit.Replacement);
        next = std::max(next, edit.Start + edit.Count);
    }
    Append(result, TokenSpan(m_Code).subspan(next));
    m_Code = std::move(result);
    m_Edits.clear();
}

} // namespace Facet::Glsl
