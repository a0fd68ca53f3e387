#pragma once

#include <functional>
#include <memory>
#include <string_view>
#include <vector>

namespace spdlog::sinks {
class sink; // NOLINT(readability-identifier-naming)
}

/// Facet's own spdlog logger, which stays out of spdlog's registry. Every function may be called from any thread, and
/// a message is always text, never a format string.
namespace Facet::Log {

/// In order of severity.
enum class Level { Debug, Info, Warning, Error, Critical };

/// Any of spdlog's.
using Sink = std::shared_ptr<spdlog::sinks::sink>;

/// Logs one message.
void Write(Level level, std::string_view message);

/// Write, at the level of that name.
inline void Info(std::string_view message) {
    Write(Level::Info, message);
}
inline void Warning(std::string_view message) {
    Write(Level::Warning, message);
}
inline void Error(std::string_view message) {
    Write(Level::Error, message);
}

/// Drops messages below `level` (Info at first), and returns the previous level.
Level SetLevel(Level level);

/// Replaces the sinks (standard error at first), and returns the previous ones.
std::vector<Sink> SetSinks(std::vector<Sink> sinks);

/// A sink for games that do not use spdlog. The callback gets one message at a time, and must not log.
Sink MakeSink(std::function<void(Level, std::string_view)> callback);

} // namespace Facet::Log
