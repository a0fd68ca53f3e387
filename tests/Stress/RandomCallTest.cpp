#include "Stress/RandomCalls.h"
#include "Support/Effort.h"

#include <Facet/Platform/Backends.h>

#include <algorithm>
#include <iostream>

namespace Facet::Testing {
namespace {

/// A message may quote the limits of its device.
std::vector<std::string> WithoutNumbers(std::vector<std::string> messages) {
    for (std::string& message : messages)
        std::erase_if(message, [](char letter) { return letter >= '0' && letter <= '9'; });
    return messages;
}

/// Drivers may round differently, and so settle a tie at an edge either way.
testing::AssertionResult NearlyEquals(const Image& image, const Image& other) {
    if (image.Size != other.Size || image.Format != other.Format)
        return testing::AssertionFailure() << "the sizes or the formats differ";
    int differing = 0;
    testing::Message places;
    for (int y = 0; y < image.Size.y && image.Pixels != other.Pixels; ++y) {
        for (int x = 0; x < image.Size.x; ++x) {
            const glm::vec4 ours = image.GetPixel(x, y);
            const glm::vec4 theirs = other.GetPixel(x, y);
            const glm::vec4 allowed = 4.0f * OneStep * glm::max(glm::abs(ours), 1.0f);
            if (glm::any(glm::greaterThan(glm::abs(ours - theirs), allowed)) && ++differing < 4)
                places << "\n(" << x << ", " << y << "): " << ours.r << ' ' << ours.g << ' ' << ours.b << ' ' << ours.a
                       << " against " << theirs.r << ' ' << theirs.g << ' ' << theirs.b << ' ' << theirs.a;
        }
    }
    if (differing * 50 <= image.Size.x * image.Size.y)
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << differing << " of " << image.Size.x << 'x' << image.Size.y << " pixels of "
                                       << Describe(image.Format).Name << " differ:" << places;
}

testing::AssertionResult Agree(const CallOutcome& ours, const CallOutcome& theirs, bool inPictures) {
    if (WithoutNumbers(ours.Messages) != WithoutNumbers(theirs.Messages))
        return testing::AssertionFailure() << "it logs " << testing::PrintToString(ours.Messages) << " against "
                                           << testing::PrintToString(theirs.Messages);
    for (std::size_t index = 0; inPictures && index < ours.ReadBack.size(); ++index)
        if (testing::AssertionResult same = NearlyEquals(ours.ReadBack[index], theirs.ReadBack.at(index)); !same)
            return same;
    return testing::AssertionSuccess();
}

} // namespace

std::vector<CallOutcome> RandomCallTest::Play(const Backend& backend, const Dice& dice, int calls, MakeCalls make) {
    RendererOptions options = GetOptions();
    options.Size = glm::ivec2(RandomCalls::Extent);
    Ref<Renderer> renderer = *Renderer::TryCreate(backend, options);
    std::vector<CallOutcome> outcomes = make(*renderer, dice)->Play(calls, m_Log);
    EXPECT_FALSE(renderer->GetFailure());
    renderer = nullptr;
    outcomes.push_back({"~Renderer", m_Log.Take()});
    return outcomes;
}

void RandomCallTest::ExpectAgreement(int seeds, int calls, MakeCalls make) {
    const AssertHandler handler =
        SetAssertHandler([](const AssertFailure& failure) { ADD_FAILURE() << "Asserted: " << failure.Message; });
    // The first backend meets the null one, which draws nothing but makes all of Facet's own checks. So whatever a
    // driver's validation says is a difference.
    const Backend first = GetBackendsUnderTest().front();
    const bool isFirst = GetParam().Name == first.Name;
    const Backend other = isFirst ? NullBackend() : first;

    for (std::uint32_t seed = GetFirstSeed(); seed < GetFirstSeed() + seeds; ++seed) {
        if (seeds > 2)
            std::clog << "FACET_SEED=" << seed << '\n'; // A crash would not tell.
        const bool wild = seed % 2 == 1;
        const std::vector<CallOutcome> theirs = Play(other, {seed, wild}, calls, make);
        const std::vector<CallOutcome> ours = Play(GetParam(), {seed, wild}, calls, make);
        for (std::size_t call = 0; call < ours.size(); ++call) {
            if (const testing::AssertionResult same = Agree(ours[call], theirs[call], !isFirst && !wild); !same) {
                ADD_FAILURE() << "FACET_SEED=" << seed << ", call " << call << ", " << ours[call].Call
                              << "differs from " << other.Name << ": " << same.message();
                break;
            }
        }
    }
    SetAssertHandler(handler);
}

} // namespace Facet::Testing
