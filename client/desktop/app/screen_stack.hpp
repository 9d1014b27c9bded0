#pragma once

#include "client/desktop/app/screen.hpp"

#include <memory>
#include <span>
#include <vector>

namespace redoubt {

class ScreenStack {
public:
    ScreenStack() = default;
    ScreenStack(const ScreenStack&) = delete;
    ScreenStack& operator=(const ScreenStack&) = delete;
    ~ScreenStack() { truncate(0); }

    /// Takes effect with settle(), after any closing: to replace a screen, close it and push another.
    void push(std::unique_ptr<Screen> screen) { waiting_.push_back(std::move(screen)); }

    /// Carries out closings and pushes. True if there were any.
    bool settle();

    /// Asks the screens that are not closing, from the top down, until one objects.
    bool mayQuit() const;

    /// From the bottom up.
    std::span<const std::unique_ptr<Screen>> screens() const { return screens_; }
    Screen* top() const { return screens_.empty() ? nullptr : screens_.back().get(); }

private:
    void truncate(std::size_t size);

    std::vector<std::unique_ptr<Screen>> screens_;
    std::vector<std::unique_ptr<Screen>> waiting_;
};

} // namespace redoubt
