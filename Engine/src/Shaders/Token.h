#pragma once

#include <spdlog/fmt/fmt.h>

#include <algorithm>
#include <cstdint>
#include <deque>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// What every step of the shader compiler works on. Pipeline.h describes the steps.
namespace Facet::Glsl {

/// A line of the user's own text.
struct Origin {
    std::uint32_t File = 0; ///< Its place in the SourceSet.
    std::uint32_t Line = 0; ///< From 1; zero if no line is to blame.

    bool operator==(const Origin&) const = default;
};

struct Message {
    bool IsError = true;
    Origin Where;
    std::string Text;

    bool operator==(const Message&) const = default;
};

/// Ends a compilation. It never leaves the module.
struct Failure {
    std::vector<Message> Messages;
};

template <class... Arguments>
[[noreturn]] void Fail(Origin where, fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    throw Failure{{{true, where, fmt::format(format, std::forward<Arguments>(arguments)...)}}};
}

enum class TokenKind : std::uint8_t {
    Word,
    Number,
    Symbol,
    Other,     ///< A quoted name, or characters that GLSL does not have.
    Generated, ///< Any amount of our own GLSL, which later steps pass over.
};

struct Token {
    std::string_view Text;
    Origin Where;
    TokenKind Kind = TokenKind::Generated;
    bool StartsLine = false;
    bool FollowsSpace = false;

    bool IsWord() const { return Kind == TokenKind::Word; }
    bool Opens() const { return Text == "(" || Text == "[" || Text == "{"; }
    bool Closes() const { return Text == ")" || Text == "]" || Text == "}"; }
    bool operator==(std::string_view text) const { return Text == text; }
};

using Tokens = std::vector<Token>;
using TokenSpan = std::span<const Token>;

/// Keeps the text that tokens point into.
class TextPool {
public:
    std::string_view Keep(std::string text) { return m_Texts.emplace_back(std::move(text)); }

private:
    std::deque<std::string> m_Texts;
};

/// Splits text, which must outlive the tokens. Comments, byte-order marks and any line end are white space.
Tokens Tokenize(std::string_view text, std::uint32_t file, TextPool& pool);

/// The token at `index`, or an empty one outside the span, so that looking ahead and behind needs no checks.
const Token& Peek(TokenSpan tokens, std::size_t index);

/// The place of the bracket that closes the one at `open`, or the span's size. Any other token closes itself.
std::size_t FindClosing(TokenSpan tokens, std::size_t open);

/// The parts between the commas that are outside all brackets.
std::vector<TokenSpan> SplitAtCommas(TokenSpan tokens);

/// The tokens on one line, spaced as they were written.
std::string Spell(TokenSpan tokens);

inline void Append(Tokens& tokens, TokenSpan more) {
    tokens.insert(tokens.end(), more.begin(), more.end());
}

inline bool IsOneOf(std::string_view text, std::initializer_list<std::string_view> choices) {
    return std::ranges::find(choices, text) != choices.end();
}

inline bool Contains(TokenSpan tokens, std::string_view text) {
    return std::ranges::find(tokens, text, &Token::Text) != tokens.end();
}

/// Another name for a thing of the user's, which cannot meet any other. The tag, of letters and digits, says why.
std::string Disguise(std::string_view tag, std::string_view name);

/// Text with every disguise taken off.
std::string Undisguise(std::string_view text);

} // namespace Facet::Glsl
