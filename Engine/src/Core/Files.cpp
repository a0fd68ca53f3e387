#include <Facet/Core/Files.h>

#include "Core/Format.h"

#include <cerrno>
#include <fstream>
#include <random>

namespace Facet {
namespace {

std::error_code LastSystemError() {
    return {errno, std::generic_category()};
}

} // namespace

Result<std::string> ReadFile(const std::filesystem::path& path, std::size_t maxBytes) {
    // Also refuses folders, pipes and devices, which have no size.
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error)
        return MakeError("Cannot read '{}': {}", ToUtf8(path), error.message());
    if (size > maxBytes)
        return MakeError("Cannot read '{}': it is too large, at {} bytes; the limit is {}", ToUtf8(path), size,
                         maxBytes);

    std::ifstream file(path, std::ios::binary);
    std::string bytes(size, '\0');
    file.read(bytes.data(), static_cast<std::streamsize>(size));
    if (!file.is_open() || file.bad())
        return MakeError("Cannot read '{}': {}", ToUtf8(path), LastSystemError().message());
    bytes.resize(static_cast<std::size_t>(file.gcount()));
    return bytes;
}

Result<> WriteFile(const std::filesystem::path& path, std::string_view bytes) {
    std::error_code error;
    // Renaming would replace a link, or a device such as /dev/stdout, instead of writing through it.
    const std::filesystem::file_status status = std::filesystem::symlink_status(path, error);
    const bool inPlace = std::filesystem::exists(status) && !std::filesystem::is_regular_file(status);
    std::filesystem::path draft = path;
    if (!inPlace)
        draft += fmt::format(".{:08x}.tmp", std::random_device()());

    std::filesystem::create_directories(path.parent_path(), error); // A failure shows when the file is opened.
    std::ofstream file(draft, std::ios::binary);
    file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    file.close();
    error = file ? std::error_code() : LastSystemError();
    if (!error && !inPlace)
        std::filesystem::rename(draft, path, error);
    if (!error)
        return {};

    if (std::error_code ignored; !inPlace)
        std::filesystem::remove(draft, ignored);
    return MakeError("Cannot write '{}': {}", ToUtf8(path), error.message());
}

std::string ToUtf8(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::filesystem::path PathFromUtf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

} // namespace Facet
