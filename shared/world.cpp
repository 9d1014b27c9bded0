#include "shared/world.hpp"

#include <xxhash.h>

#include <bit>
#include <span>
#include <type_traits>

namespace redoubt {
namespace {

template <class Item>
std::uint64_t chained(std::uint64_t hash, std::span<const Item> items) {
    static_assert(std::has_unique_object_representations_v<Item>, "padding would be hashed");
    static_assert(std::endian::native == std::endian::little);
    if (items.empty()) return hash;
    return std::rotl(hash, 5) * 0x9e3779b97f4a7c15ULL ^ XXH3_64bits(items.data(), items.size_bytes());
}

} // namespace

std::uint64_t hashOf(const World& world) {
    auto hash = static_cast<std::uint64_t>(world.tick);
    hash = chained<Standing>(hash, {&world.standing, 1});
    hash = chained<Tile>(hash, world.terrain.tiles());
    hash = chained<Seat>(hash, world.seats);
    hash = chained<Tank>(hash, world.tanks);
    hash = chained<Shell>(hash, world.shells);
    hash = chained<Pickup>(hash, world.pickups);
    hash = chained<Base>(hash, world.bases);
    return chained<Flag>(hash, world.flags);
}

} // namespace redoubt
