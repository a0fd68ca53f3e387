#pragma once

#include <Facet/Core/LetterCase.h>

#include <Facet/Core/Result.h>

#include <algorithm>
#include <charconv>
#include <span>
#include <string_view>

// What the text formats share. Any control character is white space.
namespace Facet {

inline bool IsBlank(char letter) {
    return static_cast<unsigned char>(letter) <= ' ';
}

inline std::string_view Trim(std::string_view text) {
    while (!text.empty() && IsBlank(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && IsBlank(text.back()))
        text.remove_suffix(1);
    return text;
}

/// Removes the first word from `text`, and returns it. Empty at the end.
inline std::string_view TakeWord(std::string_view& text) {
    const char* start = text.data();
    const char* const end = start + text.size();
    while (start != end && IsBlank(*start))
        ++start;
    const char* stop = start;
    while (stop != end && !IsBlank(*stop))
        ++stop;
    text = {stop, end};
    return {start, stop};
}

template <class Number = double>
std::optional<Number> ToNumber(std::string_view word) {
    Number value{};
    const char* const end = word.data() + word.size();
    const auto [stop, error] = std::from_chars(word.data() + word.starts_with('+'), end, value);
    return error == std::errc() && stop == end ? std::optional(value) : std::nullopt;
}

/// A word of a file, made short and printable for a message.
std::string Quote(std::string_view word);

/// Reads the words of `text` as numbers, as far as there is room, and returns how many. There have to be `least`, and
/// those must be finite.
Result<std::size_t> ReadNumbers(std::string_view text, std::span<float> numbers, std::size_t least);

/// Gives a text's lines, after any byte-order mark, whether they end in LF, CR LF or CR.
class Lines {
public:
    explicit Lines(std::string_view text) : m_Rest(text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0)) {}

    bool Next(std::string_view& line) {
        if (m_Rest.empty())
            return false;
        const auto end = std::ranges::find_if(m_Rest, [](char letter) { return letter == '\n' || letter == '\r'; });
        line = {m_Rest.begin(), end};
        m_Rest.remove_prefix(line.size());
        m_Ending = m_Rest.substr(0, m_Rest.starts_with("\r\n") ? 2 : 1);
        m_Rest.remove_prefix(m_Ending.size());
        ++m_Number;
        return true;
    }

    /// The next line of an OBJ or MTL file: joined to those that continue it, without its comment.
    bool NextStatement(std::string_view& statement);

    std::size_t GetNumber() const { return m_Number; }
    std::string_view GetEnding() const { return m_Ending; }
    std::string_view GetRest() const { return m_Rest; }

private:
    std::string_view m_Rest;
    std::string_view m_Ending;
    std::string m_Joined;
    std::size_t m_Number = 0;
};

} // namespace Facet
