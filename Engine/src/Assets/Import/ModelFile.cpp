#include "Assets/Import/ModelFormat.h"
#include <Facet/Core/LetterCase.h>

#include <algorithm>

namespace Facet {

Result<std::string> ReadModelFile(const std::filesystem::path& path, const ModelOptions& options) {
    return options.Reader ? options.Reader(path) : ReadFile(path, MaxModelBytes);
}

Result<std::string> ModelFile::ReadNeighbour(const std::filesystem::path& relative) const {
    return ReadModelFile(m_Path.parent_path() / relative, m_Options);
}

Result<std::string> ModelFile::FindNeighbour(std::string name) const {
    std::ranges::replace(name, '\\', '/');
    const std::filesystem::path leaf = PathFromUtf8(name.substr(name.rfind('/') + 1));
    // Opening a path on another machine would reach out to it.
    const std::filesystem::path written = name.starts_with("//") ? leaf : PathFromUtf8(name);
    Result<std::string> first = ReadNeighbour(written);
    if (first)
        return first;
    for (const std::filesystem::path& path : {written, leaf, "textures" / leaf}) {
        const std::filesystem::path place = m_Path.parent_path() / path;
        if (Result<std::string> bytes = ReadModelFile(m_Options.Reader ? place : MatchLetterCase(place), m_Options))
            return bytes;
    }
    return first;
}

bool ModelFile::Report(float done) {
    m_Done = std::clamp(done, m_Done, 1.0f);
    m_Cancelled = m_Cancelled || (m_Options.Progress && !m_Options.Progress(m_Done));
    return !m_Cancelled;
}

} // namespace Facet
