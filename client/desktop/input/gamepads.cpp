#include "client/desktop/input/gamepads.hpp"

#include <algorithm>
#include <array>

namespace redoubt {
namespace {

constexpr int pressedFrom = 50;
/// The direction that a stick already has counts this much more, so that it does not flutter at a border.
constexpr int stickiness = 15;
constexpr auto firstRepeat = std::chrono::milliseconds{400};
constexpr auto laterRepeats = std::chrono::milliseconds{90};
constexpr std::array directions{Direction::Up, Direction::Right, Direction::Down, Direction::Left};

int pushToward(Pixel axes, Direction direction) {
    const Point unit = moved({}, direction, 1);
    return axes.x * unit.x + axes.y * unit.y;
}

std::optional<Direction> leaningOf(Pixel stick, std::optional<Direction> before) {
    const auto push = [&](Direction direction) {
        return pushToward(stick, direction) + (direction == before ? stickiness : 0);
    };
    const Direction strongest = std::ranges::max(directions, {}, push);
    return push(strongest) >= pressedFrom ? std::optional{strongest} : std::nullopt;
}

} // namespace

std::vector<PadEvent> Gamepads::update(std::span<const PadReading> readings, Instant now) {
    const auto readingOf = [&](const Pad& pad) {
        return std::ranges::find_if(readings, [&](const PadReading& reading) {
            return reading.device == pad.device && reading.model == pad.model;
        });
    };
    for (Pad& pad : pads_) {
        if (readingOf(pad) == readings.end()) pad.device.reset();
    }
    for (const PadReading& reading : readings) plugIn(reading);

    std::vector<PadEvent> events;
    for (int number = 0; number < std::ssize(pads_); ++number) {
        const auto reading = readingOf(pads_[number]);
        report(number, reading == readings.end() ? PadReading{} : *reading, now, events);
    }
    return events;
}

void Gamepads::plugIn(const PadReading& reading) {
    if (std::ranges::any_of(pads_, [&](const Pad& pad) { return pad.device == reading.device; })) return;

    auto place = std::ranges::find_if(
        pads_, [&](const Pad& pad) { return !pad.device && pad.model == reading.model; });
    if (place == pads_.end()) place = std::ranges::find_if(pads_, [](const Pad& pad) { return !pad.device; });
    if (place == pads_.end()) place = pads_.emplace(pads_.end());
    place->device = reading.device;
    place->model = reading.model;
}

void Gamepads::report(int number, const PadReading& reading, Instant now, std::vector<PadEvent>& events) {
    Pad& pad = pads_[number];
    pad.leaning = leaningOf(reading.stick, pad.leaning);
    std::bitset<padControls> held{reading.buttons.to_ullong() << directions.size()};
    for (const Direction direction : directions) {
        held[static_cast<std::size_t>(direction)] =
            direction == pad.leaning || pushToward(reading.cross, direction) >= pressedFrom;
    }

    for (std::size_t index = 0; index < held.size(); ++index) {
        const auto control = static_cast<PadControl>(index);
        if (held[index] != pad.held[index]) {
            events.push_back({number, control, held[index]});
            pad.nextRepeat = now + firstRepeat;
        } else if (held[index] && index < directions.size() && now >= pad.nextRepeat) {
            events.push_back({.pad = number, .control = control, .repeat = true});
            pad.nextRepeat = now + laterRepeats;
        }
    }
    pad.held = held;
}

} // namespace redoubt
