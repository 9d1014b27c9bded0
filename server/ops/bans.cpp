#include "server/ops/bans.hpp"

#include "platform/account.hpp"
#include "platform/files.hpp"
#include "protocol/net/address.hpp"
#include "protocol/wire/limits.hpp"
#include "server/ops/json.hpp"
#include "server/ops/spelling.hpp"
#include "shared/text.hpp"

#include <fmt/core.h>

namespace redoubt {
namespace {

constexpr int banFileVersion = 1;
constexpr std::size_t maxBanFileBytes = std::size_t{16} << 20U;

Bans parseBans(const std::string& text) {
    const JsonValue json = JsonValue::parse(text);
    if (json.at("version") != banFileVersion) throw std::invalid_argument{"it is from a later release"};

    Bans bans;
    for (const JsonValue& entry : json.at("bans")) {
        const std::string address = entry.at("address");
        const auto host = parseHost(address);
        if (!host) throw std::invalid_argument{inQuotes(address) + " is not an IPv4 address"};
        const auto field = [&entry](const char* key) { return visibleText(entry.value(key, ""), maxNotice); };
        bans[*host] = {field("player"), field("reason"), field("since")};
    }
    return bans;
}

Bans readBans(const std::filesystem::path& file) {
    std::error_code unreachable;
    if (!exists(file, unreachable)) return {};
    const std::string text = readFile(file, maxBanFileBytes);
    try {
        return parseBans(text);
    } catch (const std::exception& error) {
        throw FileError{fmt::format("cannot use the bans in {}: {}", file.string(), error.what())};
    }
}

std::string formatBans(const Bans& bans) {
    JsonValue entries = JsonValue::array();
    for (const auto& [host, ban] : bans) {
        entries.push_back({{"address", hostToString(host)},
                           {"player", ban.player},
                           {"reason", ban.reason},
                           {"since", ban.since}});
    }
    return toText({{"version", banFileVersion}, {"bans", entries}}, 2) + '\n';
}

} // namespace

BanList::BanList(const std::filesystem::path& folder)
    : file_(std::filesystem::absolute(folder / "bans.json")), bans_(readBans(file_)) {}

std::optional<std::string> BanList::reasonFor(std::uint32_t host) const {
    const std::scoped_lock lock{bansMutex_};
    const auto found = bans_.find(host);
    if (found == bans_.end()) return std::nullopt;
    return found->second.reason;
}

Bans BanList::all() const {
    const std::scoped_lock lock{bansMutex_};
    return bans_;
}

void BanList::set(std::uint32_t host, const std::optional<Ban>& ban) {
    const std::scoped_lock lock{fileMutex_};
    unsaved_[host] = ban;
    publish(withUnsaved(all()));

    if (const auto problem = whyUnwritable(file_.parent_path())) throw FileError{*problem};
    const Descriptor otherServersWait = lockFolder(file_.parent_path());
    Bans merged = withUnsaved(readBans(file_));
    writeFileAtomically(file_, formatBans(merged));
    unsaved_.clear();
    publish(std::move(merged));
}

void BanList::reload() {
    const std::scoped_lock lock{fileMutex_};
    publish(withUnsaved(readBans(file_)));
}

Bans BanList::withUnsaved(Bans bans) const {
    for (const auto& [host, ban] : unsaved_) {
        if (ban) {
            bans[host] = *ban;
        } else {
            bans.erase(host);
        }
    }
    return bans;
}

void BanList::publish(Bans bans) {
    const std::scoped_lock lock{bansMutex_};
    bans_.swap(bans);
}

} // namespace redoubt
