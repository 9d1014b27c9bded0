#pragma once

#include "platform/descriptor.hpp"
#include "tests/support/process.hpp"

#include <catch2/catch_test_macros.hpp>
#include <fcntl.h>
#include <sched.h>
#include <unistd.h>

namespace redoubt {

/// Runs `ip`, which is not on every user's PATH. True if it succeeded.
inline bool runIp(Words arguments) {
    arguments.insert(arguments.begin(), {"env", "PATH=/usr/sbin:/usr/bin:/sbin:/bin", "ip"});
    return runToEnd(arguments).exitCode == 0;
}

/// A network with only loopback in it, for whatever broadcasts. The calling thread moves into it, and with it
/// the threads and programs that it then starts. Skips the test where that is not allowed.
class PrivateNetwork {
public:
    PrivateNetwork() {
        if (runIp({"link", "set", "lo", "up"})) return;
        setns(outer_.number(), CLONE_NEWNET);
        SKIP("this test needs ip, from iproute2");
    }
    PrivateNetwork(const PrivateNetwork&) = delete;
    PrivateNetwork& operator=(const PrivateNetwork&) = delete;
    ~PrivateNetwork() { setns(outer_.number(), CLONE_NEWNET); }

    void enter() const { REQUIRE(setns(own_.number(), CLONE_NEWNET) == 0); }

    /// What `ip` takes as its name.
    std::string path() const {
        return "/proc/" + std::to_string(getpid()) + "/fd/" + std::to_string(own_.number());
    }

private:
    static Descriptor current() { return Descriptor{open("/proc/thread-self/ns/net", O_RDONLY | O_CLOEXEC)}; }

    static Descriptor enterNew() {
        if (unshare(CLONE_NEWNET) != 0) SKIP("a network namespace needs root, or `unshare --map-root-user`");
        return current();
    }

    Descriptor outer_ = current();
    Descriptor own_ = enterNew();
};

} // namespace redoubt
