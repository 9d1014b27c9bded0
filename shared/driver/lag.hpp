#pragma once

#include "shared/driver/outlook.hpp"

#include <array>

namespace redoubt::bot {

/// Over a network a bot sees an old world and its keys act late. This learns by how much, from how long a
/// change of steering takes to show in the world, and works out where the tank will be by then.
class Lag {
public:
    /// Call with every new world, before deciding.
    void observe(Tick tick, Steering applied);

    void record(Tick tick, Steering issued);

    Tick ticks() const { return ticks_; }

    /// Whether the world shows all the steering that was issued.
    bool isSettled(Tick tick) const { return !awaiting_ && tick > changedAt_ + ticks_; }

    Tank foresee(const World& world, const Layout& layout, TankId seat) const;

private:
    static constexpr Tick remembered = 32;
    static std::size_t slotOf(Tick tick) { return tick & (remembered - 1); }

    std::array<Steering, remembered> issued_{}; ///< By the tick of the world that it answered.
    Tick recordedAt_{};
    Tick changedAt_{};
    Tick ticks_{};
    Steering applied_{};
    Steering awaited_{};
    Tick awaitedSince_{};
    bool awaiting_{};
};

} // namespace redoubt::bot
