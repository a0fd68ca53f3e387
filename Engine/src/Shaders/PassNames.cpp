#include "Shaders/PassNames.h"

#include <Facet/Core/LetterCase.h>

#include "Shaders/Token.h"

#include <Facet/Core/Files.h>

#include <array>

namespace Facet {
namespace {

using enum PassRole;

constexpr std::string_view Separators = " _-.";

struct Spelling {
    std::string_view Letters; ///< Separators may come between them.
    PassRole Role;
};

constexpr auto Spellings = std::to_array<Spelling>({
    {"buffera", BufferA}, {"bufferb", BufferB}, {"bufferc", BufferC}, {"bufferd", BufferD}, {"buffa", BufferA},
    {"buffb", BufferB},   {"buffc", BufferC},   {"buffd", BufferD},   {"bufa", BufferA},    {"bufb", BufferB},
    {"bufc", BufferC},    {"bufd", BufferD},    {"mainimage", Image}, {"image", Image},     {"img", Image},
    {"common", Common},   {"cmn", Common},      {"sound", Sound},     {"snd", Sound},       {"cubea", CubeA},
});

std::string_view TrimSeparators(std::string_view text) {
    return text.substr(0, text.find_last_not_of(Separators) + 1);
}

/// What comes before the letters, if the text ends with them as a word of their own.
std::optional<std::string_view> RemoveEnding(std::string_view text, std::string_view letters) {
    for (; !letters.empty(); letters.remove_suffix(1)) {
        text = TrimSeparators(text);
        if (!text.ends_with(letters.back()))
            return std::nullopt;
        text.remove_suffix(1);
    }
    const std::string_view before = TrimSeparators(text);
    return text.empty() || before.size() < text.size() ? std::optional(before) : std::nullopt;
}

} // namespace

std::string_view GetPassName(PassRole role) {
    constexpr auto Names = std::to_array<std::string_view>(
        {"Buffer A", "Buffer B", "Buffer C", "Buffer D", "Image", "Common", "Sound", "Cube A"});
    return Names[static_cast<std::size_t>(role)];
}

std::optional<PassFile> FindPassInName(std::string_view stem) {
    const std::string name = ToLowerCase(stem);
    for (const auto& [letters, role] : Spellings)
        if (const std::optional<std::string_view> project = RemoveEnding(name, letters))
            return PassFile{role, std::string(*project)};
    return std::nullopt;
}

bool HasShaderExtension(const std::filesystem::path& file) {
    return Glsl::IsOneOf(ToLowerCase(ToUtf8(file.extension())), {".glsl", ".frag", ".fs", ".fsh", ".shadertoy"});
}

} // namespace Facet
