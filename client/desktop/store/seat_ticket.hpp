#pragma once

#include "client/core/join_request.hpp"
#include "platform/locked_file.hpp"
#include "platform/user_folders.hpp"

namespace redoubt {

/// Keeps a session's resume secret on disk, so that a client that crashed gets its seat back. A window holds
/// its ticket locked, so a second window of the same user never takes the first one's seat.
class SeatTicket {
public:
    /// Takes over a ticket that a dead client left for this server, room and these names, if there is one.
    SeatTicket(const UserFolders& folders, const Endpoint& server, const JoinRequest& request);
    SeatTicket(const SeatTicket&) = delete;
    SeatTicket& operator=(const SeatTicket&) = delete;
    /// The seat is being given up, so the file goes.
    ~SeatTicket() { discard(); }

    const std::optional<ResumeSecret>& secret() const { return secret_; }
    /// Throws FileError.
    void keep(const ResumeSecret& secret);

private:
    void claim(const std::filesystem::path& path);
    void discard();

    std::filesystem::path prefix_;
    std::unique_ptr<LockedFile> file_;
    std::optional<ResumeSecret> secret_;
};

} // namespace redoubt
