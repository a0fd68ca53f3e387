#include "Shaders/Cache.h"
#include "Shaders/ShaderChecks.h"
#include "Support/TemporaryFolder.h"

#include <future>

namespace Facet::Testing {
namespace {

class ShaderCache : public testing::Test {
protected:
    std::vector<std::filesystem::path> ListEntries() const {
        std::vector<std::filesystem::path> files;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(*Options.CacheFolder))
            if (entry.is_regular_file())
                files.push_back(entry.path());
        return files;
    }

    static void ExpectSame(const ShaderBuild& actual, const ShaderBuild& expected) {
        ASSERT_TRUE(actual.Compiled && expected.Compiled) << actual.GetError().Message;
        EXPECT_EQ(actual.Compiled->Layout, expected.Compiled->Layout);
        ASSERT_EQ(actual.Compiled->Stages.size(), expected.Compiled->Stages.size());
        for (std::size_t i = 0; i < actual.Compiled->Stages.size(); ++i) {
            EXPECT_EQ(actual.Compiled->Stages[i].SpirV, expected.Compiled->Stages[i].SpirV);
            EXPECT_EQ(actual.Compiled->Stages[i].Glsl, expected.Compiled->Stages[i].Glsl);
        }
        ASSERT_EQ(actual.Diagnostics.size(), expected.Diagnostics.size());
        for (std::size_t i = 0; i < actual.Diagnostics.size(); ++i)
            EXPECT_EQ(actual.Diagnostics[i].ToString(), expected.Diagnostics[i].ToString());
    }

    TemporaryFolder Folder;
    ShaderOptions Options{.CacheFolder = Folder.GetPath() / "cache"};
    std::string Text = WithFragment("uniform vec4 u_Color = vec4(1); layout(binding = 3) uniform sampler2D map;\n"
                                    "void main() { float a__b; o_Color = u_Color * texture(map, vec2(0)); }");
};

TEST_F(ShaderCache, AHitEqualsAColdCompileWithItsWarnings) {
    const ShaderBuild cold = Build(Text, Options);
    ASSERT_EQ(cold.Diagnostics.size(), 1U);
    EXPECT_THAT(cold.Diagnostics[0].ToString(), testing::StartsWith("shader:6: warning: 'a__b'"));
    ASSERT_EQ(ListEntries().size(), 1U);
    const std::filesystem::path entry = ListEntries()[0];
    const auto old = std::filesystem::last_write_time(entry) - std::chrono::hours(1);
    std::filesystem::last_write_time(entry, old);

    const ShaderBuild warm = Build(Text, Options);
    ExpectSame(warm, cold);
    EXPECT_EQ(std::filesystem::last_write_time(entry), old) << "It was compiled and stored again";
    ExpectSame(Build("\n" + Text, Options), Build("\n" + Text));

    const std::vector<std::string> moved{"u_Color"};
    EXPECT_EQ(CompileVariant(*warm.Compiled, moved)->Layout.Inputs.size(), 1U);
    EXPECT_EQ(ListEntries().size(), 3U);
}

TEST_F(ShaderCache, AChangeToAnyInputIsSeen) {
    const auto path = Folder.Write("s.frag", "#include \"lib.glsl\"\nuniform float NAME;\nvoid main() {}");
    const auto compile = [&](const char* library, const char* name) {
        Folder.Write("lib.glsl", library);
        Options.Defines = {{"NAME", name}};
        const std::vector<std::string> names = Names(CompileShader(path, Options).Compiled.value().Layout.Uniforms);
        return names.at(1) + names.at(2);
    };
    EXPECT_EQ(compile("uniform float a;", "x"), "ax");
    EXPECT_EQ(compile("uniform float b;", "x"), "bx");
    EXPECT_EQ(compile("uniform float b;", "y"), "by");
}

TEST_F(ShaderCache, DamageIsIgnoredAndRepaired) {
    const ShaderBuild cold = Build(Text, Options);
    const std::filesystem::path entry = ListEntries().at(0);
    const std::string whole = *ReadFile(entry, 1 << 20);
    std::string flipped = whole;
    flipped[whole.size() / 2] ^= 1;
    for (const std::string& damaged : {std::string(), whole.substr(0, 5), whole.substr(0, whole.size() - 1), flipped}) {
        ASSERT_TRUE(WriteFile(entry, damaged));
        ExpectSame(Build(Text, Options), cold);
        EXPECT_EQ(*ReadFile(entry, 1 << 20), whole);
    }

    Options.CacheFolder = Folder.Write("not a folder", "text");
    ExpectSame(Build(Text, Options), cold);
}

TEST_F(ShaderCache, OldEntriesMakeRoomAndOtherFilesStay) {
    Build(Text, Options);
    const std::filesystem::path entry = ListEntries().at(0);
    const std::filesystem::path old = entry.parent_path() / ("old" + entry.extension().string());
    const std::filesystem::path other = entry.parent_path() / "notes.txt";
    std::filesystem::remove(entry);
    ASSERT_TRUE(WriteFile(other, "mine"));
    ASSERT_TRUE(WriteFile(old, std::string(Glsl::CacheEntry::SubfolderSize, 'x')));

    Build(Text, Options);
    EXPECT_THAT(ListEntries(), testing::UnorderedElementsAre(entry, other));
}

TEST_F(ShaderCache, ThreadsMayCompileAtOnce) {
    const auto text = [&](std::size_t i) { return Text + "uniform float u_" + std::to_string(i % 4) + ";"; };
    std::vector<std::future<ShaderBuild>> builds(12);
    for (std::size_t i = 0; i < builds.size(); ++i)
        builds[i] = std::async(std::launch::async, [&, i] { return Build(text(i), Options); });
    for (std::size_t i = 0; i < builds.size(); ++i)
        ExpectSame(builds[i].get(), Build(text(i)));
    EXPECT_EQ(ListEntries().size(), 4U);
}

} // namespace
} // namespace Facet::Testing
