#include <Facet/Core/Log.h>

#include <spdlog/logger.h>
#include <spdlog/sinks/base_sink.h>
#include <spdlog/sinks/stdout_color_sinks.h>

#include <mutex>
#include <utility>

namespace Facet::Log {
namespace {

// Our levels are spdlog's, less "trace".
spdlog::level::level_enum ToSpdlog(Level level) {
    return static_cast<spdlog::level::level_enum>(static_cast<int>(level) + spdlog::level::debug);
}

Level FromSpdlog(spdlog::level::level_enum level) {
    return static_cast<Level>(level - spdlog::level::debug);
}

class CallbackSink final : public spdlog::sinks::base_sink<std::mutex> {
public:
    explicit CallbackSink(std::function<void(Level, std::string_view)> callback) : m_Callback(std::move(callback)) {}

private:
    void sink_it_(const spdlog::details::log_msg& message) override {
        m_Callback(FromSpdlog(message.level), {message.payload.data(), message.payload.size()});
    }
    void flush_() override {}

    std::function<void(Level, std::string_view)> m_Callback;
};

struct GuardedLogger {
    std::mutex Mutex;
    spdlog::logger Logger{"Facet", std::make_shared<spdlog::sinks::stderr_color_sink_st>()};

    GuardedLogger() {
        Logger.set_pattern("[%n] %^%l%$: %v");
        Logger.flush_on(spdlog::level::warn);
    }
};

GuardedLogger& GetLogger() {
    // Never destroyed, because a game's statics may log while the program ends.
    static auto* const Instance = new GuardedLogger;
    return *Instance;
}

} // namespace

void Write(Level level, std::string_view message) {
    auto& [mutex, logger] = GetLogger();
    const std::scoped_lock lock(mutex);
    logger.log(ToSpdlog(level), spdlog::string_view_t(message.data(), message.size()));
}

Level SetLevel(Level level) {
    auto& [mutex, logger] = GetLogger();
    const std::scoped_lock lock(mutex);
    const Level previous = FromSpdlog(logger.level());
    logger.set_level(ToSpdlog(level));
    return previous;
}

std::vector<Sink> SetSinks(std::vector<Sink> sinks) {
    auto& [mutex, logger] = GetLogger();
    const std::scoped_lock lock(mutex);
    return std::exchange(logger.sinks(), std::move(sinks));
}

Sink MakeSink(std::function<void(Level, std::string_view)> callback) {
    return std::make_shared<CallbackSink>(std::move(callback));
}

} // namespace Facet::Log
