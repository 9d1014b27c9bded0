#include "client/desktop/store/seat_ticket.hpp"

#include "platform/files.hpp"

#include <fmt/core.h>
#include <xxhash.h>

#include <algorithm>

namespace redoubt {
namespace {

namespace fs = std::filesystem;

/// No server keeps a seat nearly so long.
constexpr auto staleAfter = std::chrono::hours{24};

std::string prefixFor(const Endpoint& server, const JoinRequest& request) {
    std::string identity = fmt::format("{}:{}\n{}\n{}", server.host, server.port,
                                       request.room ? request.room->name : "", request.spectate);
    for (const std::string& name : request.names) identity.append("\n").append(name);
    return fmt::format("{:016x}-", XXH3_64bits(identity.data(), identity.size()));
}

} // namespace

SeatTicket::SeatTicket(const UserFolders& folders, const Endpoint& server, const JoinRequest& request)
    : prefix_(folders.state / "seats" / prefixFor(server, request)) {
    std::error_code ignored;
    for (const fs::path& path : fs::directory_iterator{prefix_.parent_path(), ignored}) {
        if (!file_ && path.native().starts_with(prefix_.native())) {
            claim(path);
        } else if (fs::last_write_time(path, ignored) < fs::file_time_type::clock::now() - staleAfter) {
            if (const auto abandoned = LockedFile::claim(path)) fs::remove(path, ignored);
        }
    }
}

void SeatTicket::claim(const fs::path& path) {
    std::error_code ignored;
    if (fs::file_size(path, ignored) != sizeof(ResumeSecret)) return;
    file_ = LockedFile::claim(path);
    if (!file_) return;
    try {
        std::ranges::copy(readFile(path, sizeof(ResumeSecret)), secret_.emplace().begin());
    } catch (const FileError&) {
        secret_.reset(); // Its holder has just removed it: this is an ordinary join.
    }
}

void SeatTicket::keep(const ResumeSecret& secret) {
    if (secret == secret_) return;
    secret_ = secret;
    std::error_code ignored; // Writing names the cause.
    fs::create_directories(prefix_.parent_path(), ignored);
    auto newer = LockedFile::create(prefix_, std::string{secret.begin(), secret.end()});
    discard();
    file_ = std::move(newer);
}

void SeatTicket::discard() {
    std::error_code ignored;
    if (file_) fs::remove(file_->path(), ignored);
    file_.reset();
}

} // namespace redoubt
