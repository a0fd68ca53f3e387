#include "Shaders/ShaderChecks.h"
#include "Support/TemporaryFolder.h"

namespace Facet::Testing {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

using Lines = std::vector<std::string>;

std::string Repeat(const std::string& text, std::size_t count) {
    std::string result;
    for (std::size_t i = 0; i < count; ++i)
        result += text;
    return result;
}

/// The names of the uniforms that these lines declare.
Lines Declared(const std::string& lines, const ShaderOptions& options = Uncached()) {
    return Names(CompileValid(WithFragment(lines + "\nvoid main() {}"), options).Layout.Uniforms);
}

TEST(ShaderSource, MacrosExpandAsInC) {
    EXPECT_THAT(Declared(R"(
        #define JOIN(a, b) a ## b
        #define EXPAND(a, b) JOIN(a, b)
        #define N 7
        #define self self
        #define ALIAS JOIN
        #define NONE() none
        #define DECLARE(name) \
            uniform float name;
        DECLARE(JOIN(a, N)) DECLARE(EXPAND(a, N)) DECLARE(self) DECLARE(ALIAS(b,
            c)) DECLARE(JOIN(, d)) DECLARE(NONE()) DECLARE(NONE) DECLARE(EXPAND(line, __LINE__))
        #undef N
        DECLARE(N) DECLARE(spl\
it))"),
                ElementsAre("aN", "a7", "self", "bc", "d", "none", "NONE", "line15", "N", "split"));
}

TEST(ShaderSource, ConditionsAndDefinesChooseTheCode) {
    ShaderOptions options = Uncached();
    options.Defines = {{"LEVEL", "2 + 1"}, {"FAST"}};
    EXPECT_THAT(Declared(R"(
        #if LEVEL * 2 == 4 && defined FAST && !defined(SLOW) && (0x10 >> 2) == 010 / 2 && -1 < 0 && (1 || 1 / 0)
        uniform float a;
        #elif 1
        uniform float b;
        #endif
        #ifdef SLOW
            #if 1 / 0 don't
            #include "missing.glsl"
            #else
            #error
            #endif
        #elif __VERSION__ == 450 && UNKNOWN == 0
        uniform float c;
        #else
        uniform float d;
        #endif)",
                         options),
                ElementsAre("a", "c"));
}

TEST(ShaderSource, BadDirectivesAreNamedWithTheirLine) {
    for (const auto& [line, words] : std::vector<std::pair<std::string, std::string>>{
             {"#if 1", "no #endif"},
             {"#endif", "has no #if"},
             {"#if 1 +", "ends too soon"},
             {"#if 1 % 0", "divides by zero"},
             {"#error {} %s stop", "{} %s stop"},
             {"#version 999", "'999' is not a version"},
             {"#inclde <a>", "'#inclde' is not a directive"},
             {"#include a", "needs a file name"},
             {"#type fragmnt", "'fragmnt' is not a stage"},
             {"#type vertex", "second vertex stage"},
             {"/* open", "never closed"},
             {"float x = \xE2\x88\x92 1.0;", "ASCII"},
         })
        ExpectError(Build(WithFragment(line + "\nvoid main() {}")), 5, words);
}

TEST(ShaderSource, IncludesAreFoundBesideTheFileAndThenInTheFolders) {
    const TemporaryFolder folder;
    std::filesystem::create_directories(folder.GetPath() / "lib");
    folder.Write("a.glsl", "#pragma once\nuniform float beside;");
    folder.Write("lib/a.glsl", "#ifndef A\n#define A\n#include \"b c.glsl\"\nuniform float library;\n#endif");
    folder.Write("lib/b c.glsl", "#include \"a.glsl\"\n#include \"../a.glsl\"\nuniform float nested;");
    const auto path = folder.Write("s.frag", "#include \"a.glsl\"\n#include <a.glsl>\nvoid main() {}");
    ShaderOptions options = Uncached();
    options.IncludeFolders = {folder.GetPath() / "lib"};

    const ShaderBuild build = CompileShader(path, options);
    ASSERT_TRUE(build.Compiled) << build.GetError().Message;
    EXPECT_THAT(Names(build.Compiled->Layout.Uniforms),
                ElementsAre("u_ModelViewProjection", "beside", "nested", "library"));
    EXPECT_EQ(build.Files.size(), 4U);

    folder.Write("s.frag", "\n#include \"gone.glsl\"");
    const ShaderBuild missing = build.Rebuild();
    ExpectError(missing, 2, ToUtf8(folder.GetPath() / "gone.glsl"));
    ExpectError(missing, 2, ToUtf8(folder.GetPath() / "lib" / "gone.glsl"));
    EXPECT_FALSE(missing.Unreadable);
    ASSERT_EQ(missing.Files.size(), 3U);
    EXPECT_FALSE(missing.Files[1].ContentHash);

    folder.Write("s.frag", "#include \"s.frag\"");
    ExpectError(build.Rebuild(), 1, "cycle");

    // The files have changed, but a variant is made from the text as it was.
    EXPECT_TRUE(CompileVariant(*build.Compiled, Lines{"u_ModelViewProjection"}));
}

TEST(ShaderSource, IncludesAreFoundInAnyLetterCaseButAnExactMatchComesFirst) {
    const TemporaryFolder folder;
    std::filesystem::create_directories(folder.GetPath() / "Lib");
    folder.Write("Lib/Noise.GLSL", "uniform float noise;");
    folder.Write("FOG.glsl", "uniform float other;");
    folder.Write("fog.glsl", "uniform float fog;");
    const auto path = folder.Write("s.frag", "#include \"lib\\noise.glsl\"\n#include \"fog.glsl\"\nvoid main() {}");
    const ShaderBuild build = CompileShader(path, Uncached());
    ASSERT_TRUE(build.Compiled) << build.GetError().Message;
    EXPECT_THAT(Names(build.Compiled->Layout.Uniforms), ElementsAre("u_ModelViewProjection", "noise", "fog"));
}

TEST(ShaderSource, AReaderStandsInForTheDisk) {
    ShaderOptions options = Uncached();
    options.Reader = [](const std::filesystem::path& path) -> Result<std::string> {
        if (path == "pack/s.frag")
            return "#include \"../common.glsl\"\nvoid main() {}";
        if (path == "common.glsl")
            return "uniform float packed_value;";
        return Error{"not in the pack"};
    };
    const ShaderBuild build = CompileShader("pack/s.frag", options);
    ASSERT_TRUE(build.Compiled) << build.GetError().Message;
    EXPECT_EQ(build.Compiled->Layout.Uniforms.back().Name, "packed_value");
    EXPECT_TRUE(build.Files.empty());
    ExpectError(CompileShader("other.frag", options), 0, "not in the pack");
}

TEST(ShaderSource, AFilesStageComesFromItsExtensionOrElseItsContent) {
    const TemporaryFolder folder;
    const auto check = [&](const char* vertexName, const char* vertex, const char* fragmentName) {
        const ShaderBuild build = CompileShader(
            ShaderFiles{folder.Write(fragmentName, "void main() {}"), folder.Write(vertexName, vertex)}, Uncached());
        ASSERT_TRUE(build.Compiled) << build.GetError().Message;
        EXPECT_EQ(build.Compiled->Stages.at(0).Stage, ShaderStage::Vertex);
        EXPECT_TRUE(build.Compiled->Layout.Inputs.empty());
    };
    check("a.VERT", "void main() {}", "a.Fs");
    check("a.vsh", "void main() {}", "a.fsh");
    check("a.vert.glsl", "void main() {}", "a.frag.GLSL");
    check("a.glsl", "void main() { gl_Position = vec4(0); }", "b.txt");
}

TEST(ShaderSource, FilesThatAreNoShadersAreRefusedByCause) {
    const TemporaryFolder folder;
    const auto expectUnreadable = [](const std::filesystem::path& path, const std::string& words) {
        const ShaderBuild build = CompileShader(path, Uncached());
        ExpectError(build, 0, words);
        EXPECT_TRUE(build.Unreadable);
        EXPECT_EQ(build.Files.size(), 1U);
    };
    expectUnreadable(folder.GetPath() / "gone.glsl", "gone.glsl");
    expectUnreadable(folder.Write("empty.glsl", "\xEF\xBB\xBF\r\n"), "empty");
    expectUnreadable(folder.Write("huge.glsl", std::string(5 << 20, ' ')), "too large");
    ExpectError(CompileShader(folder.Write("wide.glsl", std::string("\xFF\xFEv\0o\0i\0d\0", 10)), Uncached()), 0,
                "UTF-16");
    ExpectError(CompileShader(ShaderStrings{}, Uncached()), 0, "empty");
}

struct Spelling {
    std::string Start;
    std::string LineEnd;
};

TEST(ShaderSource, AnErrorOnAnyLineIsBlamedOnItHoweverTheFilesAreSaved) {
    const Lines root{"#version 330 core",
                     "#include \"lib.glsl\"",
                     "/* caf\xC3\xA9",
                     "*/",
                     "#type vertex",
                     "#define TWICE(x) \\",
                     "  (2.0 * x)",
                     "void main() {",
                     "  gl_Position = vec4(TWICE(Half()));",
                     "}",
                     "#type fragment",
                     "void main() {} // \xE6\x97\xA5"};
    const Lines library{"#pragma once", "// \xC3\xBC", "float Half() {", "  return 0.5;", "}"};
    const std::string fault = "float planted = missing;";
    const TemporaryFolder folder;
    std::string cleanOutput;

    for (const Spelling& spelling : {Spelling{"", "\n"}, {"\xEF\xBB\xBF", "\r\n"}, {"", "\r"}}) {
        const auto compile = [&](const Lines& rootLines, const Lines& libraryLines) {
            folder.Write("lib.glsl", spelling.Start + Join(libraryLines, spelling.LineEnd));
            return CompileShader(folder.Write("s.glsl", spelling.Start + Join(rootLines, spelling.LineEnd)),
                                 Uncached());
        };
        const ShaderBuild clean = compile(root, library);
        ASSERT_TRUE(clean.Compiled) << clean.GetError().Message;
        if (cleanOutput.empty())
            cleanOutput = clean.Compiled->Stages[0].Glsl;
        EXPECT_EQ(clean.Compiled->Stages[0].Glsl, cleanOutput);

        for (const bool inRoot : {true, false}) {
            for (int line = 1; line <= static_cast<int>((inRoot ? root : library).size()) + 1; ++line) {
                if (inRoot && (line == 4 || line == 7)) // Inside the comment, and inside the macro.
                    continue;
                Lines faulty = inRoot ? root : library;
                faulty.insert(faulty.begin() + line - 1, fault);
                const ShaderBuild build = inRoot ? compile(faulty, library) : compile(root, faulty);
                EXPECT_EQ(build.GetError().Message, ToUtf8(folder.GetPath() / (inRoot ? "s.glsl" : "lib.glsl")) + ":" +
                                                        std::to_string(line) +
                                                        ": 'missing': undeclared identifier\n    " + fault);
            }
        }
    }
}

TEST(ShaderSource, StringsAreNamedWithTheirStage) {
    const ShaderBuild build =
        CompileShader({.Name = "Glow", .Vertex = "void main() { a; }", .Fragment = "\nvoid main() { b; }"}, Uncached());
    EXPECT_THAT(build.GetError().Message, HasSubstr("Glow (vertex):1: 'a'"));
    EXPECT_THAT(build.GetError().Message, HasSubstr("Glow (fragment):2: 'b'"));
}

TEST(ShaderLimits, InputPastALimitIsRefused) {
    const auto inMain = [](const std::string& code) {
        return Build(WithFragment("uniform float u; void main() { " + code + " }"));
    };
    ExpectError(inMain(Repeat("if (u > 0.0) o_Color.x += u;", 2501)), 5, "too many branches");
    ExpectError(inMain("o_Color.x = u" + Repeat("+u", 10'001) + ";"), 5, "expression is too long");
    ExpectError(inMain("u" + Repeat(",u", 20'001) + ";"), 5, "list is too long");
    ExpectError(inMain(Repeat("(", 200)), 5, "nested too deeply");
    ExpectError(Build(WithFragment("#if " + Repeat("!", 200) + "1")), 5, "nested too deeply");
    ExpectError(Build(WithFragment("#define F(x) x\n" + Repeat("F(", 200) + Repeat(")", 200))), 6, "nested too deeply");
    ExpectError(Build(WithFragment("#define F(x) x x x x x x x x\n" + Repeat("F(", 12) + "a" + Repeat(")", 12))), 6,
                "too long");
    ExpectError(Build(WithFragment("uniform vec4 a[2000000000]; void main() {}")), 5, "too large");
    ExpectError(Build(WithFragment(Repeat("void F() {}", 2501))), 5, "too many functions");

    std::string structs = "struct S0 { float x; };";
    std::string functions = "void F0() { o_Color.x += 1.0; }";
    for (int i = 1; i < 40; ++i) {
        const std::string previous = std::to_string(i - 1);
        structs.append("struct S").append(std::to_string(i)).append("{ S").append(previous).append(" a, b; };");
        functions.append("void F").append(std::to_string(i)).append("() {");
        functions.append(Repeat("F" + previous + "();", 2)).append("}");
    }
    ExpectError(Build(WithFragment(structs)), 5, "too large");
    ExpectError(Build(WithFragment(functions + "void main() { F39(); }")), 3, "inlined");
}

TEST(ShaderLimits, InputJustInsideThemDoesNotOverflowTheStack) {
    const ShaderBuild build =
        Build(WithFragment("uniform float u; void main() {" + Repeat("if (u > o_Color.x) o_Color.x += u;", 2500) +
                           "o_Color.y = u" + Repeat("+u", 9990) + "; }"));
    EXPECT_TRUE(build.Compiled) << build.GetError().Message;
}

} // namespace
} // namespace Facet::Testing
