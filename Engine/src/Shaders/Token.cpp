#include "Shaders/Token.h"

namespace Facet::Glsl {
namespace {

constexpr std::string_view ByteOrderMark = "\xEF\xBB\xBF";
constexpr std::string_view NoBreakSpace = "\xC2\xA0"; // Code that is copied from a web page is often indented with it.
constexpr std::string_view DisguisePrefix = "facet_as";

bool IsDigit(char character) {
    return character >= '0' && character <= '9';
}

bool IsWordCharacter(char character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') || character == '_' ||
           IsDigit(character);
}

class Tokenizer {
public:
    Tokenizer(std::string_view text, std::uint32_t file, TextPool& pool)
        : m_Text(text), m_Where{file, 1}, m_Pool(pool) {}

    Tokens Run() {
        Tokens tokens;
        tokens.reserve(m_Text.size() / 4);
        for (SkipSpace(); m_Position < m_Text.size(); SkipSpace()) {
            const std::size_t start = m_Position;
            const TokenKind kind = ReadToken();
            const std::string_view text = m_Text.substr(start, m_Position - start);
            const bool continuesWord = !m_FollowsSpace && IsWordCharacter(text[0]) && tokens.back().IsWord();
            if (continuesWord && tokens.back().Text.size() < LongestWord) // Split by a line continuation.
                tokens.back().Text = m_Pool.Keep(std::string(tokens.back().Text).append(text));
            else
                tokens.push_back({text, m_Where, kind, m_StartsLine, m_FollowsSpace});
            m_StartsLine = m_FollowsSpace = false;
        }
        return tokens;
    }

private:
    static constexpr std::size_t LongestWord = 1024;

    char Look(std::size_t ahead = 0) const {
        return m_Position + ahead < m_Text.size() ? m_Text[m_Position + ahead] : '\0';
    }

    bool AtLineEnd(std::size_t ahead = 0) const { return Look(ahead) == '\n' || Look(ahead) == '\r'; }

    bool Skip(std::string_view text) {
        const bool found = Look() == text[0] && m_Text.substr(m_Position).starts_with(text);
        m_Position += found ? text.size() : 0;
        return found;
    }

    bool SkipLineEnd() {
        const bool found = Skip("\n") || Skip("\r\n") || Skip("\r");
        m_Where.Line += found ? 1 : 0;
        return found;
    }

    bool SkipContinuation() { return AtLineEnd(1) && Skip("\\") && SkipLineEnd(); }

    bool SkipComment() {
        if (Skip("//")) {
            while (m_Position < m_Text.size() && !AtLineEnd())
                m_Position += SkipContinuation() ? 0 : 1;
            return true;
        }
        const Origin start = m_Where;
        if (!Skip("/*"))
            return false;
        while (!Skip("*/")) {
            if (m_Position == m_Text.size())
                Fail(start, "this comment is never closed");
            m_Position += SkipLineEnd() ? 0 : 1;
        }
        return true;
    }

    void SkipSpace() {
        for (;;) {
            if (SkipLineEnd())
                m_StartsLine = m_FollowsSpace = true;
            else if (Skip(" ") || Skip("\t") || Skip("\v") || Skip("\f") || Skip(NoBreakSpace) || Skip(ByteOrderMark) ||
                     SkipComment())
                m_FollowsSpace = true;
            else if (!SkipContinuation())
                return;
        }
    }

    TokenKind ReadToken() {
        if (IsDigit(Look()) || (Look() == '.' && IsDigit(Look(1))))
            return ReadNumber();
        if (IsWordCharacter(Look())) {
            while (IsWordCharacter(Look()))
                ++m_Position;
            return TokenKind::Word;
        }
        if (Skip("\"")) {
            while (m_Position < m_Text.size() && !AtLineEnd() && !Skip("\""))
                ++m_Position;
            return TokenKind::Other;
        }
        return ReadSymbol();
    }

    TokenKind ReadNumber() {
        const bool hexadecimal = Skip("0x") || Skip("0X");
        while (IsWordCharacter(Look()) || Look() == '.') {
            const bool exponent = !hexadecimal && (Look() == 'e' || Look() == 'E');
            m_Position += exponent && (Look(1) == '+' || Look(1) == '-') ? 2 : 1;
        }
        return TokenKind::Number;
    }

    TokenKind ReadSymbol() {
        const auto isAmong = [first = Look()](std::string_view set) { return set.find(first) != set.npos; };
        const bool doubled = Look() == Look(1) && isAmong("+-&|^<>#");
        const bool assigns = doubled ? isAmong("<>") : isAmong("+-*/%&|^<>=!");
        m_Position += doubled ? 2 : 1;
        if (assigns)
            Skip("=");
        if (isAmong("()[]{},;.=+-*/%&|^<>!~?:#"))
            return TokenKind::Symbol;

        while (static_cast<unsigned char>(Look()) >= 0x80) // Keeps a UTF-8 character whole, for the message.
            ++m_Position;
        return TokenKind::Other;
    }

    std::string_view m_Text;
    std::size_t m_Position = 0;
    Origin m_Where;
    TextPool& m_Pool;
    bool m_StartsLine = true;
    bool m_FollowsSpace = true;
};

} // namespace

Tokens Tokenize(std::string_view text, std::uint32_t file, TextPool& pool) {
    return Tokenizer(text, file, pool).Run();
}

const Token& Peek(TokenSpan tokens, std::size_t index) {
    static constexpr Token Nothing{};
    return index < tokens.size() ? tokens[index] : Nothing;
}

std::size_t FindClosing(TokenSpan tokens, std::size_t open) {
    int depth = 0;
    for (std::size_t i = open; i < tokens.size(); ++i) {
        depth += int{tokens[i].Opens()} - int{tokens[i].Closes()};
        if (depth <= 0)
            return i;
    }
    return tokens.size();
}

std::vector<TokenSpan> SplitAtCommas(TokenSpan tokens) {
    std::vector<TokenSpan> parts;
    std::size_t start = 0;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (tokens[i].Opens()) {
            i = FindClosing(tokens, i);
        } else if (tokens[i] == ",") {
            parts.push_back(tokens.subspan(start, i - start));
            start = i + 1;
        }
    }
    if (!tokens.empty())
        parts.push_back(tokens.subspan(start));
    return parts;
}

std::string Spell(TokenSpan tokens) {
    std::string text;
    for (const Token& token : tokens)
        text.append(token.FollowsSpace && !text.empty() ? " " : "").append(token.Text);
    return text;
}

std::string Disguise(std::string_view tag, std::string_view name) {
    return fmt::format("{}{}_{}", DisguisePrefix, tag, name);
}

std::string Undisguise(std::string_view text) {
    std::string plain;
    for (std::size_t start = 0; (start = text.find(DisguisePrefix)) != text.npos;) {
        const std::size_t end = text.find('_', start + DisguisePrefix.size());
        if (end == text.npos)
            break;
        plain += text.substr(0, start);
        text.remove_prefix(end + 1);
    }
    return plain.append(text);
}

} // namespace Facet::Glsl
