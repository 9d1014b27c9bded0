#pragma once

#include "shared/driver/outlook.hpp"

#include <optional>

namespace redoubt::bot {

struct Shot {
    Direction direction{};
    int distance{};
};

/// The nearest opponent that a shell fired now would hit, by choice one straight ahead.
std::optional<Shot> findShot(const Outlook& outlook);

/// Whether a shell fired in `direction` spares the own base and the allies whom it would stun.
/// `settled` says that the tank in the world has made every turn that was asked of it.
bool isSafeToFire(const Outlook& outlook, Direction direction, bool settled);

} // namespace redoubt::bot
