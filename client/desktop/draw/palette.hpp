#pragma once

#include "shared/kinds.hpp"

#include <algorithm>
#include <cstdint>

namespace redoubt {

struct Colour {
    std::uint8_t red{};
    std::uint8_t green{};
    std::uint8_t blue{};
    std::uint8_t alpha{};

    bool operator==(const Colour&) const = default;

    /// With `share` (0 to 1) of its opacity.
    constexpr Colour faded(float share) const {
        return {red, green, blue, static_cast<std::uint8_t>(alpha * std::clamp(share, 0.0F, 1.0F))};
    }
};

constexpr Colour rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U),
            static_cast<std::uint8_t>(hex), 255};
}

namespace palette {
inline constexpr Colour black = rgb(0x07080f);
inline constexpr Colour backdrop = rgb(0x0e101b); ///< Behind everything.
inline constexpr Colour well = rgb(0x121523);     ///< Inside a text field or a list.
inline constexpr Colour panel = rgb(0x1c2136);
inline constexpr Colour raised = rgb(0x2b3352);
inline constexpr Colour edge = rgb(0x48547e);
inline constexpr Colour disabled = rgb(0x5f688a);
inline constexpr Colour dim = rgb(0x97a1c2); ///< Labels and hints.
inline constexpr Colour text = rgb(0xeef0f7);
inline constexpr Colour white = rgb(0xffffff); ///< As a tint, changes nothing.
inline constexpr Colour gold = rgb(0xffc53d);  ///< Also focus and headings.
inline constexpr Colour teal = rgb(0x3fd6c6);
inline constexpr Colour good = rgb(0x7fdc5a);
inline constexpr Colour warning = rgb(0xff9440);
inline constexpr Colour danger = rgb(0xff5a5a);
inline constexpr Colour shade = black.faded(0.7F); ///< Over a match, under a menu.
} // namespace palette

constexpr Colour colourOf(Team team) {
    if (team == Team::None) return palette::text;
    return team == Team::Gold ? palette::gold : palette::teal;
}

} // namespace redoubt
