#include "server/ops/program.hpp"

#include "platform/files.hpp"
#include "protocol/replay/verify.hpp"
#include "server/ops/admin.hpp"
#include "server/ops/command_line.hpp"
#include "server/ops/lookup.hpp"
#include "server/ops/serve.hpp"

#include <cstdio>

namespace redoubt {
namespace {

void complain(const char* message) {
    std::fprintf(stderr, "redoubt-server: %s\n", message);
}

int print(const std::string& text) {
    if (std::fputs(text.c_str(), stdout) >= 0 && std::fflush(stdout) == 0) return exitSuccess;
    complain("cannot write the output");
    return exitFailure;
}

int relay(const ControlReply& reply) {
    if (reply.exitCode == exitSuccess) return print(reply.text);
    complain(reply.text.c_str());
    return reply.exitCode;
}

int checkConfig(const SettingSources& sources) {
    const Configuration configuration = configure(sources);
    for (const std::string& warning : configuration.warnings) complain(warning.c_str());
    return print(describe(configuration));
}

/// A server does not become unhealthy because somebody is in the middle of editing its file.
ServerChoice chooseServerForHealth(SettingSources sources) try {
    return chooseServer(sources);
} catch (const UsageError&) {
    sources.environment.erase("REDOUBT_CONFIG");
    return chooseServer(sources);
}

int discover(ReportStyle style) {
    const std::vector<FoundServer> servers = discoverServers();
    if (servers.empty()) complain("no server on the LAN answered");
    return print(reportServers(servers, style));
}

int verify(const std::filesystem::path& replay) {
    const Verification result = verifyReplay(replay);
    if (result.verdict == Verification::Verdict::Agrees) return print(result.message + '\n');
    complain(result.message.c_str());
    return result.verdict == Verification::Verdict::Differs ? exitFailure : exitBadUsage;
}

int perform(const ServerInvocation& invocation) {
    const auto& [job, arguments, style, sources] = invocation;
    switch (job) {
    case ServerJob::Serve: serve(sources); break;
    case ServerJob::Print: return print(arguments.front());
    case ServerJob::CheckConfig: return checkConfig(sources);
    case ServerJob::Health: return relay(askServer(chooseServerForHealth(sources), {{"health"}}));
    case ServerJob::Admin:
        checkAdminCommand(arguments);
        return relay(askServer(chooseServer(sources), {arguments, style}));
    case ServerJob::Query: return print(reportServer(queryServer(parseEndpoint(arguments.front())), style));
    case ServerJob::Discover: return discover(style);
    case ServerJob::Verify: return verify(arguments.front());
    }
    return exitSuccess;
}

bool isBadInput(const std::exception& error) {
    return dynamic_cast<const UsageError*>(&error) != nullptr ||
           dynamic_cast<const FileError*>(&error) != nullptr ||
           dynamic_cast<const std::invalid_argument*>(&error) != nullptr;
}

} // namespace

int runServerProgram(std::span<const char* const> words) noexcept try {
    ServerInvocation invocation = parseServerCommandLine(words);
    invocation.sources.environment = currentEnvironment();
    return perform(invocation);
} catch (const std::exception& error) {
    complain(error.what());
    return isBadInput(error) ? exitBadUsage : exitFailure;
}

} // namespace redoubt
