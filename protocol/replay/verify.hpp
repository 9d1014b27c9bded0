#pragma once

#include "shared/geometry.hpp"

#include <cstdint>
#include <filesystem>
#include <string>

namespace redoubt {

struct Verification {
    enum class Verdict : std::uint8_t {
        Agrees, ///< As far as it goes: it may have been cut short.
        Differs,
        OtherRules,
        NoInputs, ///< A client's recording.
        Damaged,  ///< It agrees as far as it is sound.
    };

    Verdict verdict{};
    Tick tick{};         ///< The first that differs, or else the last that agrees.
    std::string message; ///< One line for the user, which names the file.
};

/// Plays a server's recording again from its inputs, and compares the world after every tick.
/// Throws FileError for a file that is no readable replay.
Verification verifyReplay(const std::filesystem::path& path);

} // namespace redoubt
