#include "Threads/Together.h"

#include <Facet/Platform/Backends.h>
#include <Facet/Renderer2D/Renderer2D.h>

#include <gmock/gmock.h>

namespace Facet::Testing {
namespace {

TEST(Threads, MeasureTextInAFontThatIsBeingDrawn) {
    const auto sentence = [](int number) { return "Office \u05E9\u05DC e\u0301 " + std::to_string(number * 7919); };
    std::array<std::vector<float>, ThreadCount> widths;
    RunTogether([&](int thread) {
        const Ref<Renderer> renderer = *Renderer::TryCreate(NullBackend(), {.Size = {64, 64}, .CacheFolder = ""});
        Renderer2D renderer2D(*renderer);
        for (int number = 0; number < 50; ++number) {
            widths[thread].push_back(MeasureString(sentence(number)).Size.x);
            EXPECT_TRUE(Font().Has(U'a' + number % 26));
            if (thread == 0 || number == 25) {
                renderer->BeginFrame();
                renderer2D.Begin().DrawString(sentence(number), {0, 8});
                renderer->EndFrame();
            }
        }
    });
    EXPECT_THAT(widths, testing::Each(widths[0]));
    EXPECT_GT(widths[0][0], 0.0f);
}

} // namespace
} // namespace Facet::Testing
