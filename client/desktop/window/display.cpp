#include "client/desktop/window/display.hpp"

#include <SFML/Window/Context.hpp>
#include <dlfcn.h>
#include <fmt/core.h>

#include <cstdlib>
#include <stdexcept>
#include <string_view>

namespace redoubt {

void requireDisplay() {
    // SFML has loaded Xlib, and we need only this one function of it. The connection stays open, because a
    // display resets when its last one closes.
    const auto openDisplay = reinterpret_cast<void* (*)(const char*)>(dlsym(RTLD_DEFAULT, "XOpenDisplay"));
    static const void* const connection = openDisplay == nullptr ? nullptr : openDisplay(nullptr);
    if (connection != nullptr) return;

    const char* name = std::getenv("DISPLAY");
    const std::string cause = name == nullptr || *name == '\0'
                                  ? "there is no display (DISPLAY is not set)"
                                  : fmt::format("cannot open the display {}", name);
    throw std::runtime_error{cause +
                             ". Start the game from a desktop; redoubt-server and redoubt-bots need none."};
}

bool drawsInSoftware() {
    constexpr unsigned glRenderer = 0x1F01;
    const auto getString =
        reinterpret_cast<const char* (*)(unsigned)>(sf::Context::getFunction("glGetString"));
    const char* name = getString == nullptr ? nullptr : getString(glRenderer);
    const std::string_view renderer = name == nullptr ? "" : name;
    return renderer.starts_with("llvmpipe") || renderer.starts_with("softpipe");
}

} // namespace redoubt
