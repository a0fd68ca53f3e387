#include <Facet/Core/FileWatcher.h>
#include <Facet/Core/Files.h>

#include "Core/Hash.h"
#include "Support/TemporaryFolder.h"

#include <gtest/gtest.h>

#include <fstream>
#include <thread>

namespace Facet::Testing {
namespace {

using namespace std::chrono_literals;

bool Rises(const FileWatcher::Flag& flag) {
    for (int i = 0; i < 5000 && !*flag; ++i)
        std::this_thread::sleep_for(2ms);
    return *flag;
}

class FileWatching : public testing::Test {
protected:
    FileWatcher::Flag Watch(std::string_view content) { return Watcher.Watch({{Path, HashContent(content)}}); }

    /// Returns once the watcher has had time to look at everything and to act on it.
    void LetItLook() {
        const std::filesystem::path marker = Folder.Write("marker", "new");
        ASSERT_TRUE(Rises(Watcher.Watch({{marker, HashContent("old")}})));
    }

    TemporaryFolder Folder;
    std::filesystem::path Path = Folder.Write("file", "first");
    FileWatcher Watcher;
};

TEST_F(FileWatching, EveryWayOfSavingIsNoticedTimeAfterTime) {
    std::string content = "first";
    for (int save = 0; save < 9; ++save) {
        const FileWatcher::Flag flag = Watch(content);
        LetItLook();
        ASSERT_FALSE(*flag);
        content = "save" + std::to_string(save);
        if (save % 3 == 0) {
            Folder.Write("file", content);
        } else if (save % 3 == 1) {
            std::filesystem::rename(Folder.Write("draft", content), Path);
        } else {
            std::filesystem::remove(Path);
            Folder.Write("file", content);
        }
        ASSERT_TRUE(Rises(flag)) << save;
    }
}

TEST_F(FileWatching, ASaveWithTheSameSizeAndTimestampIsNoticed) {
    for (const auto age : {0h, 24h}) {
        Folder.Write("file", "first");
        const auto written = std::filesystem::last_write_time(Path) - age;
        std::filesystem::last_write_time(Path, written);
        const FileWatcher::Flag flag = Watch("first");
        LetItLook();
        std::filesystem::last_write_time(Folder.Write("draft", "other"), written);
        std::filesystem::rename(Folder.GetPath() / "draft", Path);
        EXPECT_TRUE(Rises(flag));
    }
}

TEST_F(FileWatching, ASlowWriteEndsInAChange) {
    const FileWatcher::Flag flag = Watch("first");
    std::ofstream file(Path);
    for (int part = 0; part < 10; ++part) {
        std::this_thread::sleep_for(10ms);
        file << "part" << std::flush;
    }
    file.close();
    EXPECT_TRUE(Rises(flag));
}

TEST_F(FileWatching, TheSameContentIsNoChange) {
    const FileWatcher::Flag flag = Watch("first");
    LetItLook();
    std::filesystem::last_write_time(Path, std::filesystem::last_write_time(Path) + 1h);
    LetItLook();
    ASSERT_TRUE(WriteFile(Path, "first"));
    LetItLook();
    EXPECT_FALSE(*flag);
}

TEST_F(FileWatching, FilesThatAppearOrVanishAreChanges) {
    const FileWatcher::Flag appears =
        Watcher.Watch({{Path, HashContent("first")}, {Folder.GetPath() / "later", std::nullopt}});
    const FileWatcher::Flag vanishes = Watch("first");
    LetItLook();
    EXPECT_FALSE(*appears);
    Folder.Write("later", "text");
    EXPECT_TRUE(Rises(appears));
    EXPECT_FALSE(*vanishes);
    std::filesystem::remove(Path);
    EXPECT_TRUE(Rises(vanishes));
}

TEST_F(FileWatching, FlagsAndTheWatcherMayGoInEitherOrder) {
    Watch("dropped at once");
    LetItLook();
    const FileWatcher::Flag survivor = FileWatcher().Watch({{Path, HashContent("first")}});
    EXPECT_FALSE(*survivor);
}

} // namespace
} // namespace Facet::Testing
