#include "Support/CapturedLog.h"
#include "Support/TemporaryFolder.h"

#include <Facet/Core/Color.h>
#include <Facet/Core/Files.h>
#include <Facet/Core/Name.h>

#include <gmock/gmock.h>

namespace Facet::Testing {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Log, KeepsBracesAndPercentSignsAsText) {
    CapturedLog log;
    Log::Error("{} {0} %s %v");
    EXPECT_THAT(log.Take(), ElementsAre("{} {0} %s %v"));
}

TEST(Log, DropsMessagesBelowTheLevel) {
    CapturedLog log;
    const Log::Level previous = Log::SetLevel(Log::Level::Error);
    Log::Warning("quiet");
    Log::Error("loud");
    Log::SetLevel(previous);
    EXPECT_THAT(log.Take(), ElementsAre("loud"));
}

TEST(Assert, LogsAndThenCallsTheGamesHandler) {
    static int calls = 0;
    CapturedLog log;
    const AssertHandler previous = SetAssertHandler([](const AssertFailure&) { ++calls; });
    FACET_ASSERT(calls < 0, "the count is negative");
    SetAssertHandler(previous);
    EXPECT_EQ(calls, IsDistBuild ? 0 : 1);
    EXPECT_EQ(log.Take().size(), IsDistBuild ? 0u : 1u);
}

TEST(ResultDeathTest, TheValueOfAFailureAbortsWithTheError) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    const Result<int> failure = Error{"no such number"};
    EXPECT_DEATH(static_cast<void>(*failure), "no such number");
}

TEST(Name, HashesLiteralsAndStringsAlike) {
    static_assert(Name("a").GetHash() == 0xAF63DC4C8601EC8Cu); // The published FNV-1a test vector.
    char buffer[16] = "u_Color";
    EXPECT_EQ(Name(buffer).GetHash(), Name("u_Color").GetHash());
    EXPECT_EQ(Name(std::string("u_Color")).GetHash(), Name("u_Color").GetHash());
}

TEST(Color, ReadsHexadecimal) {
    EXPECT_EQ(Color::FromHex(0xFF3300), (Color{1.0f, 0.2f, 0.0f, 1.0f}));
}

TEST(Files, ReadsBackWhatWasWritten) {
    const TemporaryFolder folder;
    const std::string bytes("a\r\n\0b", 5);
    const std::filesystem::path path = folder.GetPath() / "new" / "file.bin";
    ASSERT_TRUE(WriteFile(path, "older and longer"));
    ASSERT_TRUE(WriteFile(path, bytes));
    EXPECT_EQ(*ReadFile(path, 5), bytes);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(path.parent_path()), {}), 1);
}

TEST(Files, ErrorsNameTheFileAndTheCause) {
    const TemporaryFolder folder;
    const std::filesystem::path big = folder.Write("big.txt", "123456");
    EXPECT_THAT(ReadFile(big, 5).GetError().Message, AllOf(HasSubstr(ToUtf8(big)), HasSubstr("too large")));
    EXPECT_THAT(ReadFile(folder.GetPath() / "gone", 5).GetError().Message,
                AllOf(HasSubstr("gone"), HasSubstr("No such file")));
    EXPECT_THAT(ReadFile(folder.GetPath(), 5).GetError().Message, HasSubstr("directory"));
    EXPECT_THAT(WriteFile(big / "under", "").GetError().Message,
                AllOf(HasSubstr("under"), HasSubstr("Not a directory")));
}

} // namespace
} // namespace Facet::Testing
