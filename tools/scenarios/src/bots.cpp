#include "scenarios/bots.hpp"

#include "bot_kinds.hpp"

#include <algorithm>

namespace lockhit::scenarios {
namespace {

constexpr std::uint64_t orders_per_second = 5;

/// Seats take turns, so that their orders fall on different ticks.
bool is_turn_of(Seat seat, const World& world) {
    const std::uint64_t rate = world.rules().ticks_per_second();
    const std::uint64_t tick = std::uint64_t{count(world.tick())} + static_cast<std::uint64_t>(seat);
    return (tick + 1) * orders_per_second / rate != tick * orders_per_second / rate;
}

} // namespace

std::vector<Seat> seats_of(const Scenario& scenario) {
    std::vector<Seat> seats;
    for (const PlacedUnit& unit : scenario.units) {
        if (unit.def.seat != no_seat && std::find(seats.begin(), seats.end(), unit.def.seat) == seats.end()) {
            seats.push_back(unit.def.seat);
        }
    }
    std::sort(seats.begin(), seats.end());
    return seats;
}

std::optional<Order> bot_order(const World& world, const Scenario& scenario, Seat seat) {
    if (!is_turn_of(seat, world) || world.match_end()) {
        return std::nullopt;
    }
    Rng rng{Rng{scenario.seed}.next() +
            (std::uint64_t{count(world.tick())} << 8 | static_cast<std::uint64_t>(seat))};
    return world.rules().points_of(RouteId{0}).empty() ? brawl_order(world, seat, rng)
                                                       : lane_order(world, scenario, seat, rng);
}

Players::Players(const Scenario& scenario)
    : scenario_{scenario}, bot_seats_{scenario.bots ? seats_of(scenario) : std::vector<Seat>{}},
      next_number_(bot_seats_.size(), static_cast<std::uint32_t>(scenario.commands.size())) {}

std::span<const Command> Players::commands_for(const World& world) {
    commands_ = scripted_commands(scenario_, world.tick() + 1);
    for (std::size_t i = 0; i < bot_seats_.size(); ++i) {
        if (const std::optional<Order> order = bot_order(world, scenario_, bot_seats_[i])) {
            commands_.push_back(to_command(bot_seats_[i], next_number_[i]++, *order));
        }
    }
    return commands_;
}

} // namespace lockhit::scenarios
