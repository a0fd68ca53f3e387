#include "Shaders/Source/Macros.h"

#include "Shaders/Limits.h"

namespace Facet::Glsl {

void Macros::Define(TokenSpan definition, Origin where) {
    if (!Peek(definition, 0).IsWord())
        Fail(where, "#define needs a name");
    const std::string_view name = definition[0].Text;

    Macro macro;
    macro.Body = definition.subspan(1);
    macro.TakesArguments = Peek(definition, 1) == "(" && !definition[1].FollowsSpace;
    if (macro.TakesArguments) {
        const std::size_t close = FindClosing(definition, 1);
        if (Peek(definition, close) != ")")
            Fail(where, "the parameters of macro '{}' are never closed", name);
        for (const TokenSpan parameter : SplitAtCommas(definition.subspan(2, close - 2)))
            if (parameter.size() != 1 || !parameter[0].IsWord() ||
                !macro.Parameters.emplace(parameter[0].Text, macro.Parameters.size()).second)
                Fail(where, "each parameter of macro '{}' needs a name of its own", name);
        macro.Body = definition.subspan(close + 1);
    }
    if (!macro.Body.empty() && (macro.Body.front() == "##" || macro.Body.back() == "##"))
        Fail(where, "'##' needs something on each side");

    const auto [known, added] = m_Macros.emplace(name, macro);
    if (!added && (known->second.Parameters != macro.Parameters ||
                   !std::ranges::equal(known->second.Body, macro.Body, {}, &Token::Text, &Token::Text)))
        Fail(where, "macro '{}' is already defined, as '{}'", name, Spell(known->second.Body));
}

bool Macros::IsDefined(std::string_view name) const {
    return name == "__LINE__" || m_Macros.contains(name);
}

void Macros::Expand(TokenSpan input, Tokens& output) {
    if (input.empty())
        return;
    Spend(input.size(), input.front().Where);
    Items items;
    items.reserve(input.size());
    for (const Token& token : input)
        items.push_back({token});
    for (const Item& item : Expand(std::move(items), 0))
        output.push_back(item.Value);
    if (output.size() > Limits::StageTokens)
        Fail(output[Limits::StageTokens].Where, "the stage is too long; the limit is {} tokens", Limits::StageTokens);
}

Macros::Items Macros::Expand(Items pending, std::size_t depth) {
    Items output;
    output.reserve(pending.size());
    std::ranges::reverse(pending); // A stack, so that an expansion is pushed back to be read again.
    const auto leaveFinishedMacros = [&] {
        for (; !pending.empty() && pending.back().Ends; pending.pop_back())
            pending.back().Ends->Expanding = false;
    };

    for (; !pending.empty(); leaveFinishedMacros()) {
        Item item = pending.back();
        pending.pop_back();
        const Token& name = item.Value;
        if (name == "__LINE__")
            item.Value = {m_Pool.Keep(std::to_string(name.Where.Line)), name.Where, TokenKind::Number};

        const auto found = name.IsWord() && !item.Final ? m_Macros.find(name.Text) : m_Macros.end();
        Macro* const macro = found == m_Macros.end() ? nullptr : &found->second;
        item.Final |= macro && macro->Expanding;
        const bool needsArguments = macro && !item.Final && macro->TakesArguments;
        if (needsArguments)
            leaveFinishedMacros();
        if (!macro || item.Final || (needsArguments && (pending.empty() || pending.back().Value != "("))) {
            output.push_back(item);
            continue;
        }

        if (depth >= Limits::Nesting)
            Fail(name.Where, "macros are nested too deeply; the limit is {}", Limits::Nesting);
        const auto arguments = needsArguments ? TakeArguments(pending, name, *macro) : std::vector<Items>();
        const Items expansion = Substitute(*macro, name, arguments, depth);
        macro->Expanding = true;
        pending.push_back({.Value = {}, .Ends = macro});
        pending.insert(pending.end(), expansion.rbegin(), expansion.rend());
    }
    return output;
}

std::vector<Macros::Items> Macros::TakeArguments(Items& pending, const Token& name, const Macro& macro) {
    std::vector<Items> arguments(1);
    pending.pop_back();
    for (int depth = 1;; pending.pop_back()) {
        if (pending.empty())
            Fail(name.Where, "the arguments of macro '{}' are never closed", name.Text);
        const Item& item = pending.back();
        depth += int{item.Value == "("} - int{item.Value == ")"};
        if (depth == 0)
            break;
        Spend(1, name.Where);
        if (item.Ends)
            item.Ends->Expanding = false;
        else if (depth == 1 && item.Value == ",")
            arguments.emplace_back();
        else
            arguments.back().push_back(item);
    }
    pending.pop_back();

    if (macro.Parameters.empty() && arguments.size() == 1 && arguments[0].empty())
        arguments.clear();
    if (arguments.size() != macro.Parameters.size())
        Fail(name.Where, "macro '{}' takes {} arguments, not {}", name.Text, macro.Parameters.size(), arguments.size());
    return arguments;
}

Macros::Items Macros::Substitute(const Macro& macro, const Token& name, const std::vector<Items>& arguments,
                                 std::size_t depth) {
    Items result;
    std::size_t operandStart = 0; // Where the left side of a '##' begins; it may be an empty argument.
    for (std::size_t i = 0; i < macro.Body.size(); ++i) {
        Token token = macro.Body[i];
        if (token == "##")
            continue;
        token.Where = name.Where;
        const bool pastesLeft = Peek(macro.Body, i - 1) == "##";
        const bool pastes = pastesLeft || Peek(macro.Body, i + 1) == "##";

        Items part{{token}};
        if (const auto parameter = macro.Parameters.find(token.Text); parameter != macro.Parameters.end())
            part = pastes ? arguments[parameter->second] : Expand(arguments[parameter->second], depth + 1);
        Spend(part.size() + 1, name.Where);

        if (!pastesLeft)
            operandStart = result.size();
        const bool joins = result.size() > operandStart && !part.empty();
        if (joins) {
            Paste(result.back().Value, part.front().Value);
            result.back().Final = false;
        }
        result.insert(result.end(), part.begin() + int{joins}, part.end());
    }
    return result;
}

void Macros::Paste(Token& left, const Token& right) {
    Spend(left.Text.size() + right.Text.size(), left.Where);
    const std::string_view text = m_Pool.Keep(std::string(left.Text).append(right.Text));
    const Tokens joined = text.starts_with("/*") ? Tokens() : Tokenize(text, left.Where.File, m_Pool);
    if (joined.size() != 1)
        Fail(left.Where, "'##' cannot join '{}' and '{}' into one token", left.Text, right.Text);
    left.Text = text;
    left.Kind = joined[0].Kind;
}

void Macros::Spend(std::size_t work, Origin where) {
    // Nested macros handle each token of their result several times.
    constexpr std::size_t WorkPerToken = 4;
    m_Work += work;
    if (m_Work > WorkPerToken * Limits::StageTokens)
        Fail(where, "the stage is too long once macros are expanded; the limit is {} tokens", Limits::StageTokens);
}

} // namespace Facet::Glsl
