#include "Sandbox/SandboxProcess.h"

#include <gtest/gtest.h>

#include <cstdlib>

namespace Facet::Testing {
namespace {

/// The gold pixels of the score, in a picture of twice the game's resolution: more digits make more.
int MeasureScore(const Image& image) {
    int gold = 0;
    for (int y = 2 * 218; y < 2 * 230; ++y)
        for (int x = 2 * 360; x < 2 * 415; ++x)
            gold += image.GetPixel(x, y).r > 0.7f && image.GetPixel(x, y).b < 0.5f ? 1 : 0;
    return gold;
}

TEST(Game, WalkingEastWithARealKeyCollectsGems) {
    if (std::system("command -v xdotool >/dev/null && command -v xvfb-run >/dev/null") != 0)
        GTEST_SKIP() << "This needs Xvfb and xdotool.";
    const SandboxProcess sandbox;
    const int before = MeasureScore(sandbox.Shoot("game --size 852x480"));
    EXPECT_GT(before, 50);

    // The key is down and repeating before the window opens, so it arrives however fast the frames go by.
    const Outcome played =
        sandbox.Launch("game --size 852x480 --frames 60 --screenshot after.png",
                       "'" FACET_SOURCE_DIR "/scripts/with-xvfb' sh -c 'xdotool keydown d sleep 0.7 && \"$@\"' sh");
    ASSERT_EQ(played.Status, 0) << played.Errors;
    EXPECT_GT(MeasureScore(*TryLoadImage(sandbox.Folder.GetPath() / "after.png")), before + 15);
}

} // namespace
} // namespace Facet::Testing
