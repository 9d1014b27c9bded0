#include "levels/tool/commands.hpp"
#include "platform/exit_code.hpp"
#include "platform/files.hpp"
#include "platform/release.hpp"
#include "shared/level/format.hpp"

#include <CLI/CLI.hpp>

#include <cstdio>
#include <iostream>

namespace redoubt {
namespace {

int run(int argc, char** argv) {
    CLI::App app{"Checks, converts and generates levels for Redoubt.", "redoubt-level"};
    app.set_version_flag("--version", std::string{release()});
    app.require_subcommand(1);
    int exitCode = exitSuccess;

    std::vector<std::string> paths;
    std::string mode;
    CLI::App* check = app.add_subcommand("check", "Say whether levels can be played, and in which modes");
    check->add_option("FILE", paths, "Level files, or folders of them")->required();
    check->add_option("--mode", mode, "Check for this mode instead of those that the level is meant for")
        ->check(CLI::IsMember(std::vector<std::string>(namesOf<Mode>.begin(), namesOf<Mode>.end())));
    check->callback([&] { exitCode = checkLevels(paths, named<Mode>(mode)); });

    std::string from;
    CLI::App* show = app.add_subcommand("show", "Print a level in Redoubt's format");
    show->add_option("FILE", from, "A level file of any format, or a built-in level's name")->required();
    show->callback([&] { showLevel(from); });

    std::string to;
    CLI::App* convert = app.add_subcommand("convert", "Write a level in Redoubt's format");
    convert->add_option("IN", from, "A level file of any format, or a built-in level's name")->required();
    convert->add_option("OUT", to, "The file to write")->required();
    convert->callback([&] { convertLevel(from, to); });

    std::optional<std::string> glyph;
    std::optional<std::string> font;
    std::optional<std::string> arena;
    std::uint64_t seed{};
    CLI::App* generate = app.add_subcommand("generate", "Print a new co-op stage or arena");
    generate
        ->add_option("--glyph", glyph, "The character that the stage's bricks draw; else the seed picks one")
        ->type_name("CHAR");
    generate->add_option("--seed", seed, "The same seed gives the same level (default 0)")
        ->type_name("N")
        ->check(CLI::NonNegativeNumber.description(""));
    generate->add_option("--font", font, "An HZK16 file to use instead of Unifont")->type_name("HZK16");
    generate->add_option("--arena", arena, "Make an arena of this many blocks, such as 21 or 31x17")
        ->type_name("SIZE")
        ->excludes("--glyph", "--font");
    generate->callback([&] { arena ? printArena(*arena, seed) : printStage(glyph, font, seed); });

    app.add_subcommand("list", "Name the built-in levels")->callback(listLevels);

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? exitSuccess : exitBadUsage;
    }
    if (std::fflush(stdout) != 0) throw std::runtime_error{"cannot write to the standard output"};
    return exitCode;
}

int report(const std::exception& error, int exitCode) {
    std::cerr << error.what() << '\n';
    return exitCode;
}

} // namespace
} // namespace redoubt

int main(int argc, char** argv) {
    using namespace redoubt;
    try {
        return run(argc, argv);
    } catch (const LevelError& error) {
        return report(error, exitBadUsage);
    } catch (const FileError& error) {
        return report(error, exitBadUsage);
    } catch (const std::exception& error) {
        return report(error, exitFailure);
    }
}
