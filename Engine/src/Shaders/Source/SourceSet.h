#pragma once

#include "Shaders/Token.h"

#include <Facet/Shaders/ShaderCompiler.h>

#include <map>

namespace Facet::Glsl {

struct SourceFile {
    std::string Name;           ///< For messages.
    std::filesystem::path Path; ///< Empty for text in memory.
    std::string Text;
    Tokens Content; ///< Of XML, only the first bracket.
};

/// Every text of one shader, each read once. Tokens point into it, so it stays where it is.
class SourceSet {
public:
    /// `name` becomes file zero, which stands for the shader as a whole.
    explicit SourceSet(std::string name);
    SourceSet(const SourceSet&) = delete;
    SourceSet& operator=(const SourceSet&) = delete;

    /// Adds text and returns its number. Fails if it is too large or no text at all.
    std::uint32_t Add(std::string name, std::string text);

    /// Adds a file, from `reader` or else the disk, unless it is here already.
    Result<std::uint32_t> Load(const std::filesystem::path& path, const FileReader& reader);

    /// Adds a file of the built-in library, if there is one of that name, unless it is here already.
    std::optional<std::uint32_t> LoadFromLibrary(const std::string& name);

    const SourceFile& Get(std::uint32_t file) const { return m_Files[file]; }
    TextPool& GetPool() { return m_Pool; }
    const std::vector<FileSnapshot>& GetSnapshots() const { return m_Snapshots; }

    ShaderDiagnostic Describe(const Message& message) const;

private:
    Result<std::string> ReadFromDisk(const std::filesystem::path& path);

    std::deque<SourceFile> m_Files;
    std::map<std::filesystem::path, Result<std::uint32_t>> m_Loaded;
    std::map<std::string, std::uint32_t> m_FromLibrary;
    std::vector<FileSnapshot> m_Snapshots;
    std::size_t m_TotalSize = 0;
    TextPool m_Pool;
};

} // namespace Facet::Glsl
