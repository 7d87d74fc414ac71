#include "combat/systems/stats.hpp"

namespace lockhit::detail {
namespace {

MemoryKey captured_key(const Rules& rules, std::uint32_t cast, std::uint16_t stat, Who who = Who::caster) {
    return {Owner::cast, Topic::captured_stat, cast,
            rules.captured_places[stat] + (who == Who::aimed ? 1U << 16 : 0U)};
}

void capture_stat(Fight& fight, std::uint32_t cast, std::uint16_t stat, Who who = Who::caster) {
    Memories& memories = fight.state.memories;
    const UnitId unit = (who == Who::aimed ? fight.state.casts.target : fight.state.casts.caster)[cast];
    if (fight.state.units.exists(unit) && fight.has_room(Limit::memories, memories.size())) {
        memories.set_precise(captured_key(fight.rules, cast, stat, who),
                             stat_of(fight, unit.index, stat, fight.state.casts.caster[cast]));
    }
}

} // namespace

void capture_stats(Fight& fight, std::uint32_t cast) {
    for (const std::uint16_t stat : fight.rules.captured_stats) {
        if (stat != number_of(Stat::resource) || fight.is_passive(cast)) {
            capture_stat(fight, cast, stat);
        } else {
            capture_resource(fight, cast);
        }
        if (fight.rules.captures_aimed) {
            capture_stat(fight, cast, stat, Who::aimed);
        }
    }
}

void capture_resource(Fight& fight, std::uint32_t cast) {
    const std::uint16_t stat = number_of(Stat::resource);
    if (fight.rules.captured_places[stat] != no_entry &&
        fight.state.memories.find(captured_key(fight.rules, cast, stat)) == no_row) {
        capture_stat(fight, cast, stat);
    }
}

Precise stat_at_cast(const Fight& fight, std::uint32_t cast, std::uint16_t stat, Who who) {
    const State& state = fight.state;
    const std::uint32_t row = state.memories.find(captured_key(fight.rules, cast, stat, who));
    if (row == no_row) {
        return who == Who::aimed ? Precise{}
                                 : fight.rules.units[number_of(state.casts.caster_type[cast])].base_stat(
                                       stat, state.casts.caster_level[cast]);
    }
    return state.memories.precise_at(row);
}

} // namespace lockhit::detail
