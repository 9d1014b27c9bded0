#pragma once

#include "client/desktop/draw/palette.hpp"
#include "client/desktop/draw/rect.hpp"

#include <cstdint>
#include <string_view>

namespace redoubt {

/// The paint on a tank, a flag or a base. The first eight are the players'.
enum class Livery : std::uint8_t { Gold, Green, Blue, Pink, Orange, Violet, White, Teal, Steel, Sand, Red };

template <>
inline constexpr auto namesOf<Livery> = std::to_array<std::string_view>(
    {"gold", "green", "blue", "pink", "orange", "violet", "white", "teal", "steel", "sand", "red"});

/// Where a picture is in the atlas.
struct Sprite {
    Rect texels;
};

/// A picture from client/assets/. Frames repeat. Throws std::out_of_range for a name that is not there.
Sprite spriteNamed(std::string_view name, int frame = 0, Livery livery = Livery::Gold);

/// A livery's main colour, light enough for text.
Colour colourOf(Livery livery);

} // namespace redoubt
