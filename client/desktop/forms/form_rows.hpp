#pragma once

#include "client/desktop/app/context.hpp"
#include "client/desktop/ui/widgets.hpp"
#include "protocol/wire/messages.hpp"

// Rows that several screens have. Each takes its rows off the top of `area`.

namespace redoubt {

inline constexpr int maxPasswordCharacters = 128;

/// The neighbour of `value` among the rising `values`, going round.
int steppedThrough(std::span<const int> values, int value, int step);

/// "Easy", "Normal" or "Hard".
std::string titleOf(Difficulty difficulty);

/// What a room of this mode starts with.
RoomOptions usualOptionsFor(Mode mode);

struct MatchChoices {
    RoomOptions options;
    std::string levelName;
    int levels{};                                   ///< How many there are to choose from.
    int people{};                                   ///< Bots are counted on top of them.
    std::function<void(const RoomOptions&)> change; ///< Empty: they are only shown.
};
inline constexpr int matchRows = 6;
/// Mode, level, bots, their skill, and then difficulty or limits.
void addMatchRows(Ui& ui, Rect& area, const MatchChoices& choices);

void addSeatsRow(Ui& ui, Rect& area, const MatchChoices& choices);

/// One or two players at this machine.
void addPlayersRow(Ui& ui, Rect& area, AppContext& context);

/// Edits one player's name in the preferences.
class NameRow {
public:
    NameRow(AppContext& context, int player);

    /// Call it after input, to take over what was typed.
    void commit();
    void add(Ui& ui, Rect& area, const std::string& label);

private:
    AppContext* context_;
    int player_;
    TextEdit edit_;
    std::string committed_;
};

} // namespace redoubt
