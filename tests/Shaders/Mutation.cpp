#include "Shaders/Mutation.h"

#include "Fuzz/Mutators.h"
#include "Shaders/ShaderChecks.h"

#include <array>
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

} // namespace

void ExpectMutantsHandled(const std::string& fileName, const std::string& sample, int rounds) {
    const ShaderBuild clean = BuildFile(fileName, sample);
    ASSERT_TRUE(clean.Compiled) << clean.GetError().Message;
    ExpectValid(*clean.Compiled);

    std::mt19937 random(7);
    for (int round = 0; round < rounds && !testing::Test::HasFailure(); ++round) {
        const std::string mutant = round % 3 == 0 ? MutateBytes(sample, random) : MutateTokens(sample, random);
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
