#pragma once

#include "client/desktop/input/input_event.hpp"
#include "shared/kinds.hpp"

#include <array>
#include <optional>

namespace redoubt {

/// The first four are in the order of Direction.
enum class Action : std::uint8_t {
    Up,
    Right,
    Down,
    Left,
    Fire,
    Scoreboard,
    Chat,
    TeamChat,
    Menu,
    NetGraph,
    FullScreen
};
template <>
inline constexpr auto namesOf<Action> =
    std::to_array<std::string_view>({"up", "right", "down", "left", "fire", "scoreboard", "chat", "team_chat",
                                     "menu", "net_graph", "full_screen"});

/// Each player has keys of their own for these.
constexpr bool drivesTank(Action action) {
    return action <= Action::Fire;
}

inline constexpr int localPlayers = 2;

struct BoundAction {
    Action action{};
    int player{};
    bool down{};
    int source{}; ///< Differs for each key and for each control of each pad.
};

/// Which key and which control of a pad does what. None does two things.
class Bindings {
public:
    Bindings();

    std::optional<Key> key(int player, Action action) const;
    std::optional<PadControl> control(Action action) const;

    /// Whatever had that key or control gets this action's old one.
    void bind(int player, Action action, std::optional<Key> key);
    void bind(Action action, std::optional<PadControl> control);

    /// Empty for a repeat, and for what is not bound. The first pad is the second player's, so that one pad
    /// and the keyboard are enough for two.
    std::optional<BoundAction> actionOf(const InputEvent& event) const;

    bool operator==(const Bindings&) const = default;

private:
    std::array<std::optional<Key>, localPlayers * countOf<Action>> keys_;
    std::array<std::optional<PadControl>, countOf<Action>> controls_;
};

} // namespace redoubt
