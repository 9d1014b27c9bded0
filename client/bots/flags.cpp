#include "client/bots/flags.hpp"

#include "platform/exit_code.hpp"
#include "platform/release.hpp"
#include "protocol/net/enet_transport.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <algorithm>

namespace redoubt {
namespace {

using namespace std::chrono_literals;

constexpr int mostBots = 20'000;
constexpr double longestSeconds = 24 * 60 * 60;
constexpr Duration usualSearchTime = 180s;

/// Unlike CLI::Range, it refuses "nan".
CLI::Validator between(double low, double high) {
    return {[=](const std::string& text) {
                double value{};
                const bool fits = CLI::detail::lexical_cast(text, value) && value >= low && value <= high;
                return fits ? "" : fmt::format("{} is not a number from {} to {}", text, low, high);
            },
            ""};
}

/// An option whose text goes to `take`, which may throw std::invalid_argument.
CLI::Option* addParsed(CLI::App& app, const std::string& name, const std::string& help,
                       const std::function<void(const std::string&)>& take) {
    return app.add_option(name)->description(help)->each([=](const std::string& text) {
        try {
            take(text);
        } catch (const std::invalid_argument& error) {
            throw CLI::ValidationError{error.what()};
        }
    });
}

CLI::Option* addTime(CLI::App& app, const std::string& name, Duration& time, Duration unit,
                     const std::string& help) {
    const auto store = [&time, unit](double count) { time = fromSeconds(count * toSeconds(unit)); };
    return app.add_option_function<double>(name, store, help)->type_name(unit == 1s ? "SECONDS" : "MS");
}

void addLoadFlags(CLI::App& app, LoadPlan& plan) {
    app.option_defaults()->group("Load");
    app.add_option("--count", plan.count, "Players (default 16)")
        ->type_name("N")
        ->check(between(1, mostBots));
    addTime(app, "--duration", plan.duration, 1s, "How long to play after the ramp (default 30)")
        ->check(between(0.1, longestSeconds));
    addTime(app, "--ramp", plan.ramp, 1s, "Spread the joins over this time (default: 500 a second)")
        ->check(between(0, longestSeconds));
    app.add_option("--spectators", plan.spectators, "Spectators besides the players")
        ->type_name("N")
        ->check(between(0, mostBots));
    app.add_option("--churn", plan.churn, "Bots that leave and are replaced each second")
        ->type_name("N")
        ->check(between(0, 1000));
    app.add_option("--predict", plan.predicting,
                   "Players that also predict, to count corrections (default 16)")
        ->type_name("N")
        ->check(between(0, mostBots));
    addParsed(app, "--skill", "easy, normal (default) or hard", [&plan](const std::string& text) {
        const auto skill = named<Skill>(text);
        if (!skill) throw std::invalid_argument{text + " is none of easy, normal and hard"};
        plan.skill = *skill;
    })->type_name("SKILL");
    app.add_option("--room", plan.room, "Play in the room of this name")->type_name("NAME");
    app.add_option("--password", plan.password, "The server's password")->envname("REDOUBT_PASSWORD");
    app.add_option("--seed", plan.seed, "For the bots' choices and the link's faults (default 1)")
        ->type_name("N");

    app.option_defaults()->group("Simulated link");
    addTime(app, "--latency", plan.faults.latency, 1ms, "Added to the round trip")->check(between(0, 2000));
    addTime(app, "--jitter", plan.faults.jitter, 1ms, "The round trip varies by up to this much either way")
        ->check(between(0, 2000));
    app.add_option("--loss", plan.faults.lossPercent, "Of the packets each way")
        ->type_name("PERCENT")
        ->check(between(0, 100));
}

void addVerdictFlags(CLI::App& app, BotsCommand& command) {
    LoadPlan& plan = command.plan;
    app.option_defaults()->group("Verdict");
    addParsed(app, "--threshold",
              "Such as 'input_latency_ms.p99<80'. Repeatable; replaces that metric's default",
              [&plan](const std::string& text) { plan.thresholds.push_back(parseThreshold(text)); })
        ->type_name("EXPR")
        ->take_all();
    app.add_flag_callback(
        "--no-default-thresholds", [&plan] { plan.defaultThresholds = false; }, "Judge by --threshold alone");
    CLI::Option* search =
        app.add_flag("--find-capacity", plan.findCapacity,
                     "Add players until a threshold breaks: at most --count (3500), within --duration (180)")
            ->excludes("--churn");
    addTime(app, "--step", plan.step, 1s, "How long the search measures each number of players (default 5)")
        ->check(between(1, 600))
        ->needs(search);

    app.option_defaults()->group("Reports");
    app.add_option("--json", command.jsonFile, "Write every figure as JSON; - is the standard output")
        ->type_name("FILE");
    app.add_option("--html", command.htmlFile, "Write a page with plots over time")->type_name("FILE");
    app.add_flag("--quiet", command.quiet, "Show no progress");
}

void fillDefaults(const CLI::App& app, LoadPlan& plan) {
    if (!plan.findCapacity) {
        if (app.count("--ramp") == 0) plan.ramp = usualRampFor(plan.count + plan.spectators);
        return;
    }
    if (app.count("--count") == 0) plan.count = maxConnections;
    if (app.count("--duration") == 0) plan.duration = usualSearchTime;
    if (app.count("--step") == 0) plan.step = std::clamp<Duration>(plan.duration / 20, 1s, plan.step);
}

} // namespace

std::variant<BotsCommand, int> parseBotsFlags(int argc, const char* const* argv) {
    BotsCommand command;
    CLI::App app{"Plays on a Redoubt server with many bots, and says whether it held up.", "redoubt-bots"};
    app.footer("Exit codes: 0 pass, 1 fail, 2 bad usage, 3 invalid (the tester itself could not keep up).");
    app.set_version_flag("--version", std::string{release()});
    addParsed(app, "SERVER", "The server to test, which must be yours",
              [&command](const std::string& text) { command.plan.server = parseEndpoint(text); })
        ->type_name("HOST[:PORT]")
        ->required();
    addLoadFlags(app, command.plan);
    addVerdictFlags(app, command);

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? exitSuccess : exitBadUsage;
    }
    fillDefaults(app, command.plan);
    return command;
}

} // namespace redoubt
