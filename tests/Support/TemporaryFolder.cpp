#include "Support/TemporaryFolder.h"

#include <fstream>
#include <random>
#include <string>

namespace Facet::Testing {

TemporaryFolder::TemporaryFolder() : m_Path(std::filesystem::temp_directory_path() / u8"facet tést 試験 ") {
    m_Path += std::to_string(std::random_device()());
    std::filesystem::create_directories(m_Path);
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(m_Path, ignored);
}

std::filesystem::path TemporaryFolder::Write(const std::filesystem::path& name, std::string_view bytes) const {
    std::filesystem::path path = m_Path / name;
    std::filesystem::create_directories(path.parent_path());
    std::ofstream(path, std::ios::binary) << bytes;
    return path;
}

} // namespace Facet::Testing
