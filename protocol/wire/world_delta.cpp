#include "protocol/wire/world_delta.hpp"

#include "protocol/wire/world_fields.hpp"

#include <cstring>

namespace redoubt {
namespace {

// A list is coded as the items that differ from their guesses: a 1, how many were skipped and the item's
// fields for each, then a 0. The order of the skip's code suits how far apart such items usually are.

template <class Item>
constexpr int skipOrder = 0;
template <>
constexpr int skipOrder<Tank> = 2;
template <>
constexpr int skipOrder<Seat> = 2;
template <>
constexpr int skipOrder<Shell> = 4;

/// The same for both directions. Tanks come before shells, whose guesses depend on them.
template <class SomeWorld, class Visit>
void forEachList(const World& baseline, SomeWorld& world, Visit visit) {
    visit(std::span{baseline.tanks}, std::span{world.tanks});
    visit(std::span{baseline.shells}, std::span{world.shells});
    visit(baseline.terrain.tiles(), world.terrain.tiles());
}

/// These change so seldom that one bit usually stands for them all.
template <class SomeWorld, class Visit>
void forEachCalmList(const World& baseline, SomeWorld& world, Visit visit) {
    visit(std::span{&baseline.standing, 1}, std::span{&world.standing, 1});
    visit(std::span{baseline.seats}, std::span{world.seats});
    visit(std::span{baseline.pickups}, std::span{world.pickups});
    visit(std::span{baseline.bases}, std::span{world.bases});
    visit(std::span{baseline.flags}, std::span{world.flags});
}

template <class Item>
bool sameBytes(const Item* one, const Item* other, std::size_t count) {
    return count == 0 || std::memcmp(one, other, count * sizeof(Item)) == 0;
}

/// The first index from `index` on whose item differs from its guess, or the list's size.
template <class Item>
std::size_t nextChange(const WorldFields<BitWriter>& fields, std::span<const Item> before,
                       std::span<const Item> items, std::size_t index) {
    if constexpr (std::is_same_v<Item, Tile>) {
        for (const std::size_t run : {512, 32}) {
            while (index + run <= items.size() && sameBytes(&before[index], &items[index], run)) index += run;
        }
    }
    for (; index < items.size(); ++index) {
        const Item guess = fields.guess(before[index]);
        if (!sameBytes(&guess, &items[index], 1)) break;
    }
    return index;
}

} // namespace

void encodeDelta(const World& baseline, const World& world, Bytes& delta) {
    delta.clear();
    BitWriter stream{delta};
    WorldFields fields{stream, baseline, world};
    const auto writeList = [&]<class Item>(std::span<const Item> before, std::span<const Item> items) {
        for (std::size_t next = 0;; ++next) {
            const std::size_t index = nextChange(fields, before, items, next);
            if (!codeFlag(stream, index < items.size())) return;
            codeSmall(stream, index - next, skipOrder<Item>);
            Item item = items[index];
            fields.code(item, fields.guess(before[index]), index);
            next = index;
        }
    };

    forEachList(baseline, world, writeList);
    bool calm = true;
    forEachCalmList(baseline, world, [&calm](auto before, auto items) {
        calm = calm && sameBytes(before.data(), items.data(), items.size());
    });
    if (!codeFlag(stream, calm)) forEachCalmList(baseline, world, writeList);
    stream.finish();
}

void applyDelta(const World& baseline, Tick tick, ByteView delta, World& world) {
    BitReader stream{delta};
    BitReader::require(baseline.tick <= tick && tick <= longestMatch, "a tick is out of its range");
    world.tick = tick;
    WorldFields fields{stream, baseline, world};
    for (Tank& tank : world.tanks) tank = fields.guess(tank);
    for (Shell& shell : world.shells) shell = fields.guess(shell);

    const auto readList = [&]<class Item>(std::span<const Item> /*before*/, std::span<Item> items) {
        for (std::size_t index = 0; codeFlag(stream, false); ++index) {
            index += codeSmall(stream, 0, skipOrder<Item>);
            BitReader::require(index < items.size(), "an index is out of its range");
            const Item guess = items[index];
            fields.code(items[index], guess, index);
        }
    };

    forEachList(baseline, world, readList);
    if (!codeFlag(stream, false)) forEachCalmList(baseline, world, readList);
    stream.finish();
}

std::uint16_t checksumOf(const World& world) {
    const std::uint64_t hash = hashOf(world);
    return static_cast<std::uint16_t>(hash ^ hash >> 32U);
}

} // namespace redoubt
