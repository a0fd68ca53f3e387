#include "Conformance/Fixture.h"

#include <chrono>
#include <fstream>
#include <future>
#include <thread>

namespace Facet::Testing {
namespace {

namespace fs = std::filesystem;

constexpr const char* BrokenFragment = "#version 450\nout vec4 o_Color;\nvoid main() { o_Color = undeclared; }\n";

/// A file of two stages for the quad, in which `body` declares `Shade()`.
std::string ShaderFile(const std::string& body) {
    return "#type vertex\n#version 330 core\nin vec2 a_Position;\n"
           "void main() { gl_Position = vec4(a_Position * 2.0 - 1.0, 0, 1); }\n"
           "#type fragment\n#version 330 core\nout vec4 o_Color;\n" +
           body + "\nvoid main() { o_Color = Shade(); }";
}

std::string ShadeAs(const std::string& color) {
    return "vec4 Shade() { return " + color + "; }";
}

std::string WithLineEnds(const std::string& text, const std::vector<std::string>& ends) {
    std::string changed;
    std::size_t line = 0;
    for (const char letter : text)
        changed += letter == '\n' ? ends[line++ % ends.size()] : std::string(1, letter);
    return changed;
}

/// While it lives, failed asserts are counted and the program goes on.
class SurvivedAsserts {
public:
    SurvivedAsserts() : m_Previous(SetAssertHandler([](const AssertFailure&) { ++Count; })) { Count = 0; }
    ~SurvivedAsserts() { SetAssertHandler(m_Previous); }

    static inline int Count = 0;

private:
    AssertHandler m_Previous;
};

using Shaders = ConformanceTest;
FACET_CONFORMANCE_SUITE(Shaders);

TEST_P(Shaders, EveryVersionAndArrangementOfFilesDraws) {
    for (const std::string version : {"330", "330 core", "400", "410 core", "420", "430", "440", "450 core"}) {
        const std::string head = "#version " + version + "\n";
        const std::string fragment = head + "out vec4 o_Color; void main() { o_Color = vec4(0, 1, 0, 1); }";
        EXPECT_TRUE(
            IsAll(Render(m_Renderer->CreateShader({.Vertex = head + RectVertex, .Fragment = fragment})), Color::Green));
    }
    m_Folder.Write("Stage.vert", std::string("#version 330\n") + RectVertex);
    m_Folder.Write("Stage.frag", std::string("#version 330\n") + WhiteFragment);
    EXPECT_TRUE(IsAll(Render(m_Renderer->LoadShader({"Stage.frag", "Stage.vert"})), Color::White));
    EXPECT_TRUE(
        IsAll(Render(m_Renderer->CreateShader({.Text = ShaderFile(ShadeAs("vec4(0, 0, 1, 1)"))})), Color::Blue));
}

TEST_P(Shaders, FilesAsPeopleSaveThemGiveTheSamePicture) {
    const std::string root = ShaderFile("// Größe, 色\n#include \"lib/Shade.glsl\"");
    const std::string include = "#define TINT \\\n vec4(0, 1, 0, 1)\n// é\n" + ShadeAs("TINT");
    for (const std::string mark : {"", "\xEF\xBB\xBF"}) {
        for (const std::vector<std::string>& ends :
             {std::vector<std::string>{"\n"}, {"\r\n"}, {"\r"}, {"\r", "\r\n", "\n"}}) {
            m_Folder.Write(u8"ombré 影/Root.glsl", mark + WithLineEnds(root, ends));
            m_Folder.Write(u8"ombré 影/lib/Shade.glsl", mark + WithLineEnds(include, ends));
            EXPECT_TRUE(IsAll(Render(m_Renderer->LoadShader(u8"ombré 影/Root.glsl")), Color::Green));
        }
    }
}

TEST_P(Shaders, FilesCanComeFromAReaderAndCompileOnAnotherThread) {
    const ShaderOptions options{.Defines = {{"LEVEL", "0.6"}},
                                .Reader = [](const fs::path& path) -> Result<std::string> {
                                    if (path == "packed/Root.glsl")
                                        return ShaderFile("#include \"Shade.glsl\"");
                                    if (path == "packed/Shade.glsl")
                                        return ShadeAs("vec4(LEVEL)");
                                    return Error{ToUtf8(path) + " is not in the archive"};
                                },
                                .CacheFolder = fs::path()};
    EXPECT_TRUE(IsAll(Render(m_Renderer->LoadShader("packed/Root.glsl", options)), glm::vec4(0.6f)));
    auto build =
        std::async(std::launch::async, [&] { return CompileShader(ShaderFiles("packed/Root.glsl"), options); });
    const Result<Ref<Shader>> shader = m_Renderer->TryCreateShader(build.get());
    ASSERT_TRUE(shader) << shader.GetError().Message;
    EXPECT_TRUE(IsAll(Render(*shader), glm::vec4(0.6f)));
}

TEST_P(Shaders, TheCacheNeverServesStaleOrDamagedCode) {
    const auto render = [&](const char* folder, const char* blue) {
        return Render(m_Renderer->LoadShader(fs::path(folder) / "Same.glsl", {.Defines = {{"BLUE", blue}}}));
    };
    for (const char* const folder : {"a", "b"})
        m_Folder.Write(fs::path(folder) / "Same.glsl", ShaderFile("#include \"Shade.glsl\""));
    m_Folder.Write("a/Shade.glsl", ShadeAs("vec4(1, 0, BLUE, 1)"));
    m_Folder.Write("b/Shade.glsl", ShadeAs("vec4(0, 1, BLUE, 1)"));
    EXPECT_TRUE(LooksLike(render("a", "0"), {"R"}));
    EXPECT_TRUE(LooksLike(render("b", "0"), {"G"}));
    EXPECT_TRUE(LooksLike(render("a", "1"), {"M"}));
    m_Folder.Write("a/Shade.glsl", ShadeAs("vec4(1, 1, BLUE, 1)"));
    Restart(GetOptions());
    EXPECT_TRUE(LooksLike(render("a", "0"), {"Y"}));

    Stop();
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(*GetOptions().CacheFolder))
        if (entry.is_regular_file())
            fs::resize_file(entry, entry.file_size() / 2);
    Restart(GetOptions());
    EXPECT_TRUE(LooksLike(render("a", "0"), {"Y"}));

