#pragma once

#include "lockhit/combat/world.hpp"

#include <array>
#include <vector>

namespace lockhit::detail {

/// Plays every unit that has a seat, under any rules: it casts what it can at enemies, or else closes on
/// them.
class SeededPlayers {
public:
    /// The commands for the world's next tick.
    std::vector<Command> commands_for(const World& world);

private:
    Order order_for(const World& world, const UnitView& unit, const UnitView& enemy);

    Rng rng_{3};
    std::array<std::uint32_t, 255> commands_sent_{};
};

} // namespace lockhit::detail
