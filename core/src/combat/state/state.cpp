#include "combat/state/state.hpp"

namespace lockhit::detail {

State::State(const Rules& rules, const WorldDef& def)
    : Tables{rules}, capacities{def.capacities}, rng{def.seed} {
    link_references();
    if (rules.features.has(Feature::maps)) {
        known_obstacles = 0;
    }
    for (const Pool& pool : pools) {
        std::uint32_t& rows = capacities.*pool.capacity;
        const std::uint32_t usual = rules.features.has(Feature::open_pools)
                                        ? pool.most
                                        : std::max(capacities.units, 256U) * pool.for_each_unit;
        rows = std::min(rows != 0 ? rows : usual, pool.most);
    }
}

void State::walk(StateWalker& walker) {
    for (const Pool& pool : pools) {
        walker.value(pool.name, capacities.*pool.capacity);
    }
    walker.value("rng", rng);
    if (known_obstacles) {
        walker.value("known_obstacles", *known_obstacles);
    }
    walk_tables(walker);
}

} // namespace lockhit::detail
