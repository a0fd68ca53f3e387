#include "Assets/Import/Words.h"

#include "Core/Format.h"

#include <cmath>

namespace Facet {
namespace {

/// A '#' within a name is part of it, as in "Material#12".
std::string_view DropComment(std::string_view line) {
    for (std::size_t mark = line.find('#'); mark != std::string_view::npos; mark = line.find('#', mark + 1)) {
        if (mark == 0 || IsBlank(line[mark - 1]))
            return line.substr(0, mark);
    }
    return line;
}

} // namespace

std::string Quote(std::string_view word) {
    constexpr std::size_t Longest = 32;
    std::string shown(word.substr(0, Longest));
    std::ranges::replace_if(
        shown, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
    return fmt::format("'{}{}'", shown, word.size() > Longest ? "..." : "");
}

Result<std::size_t> ReadNumbers(std::string_view text, std::span<float> numbers, std::size_t least) {
    std::size_t count = 0;
    for (std::string_view word; count < numbers.size() && !(word = TakeWord(text)).empty(); ++count) {
        const std::optional<double> number = ToNumber(word);
        if (!number)
            return MakeError("{} is not a number", Quote(word));
        numbers[count] = static_cast<float>(*number);
        if (count < least && !std::isfinite(numbers[count]))
            return MakeError("{} is not a finite number", Quote(word));
    }
    if (count < least)
        return MakeError("it needs {} numbers, but has {}", least, count);
    return count;
}

bool Lines::NextStatement(std::string_view& statement) {
    if (!Next(statement))
        return false;
    // The names of 3ds Max's materials are like "Material #12".
    std::string_view rest = statement;
    if (const std::string_view keyword = TakeWord(rest); keyword == "usemtl" || keyword == "newmtl") {
        statement = Trim(statement);
        return true;
    }
    statement = Trim(DropComment(statement));
    if (!statement.ends_with('\\'))
        return true;
    m_Joined = statement;
    for (std::string_view more; m_Joined.ends_with('\\');) {
        m_Joined.back() = ' ';
        if (Next(more))
            m_Joined += Trim(DropComment(more));
    }
    statement = Trim(m_Joined);
    return true;
}

} // namespace Facet
