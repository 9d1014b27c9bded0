#pragma once

#include "server/ops/bans.hpp"
#include "server/ops/configuration.hpp"
#include "server/ops/log.hpp"

namespace redoubt {

/// Reads the files again, and gives a running server what it can take over: password, levels and bans.
class Reloader {
public:
    Reloader(SettingSources sources, Configuration running, ServerLoop& loop, BanList& bans, Log& log);

    /// Returns what to tell the operator. If a file is bad it throws, and no setting changes.
    /// Safe from any thread.
    std::string reload();

private:
    std::string settingsThatNeedRestart(const Configuration& fresh) const;

    SettingSources sources_;
    Configuration running_;
    ServerLoop& loop_;
    BanList& bans_;
    Log& log_;
    std::mutex mutex_;
};

} // namespace redoubt
