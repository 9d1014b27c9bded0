#include "client/desktop/app/screen_stack.hpp"

#include <algorithm>
#include <utility>

namespace redoubt {

bool ScreenStack::settle() {
    const std::size_t open = std::ranges::find_if(screens_, &Screen::closed) - screens_.begin();
    const bool changed = open < screens_.size() || !waiting_.empty();
    truncate(open);
    for (auto& screen : std::exchange(waiting_, {})) {
        if (top() != nullptr) top()->interrupt();
        screens_.push_back(std::move(screen));
    }
    return changed;
}

bool ScreenStack::mayQuit() const {
    const auto closing = std::ranges::find_if(screens_, &Screen::closed);
    return std::all_of(std::make_reverse_iterator(closing), screens_.rend(),
                       [](const auto& screen) { return screen->mayQuit(); });
}

void ScreenStack::truncate(std::size_t size) {
    // From the top down, because a screen may refer to those below it.
    while (screens_.size() > size) screens_.pop_back();
}

} // namespace redoubt
