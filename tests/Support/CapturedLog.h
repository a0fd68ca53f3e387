#pragma once

#include <Facet/Core/Log.h>

#include <mutex>
#include <string>
#include <utility>
#include <vector>

namespace Facet::Testing {

/// Collects the warnings and errors that are logged while it lives.
class CapturedLog {
public:
    CapturedLog()
        : m_Previous(Log::SetSinks({Log::MakeSink([this](Log::Level level, std::string_view message) {
              const std::scoped_lock lock(m_Mutex);
              if (level >= Log::Level::Warning)
                  m_Messages.emplace_back(message);
          })})) {}
    ~CapturedLog() { Log::SetSinks(m_Previous); }

    /// The messages since the last call.
    std::vector<std::string> Take() {
        const std::scoped_lock lock(m_Mutex);
        return std::exchange(m_Messages, {});
    }

private:
    std::mutex m_Mutex;
    std::vector<std::string> m_Messages;
    std::vector<Log::Sink> m_Previous;
};

} // namespace Facet::Testing
