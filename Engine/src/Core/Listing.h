#pragma once

#include <Facet/Core/FileWatcher.h>

#include <span>
#include <string>

// A path such as `folder/*.glsl` or `folder/*` stands for the names of those files, so that a FileWatcher can notice
// files that appear and vanish.
namespace Facet {

bool IsListing(const std::filesystem::path& path);

/// In order of name, without hidden files. Empty if the folder cannot be read.
std::vector<std::filesystem::path> ListFiles(const std::filesystem::path& listing);

/// What a listing has in place of a file's contents.
std::string JoinNames(std::span<const std::filesystem::path> files);

} // namespace Facet
