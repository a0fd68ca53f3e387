#include "Shaders/Source/Condition.h"

#include "Shaders/Limits.h"

#include <array>
#include <charconv>

namespace Facet::Glsl {
namespace {

/// Holds a 32-bit value, with room for the result of any one operator.
using Value = std::int64_t;

struct Operator {
    std::string_view Symbol;
    int Precedence;
    Value (*Apply)(Value, Value);
};

// clang-format off
constexpr auto Operators = std::to_array<Operator>({
    {"||", 1, [](Value a, Value b) -> Value { return a != 0 || b != 0; }},
    {"&&", 2, [](Value a, Value b) -> Value { return a != 0 && b != 0; }},
    {"|",  3, [](Value a, Value b) -> Value { return a | b; }},
    {"^",  4, [](Value a, Value b) -> Value { return a ^ b; }},
    {"&",  5, [](Value a, Value b) -> Value { return a & b; }},
    {"==", 6, [](Value a, Value b) -> Value { return a == b; }},
    {"!=", 6, [](Value a, Value b) -> Value { return a != b; }},
    {"<",  7, [](Value a, Value b) -> Value { return a < b; }},
    {">",  7, [](Value a, Value b) -> Value { return a > b; }},
    {"<=", 7, [](Value a, Value b) -> Value { return a <= b; }},
    {">=", 7, [](Value a, Value b) -> Value { return a >= b; }},
    {"<<", 8, [](Value a, Value b) -> Value { return a << (b & 31); }},
    {">>", 8, [](Value a, Value b) -> Value { return a >> (b & 31); }},
    {"+",  9, [](Value a, Value b) -> Value { return a + b; }},
    {"-",  9, [](Value a, Value b) -> Value { return a - b; }},
    {"*", 10, [](Value a, Value b) -> Value { return a * b; }},
    {"/", 10, [](Value a, Value b) -> Value { return b == 0 ? 0 : a / b; }},
    {"%", 10, [](Value a, Value b) -> Value { return b == 0 ? 0 : a % b; }},
});
// clang-format on

Value Wrap(Value value) {
    return static_cast<std::int32_t>(value);
}

class Evaluator {
public:
    Evaluator(TokenSpan tokens, Origin where) : m_Tokens(tokens), m_Where(where) {}

    Value Run() {
        const Value value = ReadBinary(0, true);
        if (m_Next < m_Tokens.size())
            Reject(m_Tokens[m_Next]);
        return value;
    }

private:
    /// `matters` is false on the side that `&&` or `||` skips, where dividing by zero is no error.
    Value ReadBinary(int weakest, bool matters) {
        Value left = ReadUnary(matters);
        for (;;) {
            const auto found = std::ranges::find(Operators, Peek(m_Tokens, m_Next).Text, &Operator::Symbol);
            if (found == Operators.end() || found->Precedence < weakest)
                return left;
            ++m_Next;
            const bool decided = found->Symbol == (left != 0 ? "||" : "&&");
            const Value right = ReadBinary(found->Precedence + 1, matters && !decided);
            if (matters && right == 0 && IsOneOf(found->Symbol, {"/", "%"}))
                Fail(m_Where, "the condition divides by zero");
            left = Wrap(found->Apply(left, right));
        }
    }

    Value ReadUnary(bool matters) {
        if (++m_Depth > Limits::Nesting)
            Fail(m_Where, "the condition is nested too deeply; the limit is {}", Limits::Nesting);
        const Token& token = Peek(m_Tokens, m_Next++);
        Value value = 0;
        if (token == "(") {
            value = ReadBinary(0, matters);
            if (const Token& close = Peek(m_Tokens, m_Next++); close != ")")
                Reject(close);
        } else if (token == "+" || token == "-") {
            value = (token == "-" ? -1 : 1) * ReadUnary(matters);
        } else if (token == "!") {
            value = ReadUnary(matters) == 0;
        } else if (token == "~") {
            value = ~ReadUnary(matters);
        } else if (const auto number = ParseInteger(token)) {
            value = *number;
        } else if (!token.IsWord()) {
            Reject(token);
        }
        --m_Depth;
        return Wrap(value);
    }

    [[noreturn]] void Reject(const Token& token) const {
        if (token.Text.empty())
            Fail(m_Where, "the condition ends too soon");
        Fail(m_Where, "unexpected '{}' in the condition, which takes integers only", token.Text);
    }

    TokenSpan m_Tokens;
    Origin m_Where;
    std::size_t m_Next = 0;
    std::size_t m_Depth = 0;
};

} // namespace

std::optional<std::uint32_t> ParseInteger(const Token& token) {
    if (token.Kind != TokenKind::Number)
        return std::nullopt;
    std::string_view digits = token.Text;
    if (digits.ends_with('u') || digits.ends_with('U'))
        digits.remove_suffix(1);
    const bool hexadecimal = digits.starts_with("0x") || digits.starts_with("0X");
    const int base = hexadecimal ? 16 : digits.starts_with('0') ? 8 : 10;
    digits.remove_prefix(hexadecimal ? 2 : 0);

    std::uint32_t value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
    return error == std::errc() && end == digits.data() + digits.size() ? std::optional(value) : std::nullopt;
}

bool EvaluateCondition(TokenSpan expression, Origin where) {
    return Evaluator(expression, where).Run() != 0;
}

std::optional<std::int32_t> EvaluateInteger(TokenSpan expression) {
    try {
        return static_cast<std::int32_t>(Evaluator(expression, {}).Run());
    } catch (const Failure&) {
        return std::nullopt;
    }
}

} // namespace Facet::Glsl
