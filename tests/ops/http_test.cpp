#include "server/core/embedded_server.hpp"
#include "server/ops/agones.hpp"
#include "server/ops/http_endpoint.hpp"
#include "server/ops/json.hpp"
#include "tests/ops/mentions.hpp"
#include "tests/ops/player.hpp"

#include <catch2/catch_test_macros.hpp>
#include <httplib.h>

#include <csignal>

// What speaks HTTP: the server's own endpoint, and its calls to Agones.

namespace redoubt {
namespace {

using namespace std::chrono_literals;

httplib::Response get(const std::string& address, const std::string& path) {
    httplib::Client client{address};
    client.set_read_timeout(testPatience);
    const auto result = client.Get(path);
    REQUIRE(result);
    return *result;
}

/// Stands in for the Agones sidecar. Like its API (sdk.proto and beta.proto), it takes an empty object by
/// POST for the four calls of the life cycle, and one field of a CounterUpdateRequest by PATCH for a counter
/// that is declared.
class MockSidecar {
public:
    MockSidecar() : port_(server_.bind_to_any_port("127.0.0.1")) {
        const auto handle = [this](const httplib::Request& request, httplib::Response& response) {
            response.status = answer(request);
            response.set_content("{}", "application/json");
        };
        server_.Get(".*", handle).Post(".*", handle).Put(".*", handle).Patch(".*", handle);
        thread_ = std::jthread{[this] { server_.listen_after_bind(); }};
        eventually([this] { return server_.is_running(); });
    }
    MockSidecar(const MockSidecar&) = delete;
    MockSidecar& operator=(const MockSidecar&) = delete;
    ~MockSidecar() {
        hanging = false;
        server_.stop();
    }

    std::uint16_t port() const { return port_; }
    Variables variables() const { return {{"AGONES_SDK_HTTP_PORT", std::to_string(port_)}}; }

    /// Those that it accepted or found malformed, less "/health".
    Words calls() const {
        const std::scoped_lock lock{mutex_};
        return calls_;
    }
    bool awaits(const std::string& call) const {
        return eventually([&] { return !calls().empty() && calls().back() == call; });
    }

    std::atomic<bool> unavailable{false};
    std::atomic<bool> hanging{false};
    std::atomic<bool> hasCounter{true};
    std::atomic<int> requests{0};
    std::atomic<int> healthCalls{0};

private:
    int answer(const httplib::Request& request) {
        ++requests;
        eventually([this] { return !hanging; });
        if (unavailable) return 503;
        if (request.method == "PATCH" && !hasCounter) return 404;

        const auto call = interpret(request);
        if (call == "/health") {
            ++healthCalls;
        } else {
            const std::scoped_lock lock{mutex_};
            calls_.push_back(call.value_or("malformed " + request.path + request.body));
        }
        return call ? 200 : 400;
    }

    std::optional<std::string> interpret(const httplib::Request& request) {
        const JsonValue body = JsonValue::parse(request.body, nullptr, false);
        if (!body.is_object() || request.get_header_value("Content-Type") != "application/json")
            return std::nullopt;
        const Words lifeCycle{"/ready", "/health", "/allocate", "/shutdown"};
        if (request.method == "POST" && std::ranges::count(lifeCycle, request.path) == 1 && body.empty()) {
            return request.path;
        }
        if (request.method != "PATCH" || request.path != "/v1beta1/counters/players" || body.size() != 1) {
            return std::nullopt;
        }
        if (body.contains("capacity")) {
            capacity_ = std::stoi(body["capacity"].get<std::string>());
            return "capacity " + std::to_string(capacity_);
        }
        const int count = std::stoi(body.at("count").get<std::string>());
        if (count < 0 || count > capacity_) return std::nullopt;
        return "count " + std::to_string(count);
    }

