#include "client/desktop/app/context.hpp"

#include "client/desktop/input/control_names.hpp"

#include <iostream>

namespace redoubt {

std::vector<std::string> AppContext::playerNames() const {
    std::vector<std::string> names(preferences.names.begin(),
                                   preferences.names.begin() + preferences.players);
    if (!givenName.empty()) names.front() = givenName;
    return names;
}

std::string AppContext::labelOf(Action action, int player) const {
    const auto control = preferences.bindings.control(action);
    if (usingPad && control) return padControlName(*control);
    const auto key = preferences.bindings.key(player, action);
    return key ? window.keyLabel(*key) : "(no key)";
}

void reportFileProblem(AppContext& context, const std::exception& problem) {
    if (!context.reportedProblems.insert(problem.what()).second) return;
    std::cerr << "redoubt: " << problem.what() << '\n';
    context.notices.emplace_back(problem.what());
}

} // namespace redoubt
