#include "tests/support/server_process.hpp"

namespace redoubt {

std::string logField(const std::string& line, const std::string& key) {
    const std::string value = line.substr(line.find('=', line.find(' ' + key + '=')) + 1);
    return value.substr(0, value.find(' '));
}

Words operator+(Words first, const Words& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

ServerProcess::ServerProcess(const Words& flags, const Variables& variables, const Words& wrapper)
    : process_(wrapper +
                   Words{programPath("redoubt-server"), "--bind", "127.0.0.1", "--port", "0", "--no-lan",
                         "--data-dir", data_ / "data"} +
                   flags,
               variables),
      address_(resolve(parseEndpoint(logField(process_.awaitLine(" listening "), "address"))).value()) {}

Finished ServerProcess::admin(const Words& command) const {
    return runToEnd(Words{programPath("redoubt-server"), "admin", "--port", port()} + command);
}

} // namespace redoubt
