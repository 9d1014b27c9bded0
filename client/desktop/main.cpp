#include "client/desktop/start.hpp"
#include "client/desktop/window/devices.hpp"
#include "client/desktop/window/display.hpp"
#include "client/desktop/window/game_window.hpp"
#include "platform/exit_code.hpp"

#include <cstdio>

namespace redoubt {
namespace {

Ending run(int count, const char* const* arguments) {
    const auto parsed = parseDesktopFlags(count, arguments);
    if (const int* exitCode = std::get_if<int>(&parsed)) return {*exitCode};
    const auto& flags = std::get<DesktopFlags>(parsed);

    requireDisplay();
    App app{userFolders(), realWindowServices(), Clock::now()};
    openFirstScreens(app.context(), flags);
    if (app.context().ending) return *app.context().ending;
    return runInWindow(app, flags.windowSize);
}

} // namespace
} // namespace redoubt

int main(int count, char** arguments) {
    try {
        const redoubt::Ending ending = redoubt::run(count, arguments);
        if (!ending.error.empty()) std::fprintf(stderr, "redoubt: %s\n", ending.error.c_str());
        return ending.exitCode;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "redoubt: %s\n", error.what());
        return redoubt::exitFailure;
    }
}
