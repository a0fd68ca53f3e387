#include "Support/TemporaryFolder.h"

#include <Facet/Assets/Image.h>
#include <Facet/Core/Files.h>

#include <gtest/gtest.h>

#include <cstdlib>

namespace Facet::Testing {
namespace {

/// Gold pixels inside the score's panel, where the last digit is and to its left: more digits make more.
int MeasureScore(const Image& image) {
    int gold = 0;
    for (int y = 2 * 218; y < 2 * 230; ++y)
        for (int x = 2 * 360; x < 2 * 415; ++x)
            gold += image.GetPixel(x, y).r > 0.7f && image.GetPixel(x, y).b < 0.5f ? 1 : 0;
    return gold;
}

TEST(Game, WalkingEastWithARealKeyCollectsGems) {
    if (!std::getenv("DISPLAY") || std::system("command -v xdotool >/dev/null") != 0)
        GTEST_SKIP() << "This needs an X display and xdotool.";
    const TemporaryFolder folder;
    // The clock is fixed, so the frames leave the key enough time however slow the machine is.
    const std::string script = R"(
        cd "$1" || exit
        "$2" game --size 852x480 --headless --screenshot before.png || exit
        "$2" game --size 852x480 --frames 150 --screenshot after.png &
        window=$(timeout 120 xdotool search --sync --onlyvisible --name 'A small game') || exit
        xdotool windowfocus --sync "$window" keydown d
        wait $!
        status=$?
        xdotool keyup d
        exit $status)";
    ASSERT_TRUE(WriteFile(folder.GetPath() / "play", script));
    const std::string path = ToUtf8(folder.GetPath());
    const std::string sandbox = ToUtf8(GetExecutableFolder() / "Sandbox");
    ASSERT_EQ(std::system(("sh '" + path + "/play' '" + path + "' '" + sandbox + "'").c_str()), 0);

    const int before = MeasureScore(*TryLoadImage(folder.GetPath() / "before.png"));
    EXPECT_GT(before, 50);
    EXPECT_GT(MeasureScore(*TryLoadImage(folder.GetPath() / "after.png")), before + 15);
}

} // namespace
} // namespace Facet::Testing
