#include "server/ops/agones.hpp"

#include <fmt/core.h>
#include <httplib.h>

#include <algorithm>
#include <set>

namespace redoubt {

/// The calls of Agones' REST API. A call that keeps failing is logged once.
class AgonesReporter::Sidecar {
public:
    Sidecar(std::uint16_t port, Log& log) : client_("127.0.0.1", port), log_(log) {
        constexpr std::chrono::seconds patience{2};
        client_.set_connection_timeout(patience);
        client_.set_read_timeout(patience);
        client_.set_write_timeout(patience);
    }

    bool post(const std::string& path) { return succeeded(path, client_.Post(path, "{}", json)); }

    /// Agones asks for one field of a counter at a time, and writes 64-bit numbers as strings.
    bool setCounter(std::string_view field, int value) {
        const std::string path = "/v1beta1/counters/players";
        return succeeded(path, client_.Patch(path, fmt::format(R"({{"{}":"{}"}})", field, value), json));
    }

private:
    static constexpr const char* json = "application/json";

    bool succeeded(const std::string& path, const httplib::Result& result) {
        if (result && result->status == 200) {
            failing_.erase(path);
            return true;
        }
        if (failing_.insert(path).second) {
            const std::string cause = result ? fmt::format("status {}", result->status) : "no answer";
            log_.write({"agones_call_failed", {{"path", path}, {"problem", cause}}, true});
        }
        return false;
    }

    httplib::Client client_;
    Log& log_;
    std::set<std::string> failing_;
};

AgonesReporter::AgonesReporter(Options options, Log& log)
    : options_(std::move(options)), log_(log), thread_([this](const std::stop_token& stop) { run(stop); }) {}

void AgonesReporter::playersChanged(int players) {
    players_ = players;
    if (players > 0 && !everJoined_.exchange(true)) waiter_.wake();
}

bool AgonesReporter::shutDown(Duration patience) {
    ending_ = true;
    waiter_.wake();
    return ended_.get_future().wait_for(patience) == std::future_status::ready;
}

void AgonesReporter::run(const std::stop_token& stop) {
    const std::stop_callback wakeToStop{stop, [this] { waiter_.wake(); }};
    Sidecar sidecar{options_.port, log_};
    Instant healthDue = Clock::now();

    while (!stop.stop_requested() && !ending_) {
        const bool heard = catchUp(sidecar);
        if (ready_ && Clock::now() >= healthDue && options_.healthy() && sidecar.post("/health")) {
            healthDue = Clock::now() + options_.healthPeriod;
        }
        // The count is looked at by the clock, so that a rush of players makes few calls.
        const bool restful = heard && !everJoined_ && healthDue > Clock::now();
        waiter_.wait(restful ? healthDue : Clock::now() + options_.retryPeriod);
    }
    while (!stop.stop_requested()) {
        if (sidecar.post("/shutdown")) {
            log_.write({"agones_shutdown"});
            ended_.set_value();
            return;
        }
        waiter_.wait(Clock::now() + options_.retryPeriod);
    }
}

bool AgonesReporter::catchUp(Sidecar& sidecar) {
    if (!ready_) {
        if (!options_.healthy() || !sidecar.post("/ready")) return false;
        ready_ = true;
        log_.write({"agones_ready"});
    }
    if (everJoined_ && !allocated_) {
        if (!sidecar.post("/allocate")) return false;
        allocated_ = true;
        log_.write({"agones_allocated"});
    }
    if (!capacitySet_) {
        if (!sidecar.setCounter("capacity", options_.capacity)) return false;
        capacitySet_ = true;
    }
    const int count = std::min(players_.load(), options_.capacity);
    if (count != count_) {
        if (!sidecar.setCounter("count", count)) return false;
        count_ = count;
    }
    return true;
}

} // namespace redoubt
