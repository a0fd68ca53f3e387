#include "Shaders/Source/SourceSet.h"

#include "Core/Format.h"
#include "Core/Hash.h"
#include "Shaders/Limits.h"
#include "Shaders/Source/Library.h"
#include "Shaders/Source/XmlText.h"

namespace Facet::Glsl {
namespace {

/// A line of the text, cut short if it would flood a log.
std::string GetLine(std::string_view text, std::uint32_t line) {
    constexpr std::size_t LongestShown = 240;
    if (text.starts_with("\xEF\xBB\xBF"))
        text.remove_prefix(3);
    for (; line > 1; --line) {
        text.remove_prefix(std::min(text.find_first_of("\r\n"), text.size()));
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    }
    text = text.substr(0, text.find_first_of("\r\n"));
    if (text.size() <= LongestShown)
        return std::string(text);

    std::size_t length = LongestShown;
    while (length > 0 && (text[length] & 0xC0) == 0x80) // Inside a UTF-8 character.
        --length;
    return std::string(text.substr(0, length)) + "...";
}

} // namespace

SourceSet::SourceSet(std::string name) {
    m_Files.emplace_back().Name = std::move(name);
}

std::uint32_t SourceSet::Add(std::string name, std::string text) {
    const Origin whole{static_cast<std::uint32_t>(m_Files.size()), 0};
    SourceFile& file = m_Files.emplace_back();
    file.Name = std::move(name);
    m_TotalSize += text.size();
    if (text.size() > Limits::FileSize)
        Fail(whole, "the text is too large, at {} bytes; the limit is {}", text.size(), Limits::FileSize);
    if (m_TotalSize > Limits::TotalSize)
        Fail(whole, "the shader and its includes are too large; the limit is {} bytes in all", Limits::TotalSize);

    const bool isXml = DecodeIfXml(text);
    // A terminator is often counted in the size of embedded text.
    const std::size_t length = text.find_last_not_of('\0') + 1;
    if (text.find('\0') < length)
        Fail(whole, "this is UTF-16 or binary data, for it has zero bytes; save it as UTF-8 text");
    text.resize(length);

    file.Text = std::move(text);
    file.Content = Tokenize(isXml ? std::string_view("<") : file.Text, whole.File, m_Pool);
    return whole.File;
}

Result<std::uint32_t> SourceSet::Load(const std::filesystem::path& path, const FileReader& reader) {
    // One file has one identity, however it is reached: #pragma once depends on that.
    std::error_code error;
    std::filesystem::path identity = reader ? path.lexically_normal() : std::filesystem::weakly_canonical(path, error);
    if (error)
        identity = path;
    if (const auto found = m_Loaded.find(identity); found != m_Loaded.end())
        return found->second;

    Result<std::string> text = reader ? reader(identity) : ReadFromDisk(path);
    if (text && text->size() > Limits::FileSize)
        text = MakeError("Cannot read '{}': it is too large, at {} bytes; the limit is {}", ToUtf8(path), text->size(),
                         Limits::FileSize);
    if (!text)
        return m_Loaded.emplace(identity, text.GetError()).first->second;

    const std::uint32_t file = Add(ToUtf8(path.lexically_normal()), *std::move(text));
    m_Files[file].Path = path;
    m_Loaded.emplace(identity, file);
    return file;
}

std::optional<std::uint32_t> SourceSet::LoadFromLibrary(const std::string& name) {
    const std::optional<std::string_view> text = FindLibraryFile(name);
    if (!text)
        return std::nullopt;
    const auto [entry, isNew] = m_FromLibrary.try_emplace(name);
    if (isNew)
        entry->second = Add(name, std::string(*text));
    return entry->second;
}

Result<std::string> SourceSet::ReadFromDisk(const std::filesystem::path& path) {
    Result<std::string> text = ReadFile(path, Limits::FileSize);
    std::error_code error;
    m_Snapshots.push_back(
        {std::filesystem::absolute(path, error), text ? std::optional(HashContent(*text)) : std::nullopt});
    return text;
}

ShaderDiagnostic SourceSet::Describe(const Message& message) const {
    const SourceFile& file = m_Files[message.Where.File < m_Files.size() ? message.Where.File : 0];
    return {.IsError = message.IsError,
            .File = file.Name,
            .Line = static_cast<int>(message.Where.Line),
            .Message = Undisguise(message.Text),
            .SourceLine = message.Where.Line == 0 ? "" : GetLine(file.Text, message.Where.Line)};
}

} // namespace Facet::Glsl
