#include "Core/Listing.h"

#include <Facet/Core/Files.h>

#include <algorithm>

namespace Facet {

namespace fs = std::filesystem;

bool IsListing(const fs::path& path) {
    return path.stem() == "*";
}

std::vector<fs::path> ListFiles(const fs::path& listing) {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::directory_iterator entry(listing.parent_path(), error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        const fs::path& file = entry->path();
        std::error_code unknown;
        if ((!listing.has_extension() || file.extension() == listing.extension()) &&
            !ToUtf8(file.filename()).starts_with('.') && entry->is_regular_file(unknown))
            files.push_back(file);
    }
    std::ranges::sort(files);
    return files;
}

std::string JoinNames(std::span<const fs::path> files) {
    std::string names = "/";
    for (const fs::path& file : files)
        names += ToUtf8(file.filename()) + "/";
    return names;
}

} // namespace Facet
