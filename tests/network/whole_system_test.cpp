#include "client/core/presenter.hpp"
#include "tests/network/common.hpp"

#include <catch2/catch_get_random_seed.hpp>
#include <fmt/core.h>

namespace redoubt {
namespace {

constexpr int mostClients = 20;

/// Players who come, go, crash, wander and lose their links at random, on a server with a room of every mode.
class Crowd {
public:
    explicit Crowd(std::uint64_t seed) : dice_(seed), game_(config(seed)) {}

    void live(Duration duration) {
        for (const Instant end = game_.now() + duration; game_.now() < end;) {
            game_.run(std::chrono::milliseconds{dice_.between(10, 1500)});
            if (std::ssize(game_.clients) < mostClients && dice_.percent(30)) arrive(std::nullopt);
            if (!game_.clients.empty())
                disturb(*std::next(game_.clients.begin(), dice_.below(game_.clients.size())));
            mendLinks();
            for (auto& [client, presenter] : presenters_) presenter.present(game_.now());
            checkBooks();
        }
    }

    /// With everybody gone, nothing of them may be left.
    void disperse() {
        while (!game_.clients.empty()) remove(game_.clients.front());
        game_.run(60s);
        CHECK(game_.server().empty());
        CHECK_FALSE(game_.server().active());
        const auto rooms = game_.server().rooms();
        CHECK(rooms.size() == countOf<Mode>);
        for (const RoomStatus& room : rooms)
            CHECK(room.summary.players + room.summary.spectators + room.bots == 0);

        const ServerCounters& counters = game_.server().counters();
        for (const Cause cause : {Cause::RoomFault, Cause::Misbehaved})
            CHECK(counters.drops[static_cast<std::size_t>(cause)] == 0);
        CHECK(counters.resumes > 0);
        fmt::print("{} joins, {} resumes, {} matches, {} worlds compared, {} different\n", counters.joins,
                   counters.resumes, counters.matches, game_.audit.compared(), game_.audit.different());
    }

private:
    static ServerConfig config(std::uint64_t seed) {
        ServerConfig config = configFor(allOf<Mode>()[seed % countOf<Mode>], 4, seed);
        config.snapshotRate = seed % 3 == 0 ? 30 : 60;
        for (const Mode mode : allOf<Mode>()) {
            config.named.push_back({std::string{nameOf(mode)},
                                    {.mode = mode, .seats = 6, .fillBots = 3, .timeLimitSeconds = 90}});
        }
        return config;
    }

    RoomChoice someRoom() {
        const int choice = dice_.below(9);
        if (choice < static_cast<int>(countOf<Mode>)) return {.name = std::string{namesOf<Mode>[choice]}};
        return {.name = choice == 8 ? "private" : ""};
    }

    void arrive(const std::optional<ResumeSecret>& resume) {
        const auto upTo = [this](int milliseconds) {
            return std::chrono::milliseconds{dice_.below(milliseconds)};
        };
        ClientPlan plan{{.names = std::vector<std::string>(dice_.percent(15) ? 2 : 1, "Guest"),
                         .spectate = dice_.percent(15),
                         .room = someRoom(),
                         .resume = resume}};
        if (dice_.percent(60)) plan.faults = {upTo(300), upTo(60), static_cast<double>(dice_.below(26)), 3};
        if (dice_.percent(10)) plan.skill.reset();
        VirtualClient& client = game_.join(plan);
        if (dice_.percent(25)) presenters_.try_emplace(&client, client.session);
    }

    ClientMessage someRequest() {
        switch (dice_.below(12)) {
        case 0: return EnterRoom{someRoom()};
        case 1: return Spectate{dice_.percent(30)};
        case 2: return ChooseTeam{dice_.below(2), allOf<Team>()[dice_.below(countOf<Team>)]};
        case 3:
            return ConfigureRoom{
                {allOf<Mode>()[dice_.below(countOf<Mode>)], dice_.between(1, 20), dice_.below(6)}};
        case 4: return Say{"hello", dice_.percent(50)};
        case 5: return StartMatch{};
        case 6: return ListRooms{};
        case 7: return dice_.percent(20) ? ClientMessage{LeaveRoom{}} : Ready{false};
        case 8:
        case 9: return Vote{dice_.below(ballotSize)};
        default: return Ready{true};
        }
    }

    void disturb(VirtualClient& client) {
        const int roll = dice_.below(100);
        if (client.session.state() == SessionState::Ended || roll < 2) {
            remove(client);
        } else if (roll < 5) {
            const auto welcome = client.session.welcome();
            remove(client);
            arrive(welcome ? std::optional{welcome->resume} : std::nullopt);
        } else if (roll < 10) {
            client.session.leave(game_.now());
        } else if (roll < 14) {
            game_.network.setCutOff(client.host, true);
            outages_.emplace(game_.now() + std::chrono::seconds{dice_.between(1, 60)}, client.host);
        } else {
            client.session.send(someRequest());
        }
    }

    void mendLinks() {
        while (!outages_.empty() && outages_.begin()->first <= game_.now()) {
            game_.network.setCutOff(outages_.extract(outages_.begin()).mapped(), false);
        }
    }

    void remove(const VirtualClient& client) {
        REQUIRE(client.session.stats().checksumMismatches == 0);
        REQUIRE(client.cause() != Cause::BrokenServer);
        presenters_.erase(&client);
        game_.kill(client);
    }

    /// Every seat that a room counts belongs to a player whom the server knows.
    void checkBooks() {
        REQUIRE(game_.audit.different() == 0);
        std::map<RoomId, int> seated;
        for (const PlayerStatus& player : game_.server().players())
            seated[player.roomId] += player.seated ? player.names.size() : 0;
        for (const RoomStatus& room : game_.server().rooms()) {
            REQUIRE(room.summary.players == seated[room.summary.id]);
            REQUIRE(room.summary.players + room.bots <= room.summary.seats);
        }
    }

    Dice dice_;
    VirtualGame game_;
    std::map<const VirtualClient*, Presenter> presenters_;
    std::multimap<Instant, std::uint32_t> outages_;
};

void simulate(std::uint64_t seed, Duration duration) {
    CAPTURE(seed);
    Crowd crowd{seed};
    crowd.live(duration);
    crowd.disperse();
}

} // namespace

TEST_CASE("through random joins, leaves, resumes and faults, worlds agree and nothing leaks") {
    simulate(GENERATE(1, 2, 3, 4, 5), 5min);
}

TEST_CASE("the same for 24 simulated hours, from --rng-seed", "[.day]") {
    simulate(Catch::getSeed(), 24h);
}

} // namespace redoubt