    std::atomic<int> capacity_{1};
    mutable std::mutex mutex_;
    Words calls_;
    httplib::Server server_;
    int port_;
    std::jthread thread_;
};

TEST_CASE("HTTP serves health, metrics and status, and gives away no address or private room") {
    ServerProcess server{{"--http", "127.0.0.1:0", "--password", "hush"}};
    const std::string http = logField(server.process().awaitLine("listening"), "http");
    CHECK(get(http, "/healthz").status == 200);

    const RemotePlayer ann{server, JoinRequest{{"<b>\"Ann\"</b>"}, "hush"}};
    const RemotePlayer bob{
        server, JoinRequest{.names = {"Bob"}, .password = "hush", .room = RoomChoice{.name = "den"}}};
    CHECK(RemotePlayer(server, "Guesser").farewell().cause == Cause::Password);
    CHECK(get(http, "/healthz").status == 200);
    CHECK_THAT(get(http, "/metrics").body, mentions("\nredoubt_players 2\n") &&
                                               mentions("\nredoubt_rooms 2\n") &&
                                               mentions("redoubt_refusals_total{cause=\"password\"} 1\n") &&
                                               !mentions("redoubt_tick_seconds_count 0\n"));

    const httplib::Response status = get(http, "/status");
    CHECK(status.get_header_value("Content-Type") == "application/json");
    CHECK(JsonValue::parse(status.body)["public_rooms"].at(0)["names"] ==
          JsonValue::array({"<b>\"Ann\"</b>"}));
    CHECK_THAT(status.body,
               !mentions("den") && !mentions("Bob") && !mentions("127.0.0.1") && !mentions("hush"));
    CHECK(get(http, "/admin").status == 404);
}

TEST_CASE("health fails while the game's thread is stuck, and recovers") {
    EmbeddedServer server{{}, {.address = {Address::loopbackHost, 0}, .lan = false}};
    const HttpEndpoint endpoint{{Address::loopbackHost, 0}, server.loop()};
    std::promise<void> release;
    server.loop().ask([stuck = release.get_future()](Server&) { stuck.wait(); });

    CHECK(get(toString(endpoint.address()), "/healthz").status == 503);
    release.set_value();
    CHECK(get(toString(endpoint.address()), "/healthz").status == 200);
}

TEST_CASE("Agones hears Ready, Health, Allocated, the player count and, once drained, Shutdown") {
    MockSidecar sidecar;
    ServerProcess server{{"--max-players", "8", "--exit-when-empty", "2"}, sidecar.variables()};
    REQUIRE(sidecar.awaits("count 0"));
    CHECK(eventually([&] { return sidecar.healthCalls > 0; }));
    {
        const RemotePlayer ann{server, "Ann"};
        REQUIRE(sidecar.awaits("count 1"));
    }
    CHECK(server.process().wait() == 0);
    CHECK(sidecar.calls() ==
          Words{"/ready", "capacity 8", "count 0", "/allocate", "count 1", "count 0", "/shutdown"});
}

TEST_CASE("a sidecar that hangs delays neither play nor the exit") {
    MockSidecar sidecar;
    sidecar.hanging = true;
    ServerProcess server{{}, sidecar.variables()};
    REQUIRE(eventually([&] { return sidecar.requests > 0; }));

    CHECK(RemotePlayer(server, "Ann").playsOn(30));
    server.process().signal(SIGTERM);
    CHECK(server.process().wait() == 0);
    CHECK(sidecar.calls().empty());
}

TEST_CASE("the Agones thread retries in order, and sends Health only while the server is healthy") {
    MockSidecar sidecar;
    sidecar.unavailable = true;
    std::atomic<bool> healthy{true};
    std::atomic<int> failedChecks{0};
    const auto check = [&] { return healthy || ++failedChecks == 0; };
    std::string written;
    {
        Log log{LogFormat::Plain, [&](std::string_view lines) { written += lines; }};
        AgonesReporter reporter{{sidecar.port(), 4, check, 5ms, 5ms}, log};
        reporter.playersChanged(5);
        REQUIRE(eventually([&] { return sidecar.requests > 3; }));
        sidecar.unavailable = false;
        REQUIRE(sidecar.awaits("count 4"));

        healthy = false;
        REQUIRE(eventually([&] { return failedChecks > 0; }));
        const int sent = sidecar.healthCalls;
        REQUIRE(eventually([&] { return failedChecks > 3; }));
        CHECK(sidecar.healthCalls == sent);
        CHECK(reporter.shutDown(testPatience));
    }
    CHECK(sidecar.calls() == Words{"/ready", "/allocate", "capacity 4", "count 4", "/shutdown"});
    CHECK(written.find("agones_call_failed") == written.rfind("agones_call_failed"));
    CHECK_THAT(written, mentions("path=/ready problem=\"status 503\""));
}

TEST_CASE("a fleet without the counter still gets the rest") {
    MockSidecar sidecar;
    sidecar.hasCounter = false;
    ServerProcess server{{}, sidecar.variables()};
    CHECK_THAT(server.process().awaitLine("agones_call_failed"), mentions("counters/players"));
    CHECK(eventually([&] { return sidecar.healthCalls > 0; }));
    server.admin({"drain"});
    CHECK(server.process().wait() == 0);
    CHECK(sidecar.calls() == Words{"/ready", "/shutdown"});
}

} // namespace
} // namespace redoubt
