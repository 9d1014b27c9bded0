#pragma once

#include "platform/descriptor.hpp"
#include "platform/time.hpp"

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace redoubt {

/// Long enough for a busy machine under a sanitizer. Only a test that fails waits for it.
inline constexpr std::chrono::seconds testPatience{60};

/// Asks until `condition` holds. False if it never did.
bool eventually(const std::function<bool()>& condition, Duration patience = testPatience);

/// The path of one of this build's programs, such as "redoubt-server".
std::string programPath(std::string_view name);

using Words = std::vector<std::string>;
/// Changes to the test's own environment. An empty value removes a variable.
using Variables = std::map<std::string, std::string>;

/// A program that a test runs. It inherits no REDOUBT_* or AGONES_* variable, and never outlives the test.
class Process {
public:
    /// The first word is a path, or is looked up on PATH. If there is no such program, the exit code is 127.
    explicit Process(const Words& words, const Variables& variables = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    /// Ends it, with SIGTERM and then SIGKILL.
    ~Process();

    int id() const { return id_; }
    bool running();
    void signal(int number);
    /// The exit code, or 128 plus the signal that killed it. Throws if it does not end.
    int wait(Duration patience = testPatience);

    /// All that it has written so far.
    std::string output() const;
    std::string errors() const;
    /// The first whole line of output that holds `text`. Throws if the program ends without, or none comes.
    std::string awaitLine(std::string_view text);

private:
    Descriptor output_;
    Descriptor errors_;
    int id_;
    std::optional<int> exitCode_;
};

struct Finished {
    int exitCode{};
    std::string output;
    std::string errors;
};

Finished runToEnd(const Words& words, const Variables& variables = {});

} // namespace redoubt
