#include "client/bots/flags.hpp"
#include "client/bots/load_test.hpp"
#include "client/bots/report/report.hpp"
#include "platform/account.hpp"
#include "platform/exit_code.hpp"
#include "platform/files.hpp"
#include "platform/process_state.hpp"
#include "platform/signals.hpp"

#include <iostream>

namespace redoubt {
namespace {

constexpr std::string_view standardOutput = "-";
constexpr std::string_view wipeLine = "\r\x1b[K";

/// Refuses before the test what would lose its report after it.
void checkWritable(const std::string& file) {
    namespace fs = std::filesystem;
    std::error_code unknown;
    if (file.empty() || file == standardOutput || fs::is_other(file, unknown)) return;
    const fs::path folder = fs::absolute(file).parent_path();
    if (fs::is_directory(file, unknown)) throw FileError{"cannot write " + file + ": it is a folder"};
    if (!fs::is_directory(folder, unknown))
        throw FileError{"cannot write " + file + ": its folder was not found"};
    if (const auto why = whyUnwritable(folder)) throw FileError{*why};
}

void writeReport(const std::string& file, const std::string& content) {
    if (file == standardOutput) {
        std::cout << content;
    } else {
        writeFileAtomically(file, content);
    }
}

LoadResult runWithProgress(const BotsCommand& command) {
    const SignalQueue signals;
    const bool live = !command.quiet && errorsGoToTerminal();
    LoadHooks hooks{.interrupted = [&signals] { return signals.take().has_value(); }};
    if (!command.quiet) {
        hooks.progress = [live](const TimelineEntry& second, const Tally& total) {
            const std::string line = progressLine(second, total);
            std::cerr << (live ? std::string{wipeLine} + line : line + '\n');
        };
    }
    LoadResult result = runLoadTest(command.plan, hooks);
    if (live) std::cerr << wipeLine;
    return result;
}

int run(const BotsCommand& command) {
    checkWritable(command.jsonFile);
    checkWritable(command.htmlFile);
    const LoadResult result = runWithProgress(command);

    const bool outputTaken = command.jsonFile == standardOutput || command.htmlFile == standardOutput;
    (outputTaken ? std::cerr : std::cout) << textReport(command.plan, result) << std::flush;
    for (const std::string& cause : result.judgement.causes) std::cerr << cause << '\n';
    if (!command.jsonFile.empty()) writeReport(command.jsonFile, jsonReport(command.plan, result));
    if (!command.htmlFile.empty()) writeReport(command.htmlFile, htmlReport(command.plan, result));
    if (outputTaken && !std::cout.flush()) throw FileError{"cannot write to the standard output"};

    if (result.judgement.verdict == Verdict::Invalid) return exitInvalidLoadTest;
    return result.judgement.verdict == Verdict::Pass ? exitSuccess : exitFailure;
}

} // namespace
} // namespace redoubt

int main(int argc, char** argv) {
    using namespace redoubt;
    try {
        const auto parsed = parseBotsFlags(argc, argv);
        const auto* command = std::get_if<BotsCommand>(&parsed);
        return command != nullptr ? run(*command) : std::get<int>(parsed);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return dynamic_cast<const FileError*>(&error) != nullptr ? exitBadUsage : exitFailure;
    }
}
