#include "server/ops/serve.hpp"

#include "platform/files.hpp"
#include "platform/release.hpp"
#include "protocol/replay/archive.hpp"
#include "server/ops/admin.hpp"
#include "server/ops/agones.hpp"
#include "server/ops/http_endpoint.hpp"
#include "server/ops/setting_values.hpp"
#include "server/ops/supervisor.hpp"

#include <cstdio>
#include <random>

namespace redoubt {
namespace {

using namespace std::chrono_literals;

void writeToStandardOutput(std::string_view lines) {
    std::fwrite(lines.data(), 1, lines.size(), stdout);
    std::fflush(stdout);
}

Configuration withSeed(Configuration configuration) {
    Settings& settings = configuration.settings;
    settings.server.seed = settings.seed.value_or(std::random_device{}());
    return configuration;
}

std::optional<std::uint16_t> agonesPort(const Environment& environment) try {
    const auto found = environment.find("AGONES_SDK_HTTP_PORT");
    if (found == environment.end()) return std::nullopt;
    return parseNumber(found->second, 1, 65535);
} catch (const std::invalid_argument& error) {
    throw UsageError{std::string{"AGONES_SDK_HTTP_PORT: "} + error.what()};
}

std::optional<ReplayArchive> openArchive(const Settings& settings, Log& log) {
    if (settings.recordFolder.empty()) return std::nullopt;
    if (const auto problem = whyUnwritable(settings.recordFolder))
        throw FileError{"cannot record: " + *problem};
    return std::make_optional<ReplayArchive>(
        settings.recordFolder,
        ReplayLimits{.bytes = static_cast<std::uintmax_t>(settings.recordLimitMiB) << 20U},
        [&log](const std::string& problem) { log.warn("recording_failed", problem); });
}

/// The game loop and everything around it. Each member uses only those above it.
class DedicatedServer {
public:
    DedicatedServer(const SettingSources& sources, const Configuration& configuration)
        : settings_(configuration.settings), log_(settings_.logFormat, writeToStandardOutput),
          bans_(settings_.dataFolder), archive_(openArchive(settings_, log_)),
          loop_(settings_.server, settings_.listen, hooks()),
          reloader_(sources, configuration, loop_, bans_, log_),
          supervisor_(settings_, signals_, loop_, reloader_, log_),
          control_(loop_.address(), [this](const ControlRequest& request) {
              return runAdminCommand({loop_, bans_, reloader_, log_}, request);
          }) {
        const auto sidecarPort = agonesPort(sources.environment);
        if (settings_.http) http_.emplace(*settings_.http, loop_);
        announce(configuration.warnings);
        if (sidecarPort) {
            agones_.emplace(AgonesReporter::Options{*sidecarPort, settings_.server.maxPlayers,
                                                    [this] { return !whyUnhealthy(loop_); }},
                            log_);
        }
    }

    void run() {
        loop_.run();
        if (archive_) archive_->flush();
        // After a signal, Agones is deleting the server already. Otherwise it must hear that it should.
        if (agones_) agones_->shutDown(supervisor_.signalledToStop() ? 300ms : 30s);
        log_.write({"stopped"});
    }

private:
    ServerHooks hooks() {
        return {.log = [this](const LogEvent& event) { log_.write(event); },
                .banOf = [this](std::uint32_t host) { return bans_.reasonFor(host); },
                .observeRoom =
                    [this](std::string_view) { return archive_ ? archive_->serverRecorder() : nullptr; },
                .playersChanged =
                    [this](int players) {
                        supervisor_.playersChanged(players);
                        if (agones_) agones_->playersChanged(players);
                    }};
    }

    void announce(const std::vector<std::string>& warnings) {
        const ServerConfig& config = settings_.server;
        LogEvent listening{"listening",
                           {{"address", toString(loop_.address())},
                            {"name", config.name},
                            {"mode", std::string{nameOf(config.automatic.options.mode)}},
                            {"release", std::string{release()}},
                            {"seed", static_cast<std::int64_t>(config.seed)}}};
        if (http_) listening.fields.emplace_back("http", toString(http_->address()));
        log_.write(std::move(listening));

        for (const std::string& warning : warnings) log_.warn("unknown_variable", warning);
        if (const auto problem = whyUnwritable(settings_.dataFolder)) {
            log_.warn("data_dir_unwritable", *problem + "; bans will last only until the server stops");
        }
    }

    const Settings& settings_;
    SignalQueue signals_;
    Log log_;
    BanList bans_;
    std::optional<ReplayArchive> archive_;
    ServerLoop loop_;
    Reloader reloader_;
    Supervisor supervisor_;
    ControlListener control_;
    std::optional<HttpEndpoint> http_;
    std::optional<AgonesReporter> agones_;
};

} // namespace

void serve(const SettingSources& sources) {
    const Configuration configuration = withSeed(configure(sources));
    DedicatedServer server{sources, configuration};
    server.run();
    // Players have been told and files are whole. A stalled reader of the log or of HTTP gets no longer.
    exitAfter(500ms, exitSuccess);
}

} // namespace redoubt
