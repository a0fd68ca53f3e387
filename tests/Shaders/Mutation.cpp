#include "Shaders/Mutation.h"

#include "Shaders/ShaderChecks.h"

#include <array>
#include <cctype>
#include <random>

namespace Facet::Testing {
namespace {

using testing::HasSubstr;
using testing::Not;

ShaderBuild BuildFile(const std::string& fileName, const std::string& text) {
    ShaderOptions options = Uncached();
    options.Reader = [&](const std::filesystem::path& path) -> Result<std::string> {
        if (path == fileName)
            return text;
        return Error{"there is no such file"};
    };
    return CompileShader(fileName, options);
}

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

std::string MutateTokens(std::vector<std::string> pieces, std::mt19937& random) {
    constexpr std::array Extras{"(",       ")",      "[",    "]",   "{",  "}",  ";", ",",    ".",  "=", "struct ",
                                "layout ", "const ", "out ", "in ", "0 ", "9 ", "#", "\\\n", "/*", "\r"};
    std::string& piece = pieces[random() % pieces.size()];
    std::string& other = pieces[random() % pieces.size()];
    switch (random() % 5) {
    case 0: piece.clear(); break;
    case 1: piece = other; break;
    case 2: piece += other; break;
    case 3: piece.swap(other); break;
    default: piece += Extras[random() % Extras.size()]; break;
    }
    std::string text;
    for (const std::string& each : pieces)
        text += each;
    return text;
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

} // namespace

void ExpectMutantsHandled(const std::string& fileName, const std::string& sample, int rounds) {
    const ShaderBuild clean = BuildFile(fileName, sample);
    ASSERT_TRUE(clean.Compiled) << clean.GetError().Message;
    ExpectValid(*clean.Compiled);

    const std::vector<std::string> pieces = SplitIntoPieces(sample);
    std::mt19937 random(7);
    for (int round = 0; round < rounds && !testing::Test::HasFailure(); ++round) {
        const std::string mutant = round % 3 == 0 ? MutateBytes(sample, random) : MutateTokens(pieces, random);
        SCOPED_TRACE(mutant);
        const ShaderBuild build = BuildFile(fileName, mutant);
        EXPECT_EQ(build.Compiled.has_value(), build.GetError().Message.empty());
        const auto lines = 1 + std::ranges::count(mutant, '\n') + std::ranges::count(mutant, '\r');
        for (const ShaderDiagnostic& diagnostic : build.Diagnostics) {
            EXPECT_EQ(diagnostic.File, fileName);
            EXPECT_LE(diagnostic.Line, lines);
            EXPECT_THAT(diagnostic.Message, Not(HasSubstr("cannot be translated")));
            EXPECT_THAT(diagnostic.Message, Not(HasSubstr("facet_")));
        }
        if (build.Compiled)
            ExpectValid(*build.Compiled);
    }
}

void ExpectEachLineBlamed(const std::string& fileName, const std::string& sample) {
    const std::string fault = "float planted = missing;";
    int line = 1;
    for (std::size_t end = 0; (end = sample.find('\n', end)) != sample.npos;) {
        const std::string lineEnd = std::array{"\n", "\r\n", "\r"}[++line % 3];
        std::string text = line % 2 == 0 ? "\xEF\xBB\xBF" : "";
        const std::string faulty = std::string(sample).insert(++end, fault + "\n");
        for (const char character : faulty)
            text += character == '\n' ? lineEnd : std::string(1, character);
        ASSERT_EQ(BuildFile(fileName, text).GetError().Message,
                  (ShaderDiagnostic{true, fileName, line, "'missing': undeclared identifier", fault}.ToString()));
    }
}

} // namespace Facet::Testing
