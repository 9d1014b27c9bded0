#include "protocol/replay/frames.hpp"

#include "protocol/replay/chunks.hpp"
#include "protocol/replay/delta.hpp"

namespace redoubt::replay {
namespace {

static_assert(formatNumber == 1 && countOf<Mode> == 5 && countOf<Difficulty> == 3 && countOf<TankKind> == 6 &&
                  countOf<PowerUp> == 6,
              "a new value needs a new format number, so that earlier releases say why they cannot play it");

// Limits of the format, above those of today's rules.
constexpr std::size_t mostItems = 1024;
constexpr std::size_t mostEvents = 4096;
constexpr std::size_t mostLevelBytes = 1 << 17;

constexpr unsigned materialShift = 4;

/// Spelled out, so that files do not depend on the defaults of Rules.
constexpr Rules blankRules{.difficulty = {}, .seats = 0, .stage = 0};

/// A list whose items are matched by their place in it.
template <class Item>
void putList(std::string& out, const std::vector<Item>& was, const std::vector<Item>& now) {
    putNumber(out, now.size());
    for (std::size_t index = 0; index < now.size(); ++index)
        putChange(out, index < was.size() ? was[index] : Item{}, now[index]);
}

template <class Item>
void applyList(Source& in, std::vector<Item>& items) {
    items.resize(in.upTo(mostItems));
    for (Item& item : items) applyChange(in, item);
}

template <class Item, class Key>
const Item& earlier(const std::vector<Item>& items, Key Item::* key, Key wanted) {
    static const Item none{};
    const auto found = std::ranges::lower_bound(items, wanted, {}, key);
    return found != items.end() && (*found).*key == wanted ? *found : none;
}

/// A list whose items are matched by a rising key, of which only the gaps are written.
template <class Item, class Key>
void putKeyed(std::string& out, const std::vector<Item>& was, const std::vector<Item>& now, Key Item::* key) {
    putNumber(out, now.size());
    int next = 0;
    for (const Item& item : now) {
        putNumber(out, item.*key - next);
        putChange(out, earlier(was, key, item.*key), item);
        next = item.*key + 1;
    }
}

template <class Item, class Key>
void applyKeyed(Source& in, std::vector<Item>& items, Key Item::* key, std::size_t keyCount) {
    std::vector<Item> now(in.upTo(keyCount));
    std::size_t next = 0;
    for (Item& item : now) {
        next += in.upTo(keyCount);
        if (next >= keyCount) throw Unsound{};
        item = earlier(items, key, static_cast<Key>(next));
        item.*key = static_cast<Key>(next++);
        applyChange(in, item);
    }
    items = std::move(now);
}

/// Its size, then for each tile that changed its distance from the last such and what it is now, then 0.
void putTerrain(std::string& out, const Terrain& was, const Terrain& now) {
    putNumber(out, now.columns());
    putNumber(out, now.rows());
    if (was != now) {
        const bool sameSize = was.size() == now.size();
        std::size_t passed = 0;
        for (std::size_t index = 0; index < now.tiles().size(); ++index) {
            const Tile tile = now.tiles()[index];
            if (tile == (sameSize ? was.tiles()[index] : Tile{})) continue;
            putNumber(out, index + 1 - passed);
            putNumber(out, static_cast<unsigned>(tile.material()) << materialShift | tile.pieces());
            passed = index + 1;
        }
    }
    putNumber(out, 0);
}

Tile readTile(Source& in) {
    const std::size_t code = in.upTo(static_cast<unsigned>(Material::Snow) << materialShift);
    const auto material = static_cast<Material>(code >> materialShift);
    return material == Material::Brick ? Tile::brick(code & Tile::allPieces) : Tile{material};
}

void applyTerrain(Source& in, Terrain& terrain) {
    const auto columns = static_cast<int>(in.upTo(maxFieldTiles));
    const auto rows = static_cast<int>(in.upTo(maxFieldTiles));
    if (columns != terrain.columns() || rows != terrain.rows()) terrain = {columns, rows};

    std::size_t passed = 0;
    while (const std::size_t distance = in.upTo(terrain.tiles().size() - passed)) {
        passed += distance;
        terrain.tiles()[passed - 1] = readTile(in);
    }
}

} // namespace

std::string encodeOpening(const ReplayOpening& opening) {
    std::string out;
    putText(out, opening.release);
    putNumber(out, opening.recordedAt);
    putNumber(out, opening.fromServer ? 1 : 0);
    if (opening.fromServer) {
        putNumber(out, opening.rulesVersion);
        putChange(out, blankRules, opening.rules);
        putText(out, opening.levelText);
    }
    return out;
}

ReplayOpening decodeOpening(std::string_view bytes) {
    constexpr std::size_t lastSecondOf9999 = 253'402'300'799;
    Source in{bytes};
    ReplayOpening opening;
    applyChange(in, opening.release);
    opening.recordedAt = in.upTo(lastSecondOf9999);
    opening.fromServer = in.upTo(1) == 1;
    if (opening.fromServer) {
        opening.rulesVersion = static_cast<int>(in.upTo(largestNumber));
        opening.rules = blankRules;
        applyChange(in, opening.rules);
        opening.levelText = in.text(mostLevelBytes);
    }
    return opening;
}

void putFrame(std::string& out, const Scene& before, const Scene& scene, std::span<const Event> events) {
    putChange(out, before.tick, scene.tick);
    putChange(out, before.status, scene.status);
    putTerrain(out, before.terrain, scene.terrain);
    putList(out, before.pickups, scene.pickups);
    putList(out, before.bases, scene.bases);
    putList(out, before.flags, scene.flags);
    putKeyed(out, before.players, scene.players, &ScenePlayer::seat);
    putKeyed(out, before.tanks, scene.tanks, &SceneTank::id);
    putKeyed(out, before.shells, scene.shells, &SceneShell::id);
    putNumber(out, events.size());
    for (const Event& event : events) putChange(out, Event{.tick = scene.tick}, event);
}

void applyFrame(Source& in, ReplayFrame& frame) {
    Scene& scene = frame.scene;
    applyChange(in, scene.tick);
    applyChange(in, scene.status);
    applyTerrain(in, scene.terrain);
    applyList(in, scene.pickups);
    applyList(in, scene.bases);
    applyList(in, scene.flags);
    applyKeyed(in, scene.players, &ScenePlayer::seat, nobody);
    applyKeyed(in, scene.tanks, &SceneTank::id, nobody);
    applyKeyed(in, scene.shells, &SceneShell::id, mostItems);
    frame.events.assign(in.upTo(mostEvents), Event{.tick = scene.tick});
    for (Event& event : frame.events) applyChange(in, event);
}

Tick tickAhead(Source in, Tick before) {
    applyChange(in, before);
    return before;
}

void putMark(std::string& out, const Event& event) {
    putChange(out, Event{}, event);
}

Event readMark(Source& in) {
    Event event;
    applyChange(in, event);
    return event;
}

void putStep(std::string& out, const ReplayStep& before, const ReplayStep& step) {
    putList(out, before.inputs, step.inputs);
    putList(out, {}, step.changes);
    putWord(out, step.hash);
}

void applyStep(Source& in, ReplayStep& step) {
    applyList(in, step.inputs);
    step.changes.clear();
    applyList(in, step.changes);
    step.hash = in.word();
}

} // namespace redoubt::replay
