#include "platform/release.hpp"
#include "server/ops/admin.hpp"
#include "server/ops/command_line.hpp"
#include "shared/random.hpp"
#include "tests/ops/mentions.hpp"
#include "tests/support/server_process.hpp"

#include <catch2/catch_test_macros.hpp>

#include <algorithm>
#include <sstream>

namespace redoubt {
namespace {

ServerInvocation parse(const Words& flags) {
    std::vector<const char*> words{"redoubt-server"};
    for (const std::string& flag : flags) words.push_back(flag.c_str());
    return parseServerCommandLine(words);
}

Configuration configured(const Words& flags, const Environment& environment = {}) {
    SettingSources sources = parse(flags).sources;
    sources.environment = environment;
    return configure(sources);
}

struct ConfigFolder : TempFolder {
    Configuration load(std::string_view text, const Words& flags = {},
                       const Environment& environment = {}) const {
        return configured(Words{"--config", write("server.toml", text)} + flags, environment);
    }
};

std::string originOf(const Configuration& configuration, const std::string& key) {
    return std::ranges::find(configuration.values, key, &EffectiveValue::key)->origin;
}

std::string projectFile(const std::string& path) {
    return readFile(path, 1 << 20);
}

TEST_CASE("a flag beats a variable, which beats the file") {
    const ConfigFolder folder;
    const Configuration result = folder.load("port = 1\nmax-players = 10\nname = 'File'\n", {"--port", "3"},
                                             {{"REDOUBT_PORT", "2"}, {"REDOUBT_MAX_PLAYERS", "20"}});

    CHECK(result.settings.listen.address.port == 3);
    CHECK(result.settings.server.maxPlayers == 20);
    CHECK(result.settings.server.name == "File");
    CHECK(originOf(result, "port") == "--port");
    CHECK(originOf(result, "max-players") == "REDOUBT_MAX_PLAYERS");
    CHECK(originOf(result, "name") == folder / "server.toml:3");
    CHECK(originOf(result, "mode") == "default");
}

TEST_CASE("every setting takes the value that it shows, from a flag, a variable and the file") {
    const ConfigFolder folder;
    Settings defaults;
    for (const Setting& setting : settingsOf(defaults)) {
        const std::string value = setting.access.show();
        if (value.empty()) continue;
        CAPTURE(setting.key);
        const bool isText = setting.access.type == ValueType::Text;
        const std::string line = setting.key + " = " + (isText ? '"' + value + '"' : value);
        for (const Configuration& result :
             {configured({setting.flag() + '=' + value}), configured({}, {{setting.variable(), value}}),
              folder.load(line)}) {
            CHECK(std::ranges::find(result.values, setting.key, &EffectiveValue::key)->shown == value);
            CHECK(originOf(result, setting.key) != "default");
        }
    }
}

TEST_CASE("with no settings a server is safe, and a lone player in a versus mode gets opponents") {
    const Settings usual = configured({}).settings;
    CHECK_FALSE(usual.http);
    CHECK_FALSE(usual.seed);
    CHECK(usual.recordFolder.empty());
    CHECK(usual.server.automatic.options.fillBots == 0);

    CHECK(configured({"--mode", "ctf"}).settings.server.automatic.options.fillBots == 4);
    CHECK(configured({"--room-size", "2", "--mode", "teams"}).settings.server.automatic.options.fillBots ==
          2);
    CHECK(configured({"--mode", "teams", "--fill-bots", "0"}).settings.server.automatic.options.fillBots ==
          0);
}

TEST_CASE("a config file reads the same with a byte-order mark, CRLF, underscores or no final newline") {
    const ConfigFolder folder;
    const std::string expected = describe(folder.load("max-players = 9\nname = \"Zoë\"\n"));
    for (const char* text :
         {"\xef\xbb\xbfmax-players = 9\nname = \"Zoë\"\n", "max-players = 9\r\nname = \"Zoë\"\r\n",
          "max-players = 9\nname = \"Zoë\"", "max_players = '9'\nname = 'Zoë' # ours\n\n"}) {
        CHECK(describe(folder.load(text)) == expected);
    }
}

TEST_CASE("a mistake in the config file names the file, the line and the cure") {
    const ConfigFolder folder;
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"\nprot = 1", R"(server.toml:2: unknown key "prot"; did you mean "port"?)"},
        {"players = 1", "did you mean \"max-players\"?"},
        {"\n\nport = 70000", "server.toml:3: port: \"70000\" is not a whole number from 0 to 65535"},
        {"port = 1.5", "server.toml:1: port takes a whole number"},
        {"password = 1234", "password takes text in quotes"},
        {"mode = 'tag'", "\"tag\" is not one of coop, deathmatch"},
        {"room-size = 16", "mode coop takes 1 to 8 seats"},
        {"fill-bots = 5", "5 tanks do not fit in 4 seats"},
        {"snapshot-rate = 25", "25 does not divide 60"},
        {"http = '7351'", "is not ADDR:PORT"},
        {"bind = 'example'", "is not an IPv4 address"},
        {"name = ' '", "is not a name of 1 to 32 characters"},
        {"level = 'no-such-level'", "server.toml:1: level: "},
        {"\nname = Unquoted", "server.toml:2: "},
        {"max-players = 1\nmax_players = 2", "max-players is set twice"},
        {"version = 2", "reads only version = 1"},
        {"[server]\nport = 1", "unknown section \"server\""},
        {"[room]\nname = 'A'", "[[room]]"},
        {"[[room]]\nmode = 'ctf'", "server.toml:1: this room needs a name"},
        {"[[room]]\nname = 'A'\nport = 1", "server.toml:3: port is for the whole server"},
        {"[[room]]\nname = 'A'\n[[room]]\nname = 'a'", "server.toml:3: there is already a room named"},
        {std::string(2 << 20, '#'), "larger than the limit"}};
    for (const auto& [text, message] : mistakes) CHECK_THROWS_WITH(folder.load(text), mentions(message));
}

