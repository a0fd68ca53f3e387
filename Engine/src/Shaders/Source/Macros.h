#pragma once

#include "Shaders/Token.h"

#include <unordered_map>

namespace Facet::Glsl {

/// The macros of one stage.
class Macros {
public:
    explicit Macros(TextPool& pool) : m_Pool(pool) {}

    /// `definition` is what follows `#define`, and must outlive this object.
    void Define(TokenSpan definition, Origin where);
    void Undefine(std::string_view name) { m_Macros.erase(name); }
    bool IsDefined(std::string_view name) const;

    /// Appends `input` to `output`, expanded. What a macro's body gives is blamed on the line that used the macro.
    void Expand(TokenSpan input, Tokens& output);

private:
    struct Macro {
        bool TakesArguments = false;
        std::unordered_map<std::string_view, std::size_t> Parameters;
        TokenSpan Body;
        bool Expanding = false;
    };

    struct Item {
        Token Value;
        bool Final = false;    ///< Named a macro inside that macro's own expansion, so it is never expanded.
        Macro* Ends = nullptr; ///< If set, this is no token but the end of that macro's expansion.
    };
    using Items = std::vector<Item>;

    Items Expand(Items pending, std::size_t depth);
    std::vector<Items> TakeArguments(Items& pending, const Token& name, const Macro& macro);
    Items Substitute(const Macro& macro, const Token& name, const std::vector<Items>& arguments, std::size_t depth);
    void Paste(Token& left, const Token& right);
    void Spend(std::size_t work, Origin where);

    TextPool& m_Pool;
    std::unordered_map<std::string_view, Macro> m_Macros;
    std::size_t m_Work = 0;
};

} // namespace Facet::Glsl
