#pragma once

#include "server/ops/settings.hpp"

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace redoubt {

using WallTime = std::chrono::system_clock::time_point;

/// In UTC, such as "2030-01-31T23:59:59.999Z".
std::string timestampOf(WallTime time);

/// One line, with its newline, whatever the fields hold.
std::string formatLogLine(const LogEvent& event, WallTime time, LogFormat format);

/// Formats and writes on a thread of its own, so that an output that stalls holds nobody up. Events that do
/// not fit in the backlog meanwhile are counted, and the count is logged.
class Log {
public:
    static constexpr std::size_t maxBacklog = 8192;

    Log(LogFormat format, std::function<void(std::string_view lines)> output);

    /// Safe from any thread. The event's name and keys must be literals.
    void write(LogEvent event);
    void warn(std::string_view name, std::string problem);

private:
    void run(const std::stop_token& stop);

    LogFormat format_;
    std::function<void(std::string_view)> output_;
    std::mutex mutex_;
    std::condition_variable_any arrived_;
    std::vector<std::pair<WallTime, LogEvent>> backlog_;
    std::int64_t lost_{};
    std::jthread thread_; ///< Writes what is left before it ends.
};

} // namespace redoubt
