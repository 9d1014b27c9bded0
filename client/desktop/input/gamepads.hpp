#pragma once

#include "client/desktop/input/input_event.hpp"
#include "platform/time.hpp"
#include "shared/geometry.hpp"

#include <bitset>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace redoubt {

/// One plugged-in pad as the system reports it. Axes run from -100 to 100, rightwards and downwards.
struct PadReading {
    int device{}; ///< The system's number, which may be another after plugging in again.
    std::string model;
    Pixel stick;
    Pixel cross;
    std::bitset<padButtons> buttons;
};

/// Turns readings into presses and releases, and keeps each pad's number while it is unplugged.
class Gamepads {
public:
    /// A pad that is missing from `readings` releases everything. Held directions repeat, for menus.
    std::vector<PadEvent> update(std::span<const PadReading> readings, Instant now);

private:
    struct Pad {
        std::optional<int> device; ///< Empty while it is unplugged.
        std::string model;
        std::optional<Direction> leaning;
        std::bitset<padControls> held;
        Instant nextRepeat;
    };

    void plugIn(const PadReading& reading);
    void report(int number, const PadReading& reading, Instant now, std::vector<PadEvent>& events);

    std::vector<Pad> pads_;
};

} // namespace redoubt
