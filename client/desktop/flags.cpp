#include "client/desktop/flags.hpp"

#include "platform/exit_code.hpp"
#include "platform/files.hpp"
#include "platform/release.hpp"
#include "protocol/replay/replay.hpp"
#include "protocol/wire/limits.hpp"
#include "shared/text.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

namespace redoubt {
namespace {

constexpr int smallestWindow = 200;
constexpr int largestWindow = 16384;

CLI::Validator nameOfAtMost(int characters) {
    const auto problemWith = [characters](std::string& text) -> std::string {
        try {
            text = wholeName(text, characters);
            return {};
        } catch (const std::invalid_argument& error) {
            return error.what();
        }
    };
    return {problemWith, ""};
}

/// Checked before any window opens. Empty if it plays.
std::string problemWithReplay(const std::string& file) {
    try {
        const Replay replay{file};
        return {};
    } catch (const FileError& error) {
        return error.what();
    }
}

Endpoint endpointIn(const std::string& text) {
    try {
        return parseEndpoint(text);
    } catch (const std::invalid_argument& error) {
        throw CLI::ValidationError{error.what()};
    }
}

} // namespace

std::variant<DesktopFlags, int> parseDesktopFlags(int count, const char* const* arguments) {
    DesktopFlags flags;
    CLI::App parser{"Redoubt: defend the base, together or against each other.", "redoubt"};
    parser.set_version_flag("--version", fmt::format("redoubt {}", release()));

    CLI::Option* server = parser
                              .add_option_function<std::string>(
                                  "server", [&](const std::string& text) { flags.server = endpointIn(text); },
                                  "Join this server at once")
                              ->type_name("HOST[:PORT]");
    parser.add_option("--name", flags.name, "Your name, for this run")
        ->type_name("NAME")
        ->transform(nameOfAtMost(maxPlayerName));
    parser.add_option("--password", flags.password, "The server's password")->needs(server);
    parser.add_option("--room", flags.room, "Friends who give one name share a room")
        ->type_name("NAME")
        ->transform(nameOfAtMost(maxRoomName))
        ->needs(server);
    parser.add_flag("--spectate", flags.spectate, "Watch without taking a seat")->needs(server);
    parser.add_flag("--solo", flags.solo, "Play the campaign at once")->excludes(server);
    parser.add_option("--replay", flags.replay, "Watch a recorded match")
        ->type_name("FILE")
        ->check(problemWithReplay)
        ->excludes(server, "--solo");
    parser.add_option("--edit", flags.edit, "Open a level in the editor, or start a new one there")
        ->type_name("FILE")
        ->excludes(server, "--solo", "--replay");
    parser
        .add_option_function<std::pair<int, int>>(
            "--window",
            [&](const std::pair<int, int>& size) { flags.windowSize = {size.first, size.second}; },
            "The window's size, such as 1280x720")
        ->type_name("WxH")
        ->delimiter('x')
        ->check(CLI::Range(smallestWindow, largestWindow).description(""));

    try {
        parser.parse(count, arguments);
    } catch (const CLI::Success& done) {
        return parser.exit(done);
    } catch (const CLI::ParseError& error) {
        fmt::print(stderr, "redoubt: {} (see --help)\n", error.what());
        return exitBadUsage;
    }
    return flags;
}

} // namespace redoubt