    RendererOptions unwritable = GetOptions();
    unwritable.CacheFolder = m_Folder.Write("a file", "") / "cache";
    Restart(unwritable);
    EXPECT_TRUE(LooksLike(render("b", "1"), {"C"}));
}

TEST_P(Shaders, AFailureToCompileIsLoggedAtItsLineAndAsserted) {
    if (IsDistBuild)
        GTEST_SKIP() << "Dist has no asserts";
    // Drivers have threads, which a plain fork would lose.
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    const auto compile = [&] {
        Log::SetSinks({Log::MakeSink([](Log::Level, std::string_view message) { std::cerr << message << ' '; })});
        // No destructor will run in the dying process.
        fs::remove_all(m_Folder.GetPath());
        m_Renderer->CreateShader({.Name = "Broken.glsl", .Fragment = BrokenFragment}, {.CacheFolder = fs::path()});
    };
    EXPECT_DEATH(compile(), "Broken\\.glsl.*:3: .*undeclared.*o_Color = undeclared;.*Assertion failed");
}

TEST_P(Shaders, AShaderThatFailsDrawsMagentaIfTheAssertReturns) {
    m_Folder.Write("Root.glsl", ShaderFile("#include \"Inner.glsl\""));
    m_Folder.Write("Inner.glsl", "\r\n\r\n" + ShadeAs("misspelt"));
    m_Folder.Write("Unlinked.glsl", ShaderFile("in vec4 v_Unwritten;" + ShadeAs("v_Unwritten")));
    for (const auto& [file, words] : {std::pair("Root.glsl", std::vector<std::string>{"Inner.glsl:3: ", "misspelt"}),
                                      {"Unlinked.glsl", {"Unlinked.glsl", "v_Unwritten"}}}) {
        const SurvivedAsserts asserts;
        Material material(m_Renderer->LoadShader(file));
        EXPECT_EQ(SurvivedAsserts::Count, IsDistBuild ? 0 : 1);
        const std::vector<std::string> messages = m_Log.Take();
        ASSERT_EQ(messages.size(), IsDistBuild ? 1u : 2u);
        EXPECT_TRUE(Mentions(messages.front(), words));
        EXPECT_FALSE(material.GetShader()->IsValid());

        material.Set("u_Anything", 1.0f);
        EXPECT_EQ(Render(material).GetPixel(6, 6), glm::vec4(Color::Magenta));
    }
}

TEST_P(Shaders, TheTryFormsNeitherLogNorAssert) {
    const Result<Ref<Shader>> broken = m_Renderer->TryCreateShader({.Name = "{}%s.glsl", .Fragment = BrokenFragment});
    ASSERT_FALSE(broken);
    EXPECT_TRUE(Mentions(broken.GetError().Message, {"{}%s.glsl", ":3: ", "undeclared"}));
    const Result<Ref<Shader>> missing = m_Renderer->TryLoadShader("Missing.glsl");
    ASSERT_FALSE(missing);
    EXPECT_TRUE(Mentions(missing.GetError().Message, {ToUtf8(m_Folder.GetPath() / "Missing.glsl")}));
}

TEST_P(Shaders, AFileThatCannotBeReadIsLoggedAndDrawsMagenta) {
    m_Folder.Write("Empty.glsl", "");
    fs::resize_file(m_Folder.Write("Huge.glsl", ""), std::uintmax_t{1} << 30);
    for (const char* const file : {"Missing.glsl", "Empty.glsl", "Huge.glsl"}) {
        EXPECT_EQ(Render(m_Renderer->LoadShader(file)).GetPixel(6, 6), glm::vec4(Color::Magenta));
        EXPECT_TRUE(LoggedOnce({file}));
    }
}

class HotReload : public ConformanceTest {
protected:
    /// Runs frames until the condition holds. The limit only ends a test that has already failed.
    bool RunFramesUntil(const std::function<bool()>& condition) {
        const auto limit = std::chrono::steady_clock::now() + std::chrono::seconds(30);
        while (!condition()) {
            if (std::chrono::steady_clock::now() > limit)
                return false;
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
            RunFrame([] {});
        }
        return true;
    }

