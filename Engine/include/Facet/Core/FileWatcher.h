#pragma once

#include <Facet/Core/Ref.h>

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

namespace Facet {

/// A file as it was when it was read.
struct FileSnapshot {
    std::filesystem::path Path;
    std::optional<std::uint64_t> ContentHash; ///< Empty if it could not be read.
};

/// Notices, on a thread of its own, when files stop matching their snapshots, however an editor saves them.
/// Any thread.
class FileWatcher {
public:
    /// Turns true, for good, once a file has changed and its writer seems done. Dropping it ends the watch.
    using Flag = Ref<const std::atomic<bool>>;

    FileWatcher();
    ~FileWatcher();

    /// One flag for all these files.
    Flag Watch(std::vector<FileSnapshot> files);

private:
    struct State;
    Scope<State> m_State;
};

} // namespace Facet
