#include "combat/systems/history.hpp"

#include "combat/systems/formulas/turns.hpp"

namespace lockhit::detail {
namespace {

enum class Recorded : std::uint8_t { position, health, resource };

/// A status's records are a ring, with one place for each tick.
MemoryKey key_of_record(const Fight& fight, std::uint32_t status, std::uint32_t tick, Recorded what) {
    return {Owner::status, Topic::history, status,
            tick % (fight.status_type(status).records.count + 1) * 3 + number_of(what)};
}

PastState present_state(const Fight& fight, std::uint32_t unit) {
    const Units& units = fight.state.units;
    return {units.position[unit],
            std::clamp(units.health[unit], Amount{}, fight.traits[unit][Stat::max_health]),
            std::clamp(units.resource[unit], Amount{}, fight.traits[unit][Stat::max_resource])};
}

} // namespace

PastState state_ago(const Fight& fight, std::uint32_t unit, std::uint32_t ticks, UnitId reader) {
    std::uint32_t status = no_row;
    std::uint32_t reach = 0;
    for_each_status(fight, unit, [&](std::uint32_t row) {
        const std::uint32_t age =
            count(fight.now) - count(std::min(fight.state.statuses.applied_at[row], fight.now));
        if (const std::uint32_t own = std::min({ticks, fight.status_type(row).records.count, age});
            own > reach) {
            reach = own;
            status = row;
        }
    });
    // A status that came as a tick ended has no record of that tick.
    for (std::uint32_t tries = 0; reach != 0 && tries < 2; --reach, ++tries) {
        const auto recorded = [&](Recorded what) {
            return fight.state.memories.value_of(
                key_of_record(fight, status, count(fight.now) - reach, what));
        };
        if (const std::optional<std::int64_t> place = recorded(Recorded::position)) {
            const Vec2 position{Fixed::from_raw(static_cast<std::int32_t>(*place >> 32)),
                                Fixed::from_raw(static_cast<std::int32_t>(*place))};
            return {clamp_to_world(position), Amount::from_raw(recorded(Recorded::health).value_or(0)),
                    Amount::from_raw(recorded(Recorded::resource).value_or(0))};
        }
    }
    PastState present = present_state(fight, unit);
    present.resource = value_before_turn(fight, resource_in_turn, fight.state.units.id(unit), reader)
                           .value_or(present.resource)
                           .amount();
    return present;
}

void record_history(Fight& fight) {
    const Statuses& statuses = fight.state.statuses;
    Memories& memories = fight.state.memories;
    for (std::uint32_t row = 0; row < statuses.size(); ++row) {
        if (statuses.stacks[row] != 0 && fight.status_type(row).records.count != 0 &&
            fight.has_room(Limit::memories, memories.size() + 2)) {
            const PastState state = present_state(fight, statuses.holder[row]);
            const auto record = [&](Recorded what, std::int64_t value) {
                memories.value_for(key_of_record(fight, row, count(fight.now), what)) = value;
            };
            record(Recorded::position, std::int64_t{state.position.x.raw()} * (std::int64_t{1} << 32) +
                                           static_cast<std::uint32_t>(state.position.y.raw()));
            record(Recorded::health, state.health.raw());
            record(Recorded::resource, state.resource.raw());
        }
    }
}

} // namespace lockhit::detail
