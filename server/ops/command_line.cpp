#include "server/ops/command_line.hpp"

#include "platform/release.hpp"
#include "server/ops/admin.hpp"
#include "server/ops/spelling.hpp"

#include <CLI/CLI.hpp>

namespace redoubt {
namespace {

void addFlag(CLI::App& app, const Setting& setting) {
    if (setting.access.type == ValueType::Switch) {
        app.add_flag(setting.flag())->description(setting.help);
        return;
    }
    const std::string usual = setting.access.show();
    app.add_option(setting.flag())
        ->description(setting.help)
        ->option_text(setting.placeholder + (usual.empty() ? "" : " (" + usual + ")"))
        ->expected(1)
        ->allow_extra_args(false)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

GivenSettings givenFlags(const CLI::App& app, const std::vector<Setting>& known) {
    GivenSettings given;
    for (const Setting& setting : known) {
        for (const std::string& text : app.get_option(setting.flag())->results()) {
            Given& entry = given[setting.key];
            entry.origin = setting.flag();
            if (setting.access.type != ValueType::List) entry.values.clear();
            entry.values.push_back({text});
        }
    }
    return given;
}

void addCommands(CLI::App& app, ServerInvocation& invocation) {
    const auto add = [&](const std::string& name, ServerJob job, const std::string& help) {
        return app.add_subcommand(name, help)->callback([&invocation, job] { invocation.job = job; });
    };
    const auto offerJson = [&invocation](CLI::App* command) {
        command->add_flag_callback(
            "--json", [&invocation] { invocation.style = ReportStyle::Json; }, "Print JSON");
        return command;
    };
    add("check-config", ServerJob::CheckConfig, "Print each effective setting and its origin");
    add("health", ServerJob::Health, "Exit 0 if this user's server is healthy; --port picks among several");
    offerJson(add("admin", ServerJob::Admin, "Control this user's server; --port picks among several"))
        ->footer("Commands:\n" + adminHelp())
        ->add_option("COMMAND", invocation.arguments, "One of those below, and its arguments");
    offerJson(add("query", ServerJob::Query, "Print one server's status"))
        ->add_option("SERVER", invocation.arguments, "HOST[:PORT]")
        ->required()
        ->expected(1);
    offerJson(add("discover", ServerJob::Discover, "List the LAN's servers"));
    add("verify", ServerJob::Verify, "Simulate a server's replay again, and compare")
        ->add_option("REPLAY", invocation.arguments, "A file that --record wrote")
        ->required()
        ->expected(1);
}

[[noreturn]] void rejectWord(CLI::App& app, const std::string& word) {
    const bool isFlag = word.starts_with('-');
    std::vector<std::string> candidates;
    if (isFlag) {
        for (const CLI::Option* option : app.get_options()) candidates.push_back(option->get_name());
    } else {
        if (!app.get_subcommands().empty()) throw UsageError{"unexpected argument " + inQuotes(word)};
        for (const CLI::App* command : app.get_subcommands({})) candidates.push_back(command->get_name());
    }
    // What follows an equals sign may be a password.
    const std::string name = word.substr(0, word.find('='));
    throw UsageError{std::string{isFlag ? "unknown flag " : "unknown command "} + inQuotes(name) +
                     "; did you mean " + nearestWord(name, candidates) + "? See --help."};
}

} // namespace

ServerInvocation parseServerCommandLine(std::span<const char* const> words) {
    ServerInvocation invocation;
    Settings defaults;
    const std::vector<Setting> known = settingsOf(defaults);
    std::string configFile;

    CLI::App app{"Redoubt's dedicated server. With no command, it hosts games.", "redoubt-server"};
    app.fallthrough()->allow_extras()->require_subcommand(0, 1);
    app.get_formatter()->column_width(32);
    app.set_version_flag("--version", "redoubt-server " + std::string{release()});
    app.add_option("--config", configFile, "A TOML file of settings and named rooms")
        ->option_text("FILE")
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    for (const Setting& setting : known) addFlag(app, setting);
    addCommands(app, invocation);
    app.footer(
        "Each setting is also a key of the file and a variable: --room-size, room-size, REDOUBT_ROOM_SIZE.\n"
        "Flag beats variable beats file.");

    // CLI11 would hand what follows "--" back to the main command, and read flags in it.
    const auto dashes = std::ranges::find(words, std::string_view{"--"});
    try {
        app.parse(static_cast<int>(dashes - words.begin()), words.data());
    } catch (const CLI::CallForHelp&) {
        return {ServerJob::Print, {app.help()}};
    } catch (const CLI::CallForVersion& version) {
        return {ServerJob::Print, {std::string{version.what()} + '\n'}};
    } catch (const CLI::ParseError& error) {
        throw UsageError{std::string{error.what()} + ". See --help."};
    }
    if (const auto unknown = app.remaining(true); !unknown.empty()) rejectWord(app, unknown.front());
    if (dashes != words.end()) {
        if (invocation.job != ServerJob::Admin) throw UsageError{"only admin takes arguments after --"};
        invocation.arguments.insert(invocation.arguments.end(), dashes + 1, words.end());
    }
    invocation.sources = {givenFlags(app, known), configFile};
    return invocation;
}

} // namespace redoubt