    bool ComesToShow(const Material& material, glm::vec4 color) {
        return RunFramesUntil([&] { return static_cast<bool>(IsAll(Render(material), color, OneStep / 2)); });
    }

    /// Saves in one of the four ways that editors have.
    void Save(int way, const fs::path& name, const std::string& text) {
        const fs::path path = m_Folder.GetPath() / name;
        if (way == 1) {
            fs::rename(m_Folder.Write("swap.tmp", text), path);
        } else if (way == 2) {
            fs::remove(path);
            RunFrame([] {});
            m_Folder.Write(name, text);
        } else if (way == 3) {
            std::ofstream file(path, std::ios::binary);
            for (const std::string& half : {text.substr(0, text.size() / 2), text.substr(text.size() / 2)}) {
                RunFrame([] {});
                file << half << std::flush;
            }
        } else {
            m_Folder.Write(name, text);
        }
    }
};
FACET_CONFORMANCE_SUITE(HotReload);

TEST_P(HotReload, TheLastSaveWinsHoweverItIsMade) {
    const auto root = [](int red) {
        return ShaderFile("#include \"Green.glsl\"\nuniform float u_Blue;" +
                          ShadeAs("vec4(" + std::to_string(red) + " / 255.0, Green / 255.0, u_Blue, 1)"));
    };
    const auto include = [](int green) { return "const int Green = " + std::to_string(green) + ";"; };
    m_Folder.Write("Live.glsl", root(0));
    m_Folder.Write("Green.glsl", include(0));
    Material material(m_Renderer->LoadShader("Live.glsl"));
    material.Set("u_Blue", 1.0f);

    glm::ivec4 expected(0, 0, 255, 255);
    for (int save = 1; save <= 56; ++save) {
        const int round = (save - 1) / 7;
        if (round % 2 == 0)
            Save(round / 2, "Live.glsl", root(expected.r = save));
        else
            Save(round / 2, "Green.glsl", include(expected.g = save));
        // Saves come in quick bursts, of which only the last has to be seen.
        if (save % 7 == 0) {
            ASSERT_TRUE(ComesToShow(material, glm::vec4(expected) / 255.0f)) << "save " << save;
        }
    }
    // On a busy machine a reload may meet half a save, and rightly reports it.
    for (const std::string& message : m_Log.Take())
        EXPECT_TRUE(Mentions(message, {".glsl"}));
}

TEST_P(HotReload, ABrokenSaveKeepsTheLastGoodShaderAndValuesFollowTheirNames) {
    m_Folder.Write("Live.glsl", ShaderFile("uniform float u_Red; uniform sampler2D u_Map; uniform vec4 u_Color;" +
                                           ShadeAs("u_Color + vec4(u_Red, 0, 0, 0) * texture(u_Map, vec2(0))")));
    const Ref<Shader> shader = m_Renderer->LoadShader("Live.glsl");
    Material material(shader);
    material.Set("u_Color", Color::Green);
    material.Set("u_Red", 1.0f);
    material.Set("u_Map", MakeTexture({"W"}));
    EXPECT_TRUE(LooksLike(Render(material), {"Y"}));
    const std::uint32_t revision = shader->GetRevision();

    Save(1, "Live.glsl", ShaderFile(ShadeAs("misspelt")));
    ASSERT_TRUE(RunFramesUntil([&] { return !shader->GetErrors().empty(); }));
    EXPECT_TRUE(LooksLike(Render(material), {"Y"}));
    EXPECT_TRUE(LoggedOnce({"Live.glsl:8: ", "misspelt"}));
    EXPECT_EQ(shader->GetRevision(), revision);

    Save(1, "Live.glsl",
         ShaderFile("uniform vec4 u_New = vec4(0, 0, 1, 0), u_Color; uniform sampler2D u_Map;" +
                    ShadeAs("(u_Color + u_New) * texture(u_Map, vec2(0))")));
    EXPECT_TRUE(ComesToShow(material, {0, 1, 1, 1}));
    EXPECT_EQ(shader->GetErrors(), "");
    EXPECT_GT(shader->GetRevision(), revision);
}

TEST_P(HotReload, AnOpenedShaderIsMagentaUntilItsIncludeAppears) {
    m_Folder.Write("Live.glsl", ShaderFile("#include \"Late.glsl\""));
    Material material(m_Renderer->OpenShader("Live.glsl"));
    material.Set("u_Color", Color::Green);
    EXPECT_EQ(Render(material).GetPixel(6, 6), glm::vec4(Color::Magenta));
    EXPECT_TRUE(LoggedOnce({"Live.glsl:8: ", "Late.glsl"}));
    Save(1, "Late.glsl", "uniform vec4 u_Color;" + ShadeAs("u_Color"));
    EXPECT_TRUE(ComesToShow(material, Color::Green));
    EXPECT_TRUE(material.GetShader()->IsValid());
}

TEST_P(HotReload, AReloadInMidPassLeavesEarlierDrawsAsTheyWere) {
    RendererOptions options = GetOptions();
    options.HotReload = false;
    Restart(options);
    const auto save = [&](const std::string& swizzle) {
        m_Folder.Write("Live.frag",
                       "#version 450\nuniform vec4 u_Color; out vec4 o_Color; void main() { o_Color = u_Color." +
                           swizzle + "; }");
    };
    save("rgba");
    m_Folder.Write("Live.vert", std::string("#version 450\n") + RectVertex);
    const Material material(m_Renderer->LoadShader({"Live.vert", "Live.frag"}));
    const Image image = Render([&](Pass& pass) {
        pass.Draw(material, m_Quad, Patch{{0, 0, 4, 8}, Color::Red});
        save("bgra");
        EXPECT_TRUE(material.GetShader()->Reload());
        pass.Draw(material, m_Quad, Patch{{4, 0, 4, 8}, Color::Red});
    });
    EXPECT_TRUE(LooksLike(image, {"RB"}));
}

} // namespace
} // namespace Facet::Testing
