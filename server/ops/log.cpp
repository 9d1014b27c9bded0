#include "server/ops/log.hpp"

#include "server/ops/json.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace redoubt {
namespace {

std::string plainValue(const LogEvent::Value& value) {
    if (const auto* number = std::get_if<std::int64_t>(&value)) return std::to_string(*number);
    const auto& text = std::get<std::string>(value);
    const auto isBare = [](unsigned char byte) {
        return byte > ' ' && byte <= '~' && byte != '"' && byte != '=';
    };
    return !text.empty() && std::ranges::all_of(text, isBare) ? text : toText(text);
}

} // namespace

std::string timestampOf(WallTime time) {
    const auto midnight = std::chrono::floor<std::chrono::days>(time);
    const std::chrono::year_month_day date{midnight};
    const std::chrono::hh_mm_ss clock{std::chrono::floor<std::chrono::milliseconds>(time - midnight)};
    return fmt::format("{}-{:02}-{:02}T{:02}:{:02}:{:02}.{:03}Z", int{date.year()}, unsigned{date.month()},
                       unsigned{date.day()}, clock.hours().count(), clock.minutes().count(),
                       clock.seconds().count(), clock.subseconds().count());
}

std::string formatLogLine(const LogEvent& event, WallTime time, LogFormat format) {
    if (format == LogFormat::Plain) {
        std::string line =
            fmt::format("{} {} {}", timestampOf(time), event.warning ? "WARN" : "INFO", event.name);
        for (const auto& [key, value] : event.fields) line += fmt::format(" {}={}", key, plainValue(value));
        return line + '\n';
    }

    JsonValue line{
        {"time", timestampOf(time)}, {"severity", event.warning ? "warning" : "info"}, {"event", event.name}};
    for (const auto& [key, value] : event.fields) {
        line[std::string{key}] = std::visit([](const auto& held) { return JsonValue(held); }, value);
    }
    return toText(line) + '\n';
}

Log::Log(LogFormat format, std::function<void(std::string_view)> output)
    : format_(format), output_(std::move(output)),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

void Log::write(LogEvent event) {
    {
        const std::scoped_lock lock{mutex_};
        if (backlog_.size() == maxBacklog) {
            ++lost_;
            return;
        }
        backlog_.emplace_back(std::chrono::system_clock::now(), std::move(event));
    }
    arrived_.notify_one();
}

void Log::warn(std::string_view name, std::string problem) {
    write({name, {{"problem", std::move(problem)}}, true});
}

void Log::run(const std::stop_token& stop) {
    std::unique_lock lock{mutex_};
    while (arrived_.wait(lock, stop, [this] { return !backlog_.empty(); })) {
        auto batch = std::exchange(backlog_, {});
        const std::int64_t lost = std::exchange(lost_, 0);
        lock.unlock();

        if (lost > 0)
            batch.emplace_back(batch.back().first, LogEvent{"log_overflow", {{"lost", lost}}, true});
        std::string lines;
        for (const auto& [time, event] : batch) lines += formatLogLine(event, time, format_);
        batch.clear();
        output_(lines);
        lock.lock();
    }
}

} // namespace redoubt
