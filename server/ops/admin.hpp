#pragma once

#include "server/ops/control.hpp"
#include "server/ops/reloader.hpp"

namespace redoubt {

/// What the commands work on.
struct AdminTargets {
    ServerLoop& loop;
    BanList& bans;
    Reloader& reloader;
    Log& log;
};

/// The commands and their arguments, a line each.
std::string adminHelp();

/// Throws UsageError unless `words` are a command with a fitting number of arguments.
void checkAdminCommand(const std::vector<std::string>& words);

/// Failures come back as replies.
ControlReply runAdminCommand(const AdminTargets& targets, const ControlRequest& request);

} // namespace redoubt
