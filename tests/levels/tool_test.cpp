#include "levels/catalog.hpp"
#include "shared/level/check.hpp"
#include "tests/levels/samples.hpp"
#include "tests/support/process.hpp"
#include "tests/support/temp_folder.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

using namespace redoubt;
using Catch::Matchers::ContainsSubstring;

namespace {

Finished levelTool(Words words) {
    words.insert(words.begin(), programPath("redoubt-level"));
    return runToEnd(words);
}

} // namespace

TEST_CASE("redoubt-level check reports on every file and exits with the worst result") {
    const TempFolder folder;
    const std::string good = folder.write("good", "modes: coop\n0202\n");
    const std::string split = folder.write("split", "name: Split\nSS@ss\nSS@ss\n");
    const std::string broken = folder.write("broken", "..\n.?\n");

    CHECK(levelTool({"check", good, "levels/stages", "levels/arenas"}).exitCode == 0);
    CHECK(levelTool({"check", "--mode", "ctf", good}).exitCode == 1);
    CHECK(levelTool({"check", split, good}).exitCode == 1);
    const Finished all = levelTool({"check", broken, split, good});
    CHECK(all.exitCode == 2);
    CHECK(all.output == good + ": ok, 13x13 blocks, for coop\n");
    CHECK_THAT(all.errors, ContainsSubstring(broken + ":2:2: unknown character '?'"));
    CHECK_THAT(all.errors,
               ContainsSubstring(split + ":2:4: the teal spawn is cut off by concrete or water (teams)"));
}

TEST_CASE("redoubt-level convert writes what show prints, and nothing after an error") {
    const TempFolder folder;
    const std::string digits = folder.write("digits", "0202\r\n");
    const std::string converted = folder / "converted";
    const std::string shown = levelTool({"show", digits}).output;
    CHECK(shown.starts_with("..##..##.................."));
    CHECK(levelTool({"convert", digits, converted}).exitCode == 0);
    CHECK(levelTool({"convert", folder.write("broken", "9"), converted}).exitCode == 2);
    CHECK(readFile(converted, maxLevelBytes) == shown);
}

TEST_CASE("redoubt-level lists and shows the built-in levels") {
    CHECK_THAT(levelTool({"list"}).output, ContainsSubstring("winter-front    64x64"));
    CHECK(parseLevel(levelTool({"show", "winter-front"}).output) == builtInLevel("winter-front"));
}

TEST_CASE("redoubt-level generate prints stages and arenas") {
    CHECK(parseLevel(levelTool({"generate"}).output).name == "Glyph 引");
    CHECK(parseLevel(levelTool({"generate", "--glyph", "R", "--seed", "7"}).output) ==
          StageFont{}.stageOf(U'R', 7));
    const Level arena = parseLevel(levelTool({"generate", "--arena", "31x17"}).output);
    CHECK(arena.terrain.size() == Point{31 * unitsPerBlock, 17 * unitsPerBlock});
    CHECK(playableModes(arena).size() == 4);
}

TEST_CASE("redoubt-level refuses bad usage and names the cause") {
    const auto [words, cause] = GENERATE(table<Words, std::string>({
        {Words{}, "subcommand"},
        {{"show", "no-such-file"}, "cannot read no-such-file"},
        {{"generate", "--glyph", "ab"}, "exactly one character"},
        {{"generate", "--glyph", " "}, "no picture"},
        {{"generate", "--seed", "-1"}, "--seed"},
        {{"generate", "--arena", "65"}, "from 9 to 64"},
        {{"generate", "--font", "no-such-font"}, "cannot read no-such-font"},
    }));
    const Finished run = levelTool(words);
    CHECK(run.exitCode == 2);
    CHECK(run.output.empty());
    CHECK_THAT(run.errors, ContainsSubstring(cause));
}
