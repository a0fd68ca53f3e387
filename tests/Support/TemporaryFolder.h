#pragma once

#include <filesystem>
#include <string_view>

namespace Facet::Testing {

/// A new folder, removed with this object. Its name has spaces, accents and CJK, so every test of files covers them.
class TemporaryFolder {
public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    const std::filesystem::path& GetPath() const { return m_Path; }

    /// Writes a file inside, in place, and returns its whole path.
    std::filesystem::path Write(const std::filesystem::path& name, std::string_view bytes) const;

private:
    std::filesystem::path m_Path;
};

} // namespace Facet::Testing
