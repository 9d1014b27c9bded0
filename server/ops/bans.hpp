#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>

namespace redoubt {

struct Ban {
    std::string player; ///< Who it was, if it was somebody on the server.
    std::string reason;
    std::string since;

    bool operator==(const Ban&) const = default;
};

/// By host.
using Bans = std::map<std::uint32_t, Ban>;

/// The bans in force, kept in bans.json. Servers may share a folder: none undoes another's changes.
/// Every call is safe from any thread.
class BanList {
public:
    /// Throws FileError if the file is there but cannot be understood.
    explicit BanList(const std::filesystem::path& folder);

    /// Never waits for the disk.
    std::optional<std::string> reasonFor(std::uint32_t host) const;
    Bans all() const;

    /// Bans a host, or lifts its ban if `ban` is empty. Throws FileError if the change cannot be saved; it
    /// then holds until the server stops.
    void set(std::uint32_t host, const std::optional<Ban>& ban);

    /// Takes over what others have changed in the file. Throws FileError.
    void reload();

private:
    Bans withUnsaved(Bans bans) const;
    void publish(Bans bans);

    std::filesystem::path file_;
    std::mutex fileMutex_;
    std::map<std::uint32_t, std::optional<Ban>> unsaved_;
    mutable std::mutex bansMutex_;
    Bans bans_;
};

} // namespace redoubt
