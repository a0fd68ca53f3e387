#include "Fuzz/Mutators.h"
#include "Fuzz/ResourceCaps.h"
#include "Fuzz/Target.h"
#include "Support/Effort.h"
#include "Support/TemporaryFolder.h"

#include <gmock/gmock.h>

#include <algorithm>

namespace Facet::Testing {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

// The shader compiler's stack takes a quarter of this.
constexpr std::size_t CapMegabytes = 1024;
constexpr int CapSeconds = 10;

Result<std::uint64_t> DecodeCapped(const FuzzTarget& target, const FuzzInput& input) {
    const ResourceCaps caps(CapMegabytes, CapSeconds);
    Result<std::uint64_t> outcome = target.Decode(input);
    EXPECT_THAT(outcome.GetError().Message, AllOf(Not(HasSubstr("bad_alloc")), Not(HasSubstr("out of memory"))));
    return outcome;
}

void ForEachSample(const std::function<void(const FuzzTarget&, const FuzzInput&)>& test) {
    for (const auto& [name, target] : GetFuzzTargets()) {
        for (const FuzzInput& sample : target.ReadSamples()) {
            SCOPED_TRACE(sample.Name);
            test(target, sample);
        }
    }
}

bool IsText(const FuzzInput& input) {
    return input.Bytes.find('\0') == std::string::npos;
}

TEST(BadFiles, TheSamplesThemselvesLoad) {
    int samples = 0;
    ForEachSample([&](const FuzzTarget& target, const FuzzInput& sample) {
        EXPECT_EQ(DecodeCapped(target, sample).GetError().Message, "");
        ++samples;
    });
    EXPECT_GT(samples, 10);
}

TEST(BadFiles, MissingEmptyAndOversizedOnesAreRefusedByName) {
    const TemporaryFolder folder;
    ForEachSample([&](const FuzzTarget& target, const FuzzInput& sample) {
        const ResourceCaps caps(16, CapSeconds);
        const std::filesystem::path path = folder.GetPath() / sample.Name;
        EXPECT_THAT(target.Load(path).Message, HasSubstr(ToUtf8(path)));
        folder.Write(sample.Name, "");
        EXPECT_THAT(target.Load(path).Message, AllOf(HasSubstr(ToUtf8(path)), HasSubstr("empty")));
        folder.Write(sample.Name, sample.GetFile());
        std::filesystem::resize_file(path, target.MaxBytes + 1);
        EXPECT_THAT(target.Load(path).Message, AllOf(HasSubstr(ToUtf8(path)), HasSubstr("too large")));
        std::filesystem::remove(path);
    });
}

TEST(BadFiles, CutOffOnesAreRefusedByName) {
    ForEachSample([](const FuzzTarget& target, const FuzzInput& sample) {
        const std::uint64_t whole = *target.Decode(sample);
        // These do not say how long they are, so a part may be sound in itself.
        const bool hasNoEnd = sample.Name.ends_with(".obj") || (target.Name == "Shader" && sample.Bytes[0] != '<');
        const std::size_t size = sample.GetFile().size();
        for (std::size_t lost = 1 + size / 1000; lost < size; lost += 1 + size / Effort(6, 300)) {
            const std::size_t kept = size - lost;
            const Result<std::uint64_t> part =
                DecodeCapped(target, {sample.Name, std::string(sample.Bytes).erase(kept, lost)});
            if (part)
                ASSERT_TRUE(hasNoEnd || *part == whole) << "cut to " << kept << " of " << size;
            else
                ASSERT_THAT(part.GetError().Message, HasSubstr(sample.Name));
        }
    });
}

TEST(BadFiles, HugeNumbersInThemTakeNeitherTimeNorMemory) {
    const std::vector<std::string> written{"2000000000", "4294967295",           "30000000",
                                           "-1",         "18446744073709551615", "1e38"};
    const std::vector<std::string> packed{"\xFF\xFF\xFF\xFF", "\x7F\xFF\xFF\x7F", "\1\1\1\1", "\x3F\x3F\x3F\x3F"};
    std::mt19937 random(GetFirstSeed());
    ForEachSample([&](const FuzzTarget& target, const FuzzInput& sample) {
        for (int round = 0; round < Effort(6, 400) && !HasFailure(); ++round) {
            FuzzInput huge = sample;
            const std::size_t at = random() % std::min<std::size_t>(huge.Bytes.size(), 4096);
            if (const std::size_t digit = huge.Bytes.find_first_of("0123456789", at);
                IsText(sample) && digit != huge.Bytes.npos)
                huge.Bytes.replace(digit, 1, written[random() % written.size()]);
            else
                huge.Bytes.replace(at, 4, packed[random() % packed.size()]);
            SCOPED_TRACE(IsText(sample) ? huge.Bytes : "at byte " + std::to_string(at));
            static_cast<void>(DecodeCapped(target, huge));
        }
    });
}

TEST(BadFiles, APieceRepeatedToAMegabyteTakesNeitherTimeNorMemory) {
    const std::size_t size = Effort(1 << 14, 1 << 20);
    std::mt19937 random(GetFirstSeed());
    ForEachSample([&](const FuzzTarget& target, const FuzzInput& sample) {
        for (int round = 0; round < Effort(1, 20) && !HasFailure(); ++round) {
            // Whole lines are the likeliest to stay valid.
            const bool lines = round % 2 == 0 && IsText(sample);
            const std::size_t near = random() % sample.Bytes.size();
            const std::size_t at = lines ? sample.Bytes.rfind('\n', near - 1) + 1 : near;
            const std::string piece =
                sample.Bytes.substr(at, 1 + (lines ? sample.Bytes.find('\n', at) - at : random() % 16));
            std::string repeats;
            while (!piece.empty() && repeats.size() < size)
                repeats += piece;
            SCOPED_TRACE(piece);
            static_cast<void>(DecodeCapped(target, {sample.Name, std::string(sample.Bytes).insert(at, repeats)}));
        }
    });
}

TEST(BadFiles, SeededMutantsGiveAnErrorOrSomethingSound) {
    std::mt19937 random(GetFirstSeed());
    ForEachSample([&](const FuzzTarget& target, const FuzzInput& sample) {
        for (int round = 0; round < Effort(10, 500) && !HasFailure(); ++round) {
            FuzzInput mutant = sample;
            for (auto edits = 1 + random() % 2; edits > 0 && !mutant.Bytes.empty(); --edits)
                mutant.Bytes = IsText(sample) && random() % 3 != 0 ? MutateTokens(mutant.Bytes, random)
                                                                   : MutateBytes(mutant.Bytes, random);
            SCOPED_TRACE(IsText(sample) ? mutant.Bytes : "round " + std::to_string(round));
            static_cast<void>(DecodeCapped(target, mutant));
        }
    });
}

TEST(BadFiles, WhatOnceBrokeALoaderNoLongerDoes) {
    for (const auto& [name, target] : GetFuzzTargets()) {
        for (const FuzzInput& finding : target.ReadFindings()) {
            const Result<std::uint64_t> outcome = DecodeCapped(target, finding);
            EXPECT_EQ(finding.Name.starts_with("Loads"), static_cast<bool>(outcome))
                << finding.Name << ": " << outcome.GetError().Message;
        }
    }
}

} // namespace
} // namespace Facet::Testing
