#pragma once

#include "shared/driver/outlook.hpp"

namespace redoubt::bot {

/// `wish`, unless that leads into a shell: then the keys that shoot the shell down or get out of its way.
/// Of equally good ways out, the bot keeps to the one that it is `holding`.
Input evade(const Outlook& outlook, Input wish, Steering holding);

} // namespace redoubt::bot
