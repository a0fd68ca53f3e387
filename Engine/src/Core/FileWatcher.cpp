#include <Facet/Core/FileWatcher.h>

#include "Core/Hash.h"
#include "Core/Listing.h"

#include <Facet/Core/Files.h>

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

namespace Facet {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr auto PollPeriod = 10ms;
/// How long new content must stay the same: briefly if it came at once, longer if its writer was seen at work.
constexpr auto QuickSettleTime = 15ms;
constexpr auto SlowSettleTime = 250ms;
/// FAT's, the coarsest in use. Until a timestamp is this old, another save may leave it as it is.
constexpr auto TimestampTick = 2s;
/// Tools that restore timestamps are noticed only by reading.
constexpr auto RereadPeriod = 1s;
constexpr std::size_t MaxFileSize = std::size_t{256} << 20;

/// What is known of one path, for all the watches that name it.
class PolledFile {
public:
    void Poll(const std::filesystem::path& path, Clock::time_point now) {
        std::error_code error;
        const bool isListing = IsListing(path);
        const auto written = std::filesystem::last_write_time(isListing ? path.parent_path() : path, error);
        const std::uintmax_t size = isListing ? 0 : std::filesystem::file_size(path, error);
        const bool recent = !error && std::chrono::abs(decltype(written)::clock::now() - written) < TimestampTick;
        if (m_Read && written == m_Written && size == m_Size && !recent && now - *m_Read < RereadPeriod)
            return;

        const Result<std::string> bytes = isListing ? JoinNames(ListFiles(path)) : ReadFile(path, MaxFileSize);
        const auto hash = bytes ? std::optional(HashContent(*bytes)) : std::nullopt;
        if (!m_Read || hash != m_Hash) {
            // Many editors remove or empty a file, and then write all of it at once.
            const bool isBlank = !bytes || bytes->empty();
            const bool midSave = isBlank || (m_Changed && !IsSettled(now));
            m_Settled = now + (midSave ? SlowSettleTime : QuickSettleTime);
            m_Changed = m_Read.has_value() && !isBlank;
        }
        m_Hash = hash;
        m_Written = written;
        m_Size = size;
        m_Read = now;
    }

    /// Makes the next poll read the file, whatever its timestamp says.
    void Distrust() { m_Written = {}; }

    bool IsSettled(Clock::time_point now) const { return now >= m_Settled; }
    const std::optional<std::uint64_t>& GetHash() const { return m_Hash; }

private:
    std::optional<std::uint64_t> m_Hash;
    std::filesystem::file_time_type m_Written;
    std::uintmax_t m_Size = 0;
    std::optional<Clock::time_point> m_Read;
    Clock::time_point m_Settled;
    bool m_Changed = false;
};

struct Subscription {
    std::weak_ptr<std::atomic<bool>> Flag;
    std::vector<FileSnapshot> Files;
};

} // namespace

struct FileWatcher::State {
    std::mutex Mutex;
    std::condition_variable Wake;
    std::vector<Subscription> Added;
    std::atomic<bool> Stopping = false;
    std::thread Thread;

    // The thread's own, so that Watch never waits for the disk.
    std::vector<Subscription> Subscriptions;
    std::map<std::filesystem::path, PolledFile> Files;

    void Run() {
        while (WaitForNextPoll())
            Poll();
    }

    bool WaitForNextPoll() {
        std::unique_lock lock(Mutex);
        if (Subscriptions.empty())
            Wake.wait(lock, [this] { return Stopping || !Added.empty(); });
        else
            Wake.wait_for(lock, PollPeriod, [this] { return Stopping.load(); });

        for (Subscription& subscription : Added) {
            // The snapshot may be newer than our last look.
            for (const FileSnapshot& file : subscription.Files)
                Files[file.Path].Distrust();
            Subscriptions.push_back(std::move(subscription));
        }
        Added.clear();
        return !Stopping;
    }

    void Poll() {
        const Clock::time_point now = Clock::now();
        for (auto& [path, file] : Files) {
            if (Stopping)
                return;
            file.Poll(path, now);
        }
        if (std::erase_if(Subscriptions, [&](const Subscription& each) { return Conclude(each, now); }) != 0)
            ForgetUnwatchedFiles();
    }

    /// Raises the flag if it is time to. Returns whether the watch is over.
    bool Conclude(const Subscription& subscription, Clock::time_point now) const {
        const Ref<std::atomic<bool>> flag = subscription.Flag.lock();
        if (!flag)
            return true;

        bool changed = false;
        for (const FileSnapshot& snapshot : subscription.Files) {
            const PolledFile& file = Files.at(snapshot.Path);
            if (file.GetHash() == snapshot.ContentHash)
                continue;
            if (!file.IsSettled(now))
                return false;
            changed = true;
        }
        *flag = changed;
        return changed;
    }

    void ForgetUnwatchedFiles() {
        std::map<std::filesystem::path, PolledFile> watched;
        for (const Subscription& subscription : Subscriptions)
            for (const FileSnapshot& file : subscription.Files)
                watched.insert(Files.extract(file.Path));
        Files = std::move(watched);
    }
};

FileWatcher::FileWatcher() : m_State(std::make_unique<State>()) {}

FileWatcher::~FileWatcher() {
    {
        const std::lock_guard lock(m_State->Mutex);
        m_State->Stopping = true;
    }
    m_State->Wake.notify_one();
    if (m_State->Thread.joinable())
        m_State->Thread.join();
}

FileWatcher::Flag FileWatcher::Watch(std::vector<FileSnapshot> files) {
    auto flag = std::make_shared<std::atomic<bool>>(false);
    if (files.empty())
        return flag;

    const std::lock_guard lock(m_State->Mutex);
    m_State->Added.push_back({flag, std::move(files)});
    if (!m_State->Thread.joinable())
        m_State->Thread = std::thread(&State::Run, m_State.get());
    m_State->Wake.notify_one();
    return flag;
}

} // namespace Facet
