#include "Fuzz/Mutators.h"

#include <array>
#include <cctype>
#include <vector>

namespace Facet::Testing {
namespace {

/// Words, numbers and single symbols, each with the space after it.
std::vector<std::string> SplitIntoPieces(const std::string& text) {
    const auto isWord = [](unsigned char character) { return std::isalnum(character) || character == '_'; };
    std::vector<std::string> pieces(1);
    for (const char character : text) {
        std::string& last = pieces.back();
        if (std::isspace(static_cast<unsigned char>(character)) || last.empty() ||
            (isWord(character) && isWord(last.back())))
            last += character;
        else
            pieces.emplace_back(1, character);
    }
    return pieces;
}

} // namespace

std::string MutateTokens(const std::string& text, std::mt19937& random) {
    constexpr std::array Extras{"(",       ")",      "[",    "]",   "{",  "}",  ";", ",",    ".",  "=", "struct ",
                                "layout ", "const ", "out ", "in ", "0 ", "9 ", "#", "\\\n", "/*", "\r"};
    std::vector<std::string> pieces = SplitIntoPieces(text);
    std::string& piece = pieces[random() % pieces.size()];
    std::string& other = pieces[random() % pieces.size()];
    switch (random() % 5) {
    case 0: piece.clear(); break;
    case 1: piece = other; break;
    case 2: piece += other; break;
    case 3: piece.swap(other); break;
    default: piece += Extras[random() % Extras.size()]; break;
    }
    std::string mutant;
    for (const std::string& each : pieces)
        mutant += each;
    return mutant;
}

std::string MutateBytes(std::string text, std::mt19937& random) {
    const std::size_t at = random() % text.size();
    const std::size_t from = random() % text.size();
    const std::size_t length = random() % 24;
    switch (random() % 4) {
    case 0: return text.substr(0, at);
    case 1: return text.erase(at, length / 2);
    case 2: return text.insert(at, text.substr(from, length));
    default: return text.replace(at, 1, 1, static_cast<char>(random()));
    }
}

} // namespace Facet::Testing
