#include <Facet/Core/Files.h>

#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>
#include <vector>

namespace Facet {
namespace {

namespace fs = std::filesystem;

/// A block of code in a page. A comment on the line before it, `<!-- tests/... -->`, names the file that it quotes.
/// The script check-snippets compiles the other blocks of C++.
struct Snippet {
    std::string Language;
    std::string File;
    std::string Text;
};

fs::path FromRoot(const fs::path& path) {
    return PathFromUtf8(FACET_SOURCE_DIR) / path;
}

std::string ReadText(const fs::path& path) {
    std::ifstream stream(FromRoot(path));
    return {std::istreambuf_iterator(stream), {}};
}

std::vector<Snippet> ReadSnippets(const fs::path& page) {
    std::vector<Snippet> snippets;
    std::ifstream stream(FromRoot(page));
    for (std::string line, previous; std::getline(stream, line); previous = line) {
        if (!line.starts_with("```"))
            continue;
        Snippet& snippet = snippets.emplace_back();
        snippet.Language = line.substr(3);
        if (previous.starts_with("<!-- ") && !previous.starts_with("<!-- given "))
            snippet.File = previous.substr(5, previous.find(" -->") - 5);
        while (std::getline(stream, line) && line != "```")
            snippet.Text += line + '\n';
    }
    return snippets;
}

TEST(Documentation, TheReadmesFirstProgramIsTheTriangleConsumer) {
    const std::vector<Snippet> snippets = ReadSnippets("README.md");
    const auto first = std::ranges::find(snippets, "cpp", &Snippet::Language);
    ASSERT_NE(first, snippets.end());
    EXPECT_EQ(first->Text, ReadText("tests/Consumer/Triangle/Main.cpp"));
}

TEST(Documentation, EverySnippetThatNamesAFileIsInIt) {
    std::vector<fs::path> pages(fs::directory_iterator(FromRoot("docs")), fs::directory_iterator());
    pages.emplace_back("README.md");
    int quoted = 0;
    for (const fs::path& page : pages) {
        if (page.extension() != ".md")
            continue;
        for (const Snippet& snippet : ReadSnippets(page)) {
            if (snippet.File.empty())
                continue;
            ++quoted;
            EXPECT_NE(ReadText(snippet.File).find(snippet.Text), std::string::npos)
                << page << " has this, and " << snippet.File << " has not:\n"
                << snippet.Text;
        }
    }
    EXPECT_GT(quoted, 0);
}

} // namespace
} // namespace Facet
