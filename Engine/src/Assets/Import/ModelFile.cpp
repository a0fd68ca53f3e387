#include "Assets/Import/ModelFormat.h"
#include "Assets/Import/Words.h"

namespace Facet {
namespace {

/// The file on disk whose path differs from `relative` in letter case alone, as one from Windows may.
std::filesystem::path MatchCase(const std::filesystem::path& folder, const std::filesystem::path& relative) {
    std::filesystem::path matched;
    for (std::filesystem::path step : relative) {
        const std::string wanted = ToLowerCase(ToUtf8(step));
        std::error_code error;
        for (std::filesystem::directory_iterator entry((folder.empty() ? "." : folder) / matched, error), end;
             !error && entry != end; entry.increment(error)) {
            if (ToLowerCase(ToUtf8(entry->path().filename())) == wanted)
                step = entry->path().filename();
        }
        matched /= step;
    }
    return matched;
}

} // namespace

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
        if (Result<std::string> bytes = ReadNeighbour(m_Options.Reader ? path : MatchCase(m_Path.parent_path(), path)))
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
