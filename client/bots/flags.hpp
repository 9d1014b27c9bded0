#pragma once

#include "client/bots/plan.hpp"

#include <variant>

namespace redoubt {

struct BotsCommand {
    LoadPlan plan;
    std::string jsonFile; ///< Empty: none. "-": the standard output.
    std::string htmlFile;
    bool quiet{};
};

/// Gives an exit code instead, after printing the help, the version or what is wrong.
std::variant<BotsCommand, int> parseBotsFlags(int argc, const char* const* argv);

} // namespace redoubt
