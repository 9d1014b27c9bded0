#include "client/desktop/play/launch.hpp"

#include "client/desktop/app/dialogs.hpp"
#include "client/desktop/play/parts.hpp"
#include "platform/network.hpp"
#include "shared/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace redoubt {
namespace {

constexpr int maxGuests = 64;

ServerConfig configFor(const OwnGame& game) {
    ServerConfig config{.password = game.password, .maxPlayers = maxGuests, .seed = game.seed};
    config.automatic = {.options = game.options, .rotation = game.levels};
    return config;
}

std::unique_ptr<Game> gameOn(std::unique_ptr<EmbeddedServer> server, AppContext& context, GameKind kind,
                             const std::string& password) {
    const Destination own{{hostToString(Address::loopbackHost), server->port()}, password};
    return std::make_unique<Game>(context, kind, own, std::move(server));
}

std::unique_ptr<EmbeddedServer> serverForLan(AppContext& context, const ServerConfig& config) {
    try {
        return std::make_unique<EmbeddedServer>(config, ListenOptions{});
    } catch (const NetworkError&) {
        auto server =
            std::make_unique<EmbeddedServer>(config, ListenOptions{.address = {Address::anyHost, 0}});
        context.notices.push_back(
            fmt::format("Port {} is taken, so this game is on port {}.", defaultPort, server->port()));
        return server;
    }
}

std::string ownAddresses(std::uint16_t port) {
    std::string text;
    for (const NetworkInterface& link : networkInterfaces()) {
        if (!link.loopback) text += (text.empty() ? "" : " or ") + toString(Address{link.address, port});
    }
    return text.empty() ? toString(Address{Address::loopbackHost, port}) + " (no network)" : text;
}

} // namespace

RoomOptions soloOptions(RoomOptions options, int players) {
    if (options.mode != Mode::Coop) options.fillBots = std::max(options.fillBots, minSeatsFor(options.mode));
    options.seats = std::max(options.fillBots, players);
    return options;
}

std::string usualGameName(const AppContext& context) {
    return context.playerNames().front() + "'s game";
}

void playSolo(AppContext& context, const OwnGame& game) {
    ServerConfig config = configFor(game);
    config.idleSeconds = 0;
    config.pausable = true;
    config.automatic.options = soloOptions(game.options, context.preferences.players);
    try {
        auto server =
            std::make_unique<EmbeddedServer>(config, ListenOptions{{Address::loopbackHost, 0}, false});
        auto solo = gameOn(std::move(server), context, GameKind::Solo, game.password);
        if (game.options.mode == Mode::Coop && game.levels.empty())
            solo->campaign.emplace(context, game.options.difficulty);
        openGame(context, std::move(solo));
    } catch (const NetworkError& error) {
        openDialog(context, "Cannot start", error.what());
    }
}

void continueCampaign(AppContext& context) {
    playSolo(context, {{.difficulty = context.preferences.difficulty,
                        .firstRound = soloRecordOf(context).stageReached - 1}});
}

void hostGame(AppContext& context, const OwnGame& game) {
    ServerConfig config = configFor(game);
    config.name = visibleText(game.serverName, maxServerName);
    if (config.name.empty()) config.name = usualGameName(context);
    config.hosted = config.automatic.lobby = true;
    try {
        auto hosted = gameOn(serverForLan(context, config), context, GameKind::Hosted, game.password);
        hosted->addresses = ownAddresses(hosted->server->port());
        openGame(context, std::move(hosted));
    } catch (const NetworkError& error) {
        openDialog(context, "Cannot host", error.what());
    }
}

void joinGame(AppContext& context, const Destination& destination) {
    openGame(context, std::make_unique<Game>(context, GameKind::Joined, destination));
}

} // namespace redoubt
