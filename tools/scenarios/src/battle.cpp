#include "scenarios/battle.hpp"

#include "lockhit/math/literals.hpp"

namespace lockhit::scenarios {

Scenario battle(const Ruleset& rules, std::uint32_t units, std::uint64_t seed) {
    using namespace literals;
    constexpr Fixed spacing = 4_fx;
    constexpr std::uint32_t ticks_between_swings = 10;
    const auto ranks = static_cast<std::uint32_t>(sqrt(Amount::from_int(units)).ceil() + 1) / 2 * 2;
    const Fixed corner = -spacing * ranks / 2;

    Scenario scenario{.name = "battle", .seed = seed, .ticks = 30 * rules.ticks_per_second()};
    Rng rng{seed};
    for (std::uint32_t i = 0; i < units; ++i) {
        const std::uint32_t side = i % 2;
        const Fixed x = corner + spacing * (i % ranks) + rng.between(Fixed{}, spacing);
        const Fixed y = corner + spacing * (i / ranks) + rng.between(Fixed{}, spacing);
        const Fixed march = rng.between(12_fx, 24_fx);
        const Fixed drift = rng.between(-6_fx, 6_fx);
        const Vec2 route{side == 0 ? march : -march, drift};
        scenario.units.push_back(
            {.def = {.type = rules.find_unit_type(i / 2 % 2 == 0 ? "swordsman" : "pikeman"),
                     .team = static_cast<Team>(side),
                     .seat = i < 2 ? static_cast<Seat>(side) : no_seat,
                     .position = {x, y},
                     .heading = atan2(route.y, route.x),
                     .patrol = Vec2{x, y} + route,
                     .ready_in_ticks = 1 + i / 4 % ticks_between_swings}});
    }
    return scenario;
}

} // namespace lockhit::scenarios
