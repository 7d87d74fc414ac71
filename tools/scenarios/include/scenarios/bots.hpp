#pragma once

#include "lockhit/rules/scenario.hpp"

#include <optional>
#include <vector>

namespace lockhit::scenarios {

/// The seats that own a unit at the start, in order.
[[nodiscard]] std::vector<Seat> seats_of(const Scenario& scenario);

/// What the bot in a seat orders for the world's next tick. It decides five times a second, and plays lanes
/// if the rules have routes. It remembers nothing: the answer follows from the arguments.
[[nodiscard]] std::optional<Order> bot_order(const World& world, const Scenario& scenario, Seat seat);

/// Gives a scenario's commands tick by tick: its script, and its bots' orders.
class Players {
public:
    /// The scenario must outlast it.
    explicit Players(const Scenario& scenario);

    /// The commands for the world's next tick. Valid until the next call.
    std::span<const Command> commands_for(const World& world);

private:
    const Scenario& scenario_;
    std::vector<Seat> bot_seats_;
    /// For each seat. The script's numbers are its own, and these go on from them.
    std::vector<std::uint32_t> next_number_;
    std::vector<Command> commands_;
};

} // namespace lockhit::scenarios
