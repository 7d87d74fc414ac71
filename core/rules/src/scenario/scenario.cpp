#include "lockhit/rules/scenario.hpp"

#include "lockhit/base/text.hpp"

#include <algorithm>

namespace lockhit {

Result<void> spawn_units(World& world, const Scenario& scenario) {
    const bool has_units = !world.units().empty();
    for (std::uint32_t place = 0; place < scenario.units.size(); ++place) {
        const Result<UnitId> id =
            has_units ? Result<UnitId>{no_unit} : world.spawn(scenario.units[place].def);
        if (!id || *id != UnitId{place, 0}) {
            const Error error = id ? Error{"the world already has units"} : id.error();
            return error.at("scenario " + in_quotes(scenario.name) + ", unit " + std::to_string(place));
        }
    }
    return {};
}

Result<World> start_world(const Ruleset& rules, const Scenario& scenario, std::optional<std::uint64_t> seed) {
    World world{rules, {.seed = seed.value_or(scenario.seed), .capacities = scenario.capacities}};
    if (const Result<void> spawned = spawn_units(world, scenario); !spawned) {
        return spawned.error();
    }
    return world;
}

std::vector<Command> scripted_commands(const Scenario& scenario, Tick tick) {
    const std::vector<ScriptedOrder>& all = scenario.commands;
    std::vector<Command> commands;
    auto each = std::partition_point(all.begin(), all.end(),
                                     [tick](const ScriptedOrder& order) { return order.tick < tick; });
    for (; each != all.end() && each->tick == tick; ++each) {
        const Seat seat = each->unit < scenario.units.size() ? scenario.units[each->unit].def.seat : no_seat;
        const UnitId target = each->target ? UnitId{*each->target, 0} : no_unit;
        const auto number = static_cast<std::uint32_t>(each - all.begin());
        const Order order{each->kind,  {each->unit, 0}, each->slot,  target,
                          each->point, each->item,      each->queued};
        std::vector<UnitId> selection;
        for (std::uint32_t place = 0;
             each->unit_count > 1 && place < std::min<std::size_t>(each->unit_count, max_selection);
             ++place) {
            selection.push_back({each->unit + place, 0});
        }
        const Result<Command> for_all = to_command(seat, number, order, selection);
        commands.push_back(for_all ? *for_all : to_command(seat, number, order));
    }
    return commands;
}

} // namespace lockhit
