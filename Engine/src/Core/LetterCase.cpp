#include <Facet/Core/LetterCase.h>

#include <Facet/Core/Files.h>

namespace Facet {
namespace {

namespace fs = std::filesystem;

/// Empty if there is none. Of several, the first by name, since a folder has no order of its own.
fs::path FindInAnyCase(const fs::path& folder, const fs::path& name) {
    std::error_code error;
    if (fs::exists(folder / name, error))
        return name;
    const std::string wanted = ToLowerCase(ToUtf8(name));
    fs::path found;
    for (fs::directory_iterator entry(folder / ".", error), end; !error && entry != end; entry.increment(error))
        if (const fs::path own = entry->path().filename();
            ToLowerCase(ToUtf8(own)) == wanted && (found.empty() || own < found))
            found = own;
    return found;
}

} // namespace

fs::path MatchLetterCase(const fs::path& path) {
    if (std::error_code error; fs::exists(path, error))
        return path;
    fs::path matched = path.root_path();
    for (const fs::path& step : path.relative_path()) {
        const fs::path found = FindInAnyCase(matched, step);
        if (found.empty())
            return path;
        matched /= found;
    }
    return matched;
}

} // namespace Facet