TEST_CASE("a damaged config file either loads or gives a usage error that names it") {
    const ConfigFolder folder;
    const std::string sound = "port = 1\nmode = 'ctf'\n[[room]]\nname = 'A'\nroom-size = 2\nlobby = true\n";
    Dice dice{7};
    for (int round = 0; round < 200; ++round) {
        std::string text = sound;
        text[dice.below(text.size())] = sound[dice.below(sound.size())];
        CAPTURE(text);
        try {
            folder.load(text);
        } catch (const UsageError& error) {
            CHECK_THAT(error.what(), mentions("server.toml:"));
        }
    }
}

TEST_CASE("a misspelt flag, command or variable is refused with the nearest valid one") {
    CHECK_THROWS_WITH(parse({"--pasword=hush"}), mentions("did you mean --password?") && !mentions("hush"));
    CHECK_THROWS_WITH(parse({"helth"}), mentions("did you mean health?"));
    CHECK_THROWS_WITH(checkAdminCommand({"kcik", "Ann"}), mentions("did you mean \"kick\"?"));
    CHECK_THROWS_WITH(checkAdminCommand({"kick"}), mentions("admin kick PLAYER"));
    CHECK_THROWS_WITH(configured({}, {{"REDOUBT_PASWORD", "x"}}), mentions("did you mean REDOUBT_PASSWORD?"));
    CHECK(configured({}, {{"REDOUBT_SERVICE_HOST", "x"}}).warnings.size() == 1);
}

TEST_CASE("what follows two dashes is an admin command's text") {
    const ServerInvocation invocation = parse({"admin", "--port", "9", "say", "--", "--help", "is", "-1"});
    CHECK(invocation.job == ServerJob::Admin);
    CHECK(invocation.arguments == Words{"say", "--help", "is", "-1"});
    CHECK(chooseServer(invocation.sources).port == 9);
}

TEST_CASE("the password comes from the strongest source, and is never shown") {
    const ConfigFolder folder;
    const std::string file = folder.write("secret", "\xef\xbb\xbfopen sesame\r\n");

    const Configuration fromFile = folder.load("password-file = 'secret'");
    CHECK(fromFile.settings.server.password == "open sesame");
    CHECK_THAT(describe(fromFile), !mentions("sesame") && mentions("********"));

    CHECK(folder.load("password = 'weak'", {"--password-file", file}).settings.server.password ==
          "open sesame");
    CHECK(folder.load("password-file = 'absent'", {"--password", "x"}).settings.server.password == "x");
    CHECK_THROWS_WITH(configured({"--password", "x", "--password-file", file}),
                      mentions("both give the password"));
    CHECK_THROWS_WITH(configured({"--password-file", folder.write("blank", "\n")}), mentions("is empty"));
}

TEST_CASE("a named room has its own mode, size and levels, found from the config file's folder") {
    const ConfigFolder folder;
    folder.write("maps/yard.txt", "0\n0220\n");
    const ServerConfig config =
        folder
            .load("mode = 'ctf'\n"
                  "[[room]]\nname = 'Classic'\nroom-size = 2\nlevel = ['maps', 'reference']\n"
                  "[[room]]\nname = 'Brawl'\nmode = 'deathmatch'\n")
            .settings.server;

    REQUIRE(config.named.size() == 2);
    CHECK(config.automatic.options.mode == Mode::Ctf);
    CHECK(config.named[0].options == RoomOptions{.mode = Mode::Coop, .seats = 2});
    REQUIRE(config.named[0].rotation.size() == 2);
    CHECK(config.named[0].rotation[0].name == "yard");
    CHECK(config.named[1].options == RoomOptions{.mode = Mode::Deathmatch, .seats = 16, .fillBots = 4});
    CHECK(configured({}, {{"REDOUBT_LEVEL", "reference, reference"}})
              .settings.server.automatic.rotation.size() == 2);
}

TEST_CASE("the hosting page has every setting and every admin command") {
    const std::string page = projectFile("docs/hosting.md");
    Settings defaults;
    for (const Setting& setting : settingsOf(defaults)) CHECK_THAT(page, mentions("| `" + setting.key + '`'));

    std::istringstream help{adminHelp()};
    for (std::string command, rest; help >> command && std::getline(help, rest);) {
        CHECK_THAT(page, mentions('`' + command));
    }
}

TEST_CASE("the shipped config file and manifests use only real settings") {
    CHECK(configured({"--config", "packaging/server.toml"}).settings.server.name == "Redoubt");
    CHECK_THAT(projectFile("docker/agones/fleet.yaml"), mentions("redoubt:" + std::string{release()}));

    Settings defaults;
    const std::vector<Setting> known = settingsOf(defaults);
    for (const char* file :
         {"Dockerfile", "compose.yaml", "compose.lan.yaml", "compose.load.yaml", "agones/fleet.yaml"}) {
        const std::string text = projectFile(std::string{"docker/"} + file);
        for (auto at = text.find("REDOUBT_"); at != std::string::npos; at = text.find("REDOUBT_", at + 1)) {
            const std::string name = text.substr(at, text.find_first_of(":=, ", at) - at);
            CAPTURE(file, name);
            CHECK(std::ranges::count(known, name, &Setting::variable) == 1);
        }
    }
}

} // namespace
} // namespace redoubt
