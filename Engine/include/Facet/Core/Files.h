#pragma once

#include <Facet/Core/Result.h>

#include <cstddef>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

// Every function here may be called from any thread.
namespace Facet {

/// The bytes of a file. A file of more than `maxBytes` is refused unread. Errors name the file and the cause.
Result<std::string> ReadFile(const std::filesystem::path& path, std::size_t maxBytes);

/// Replaces a file in one step, so that a failure or a reader never meets half of it. Creates its folder.
Result<> WriteFile(const std::filesystem::path& path, std::string_view bytes);

/// Gives the bytes of a file, or an error, from wherever a game keeps them: an archive, say.
using FileReader = std::function<Result<std::string>(const std::filesystem::path&)>;

/// Between paths and UTF-8, whatever the system's own encoding is.
std::string ToUtf8(const std::filesystem::path& path);
std::filesystem::path PathFromUtf8(std::string_view text);

/// The folder that holds the running program.
std::filesystem::path GetExecutableFolder();

/// Facet's folder among the user's caches, which need not exist yet; empty if the user has none.
std::filesystem::path GetCacheFolder();

} // namespace Facet
