#include "combat/systems/targeting/hit_memory.hpp"

namespace lockhit::detail {
namespace {

// An action's own memory is numbered as the action is. These keep the other two kinds apart from those.
constexpr std::uint32_t named_memories = 1U << 31;
constexpr std::uint32_t carrier_memories = 1U << 30;

} // namespace

HitRecord::HitRecord(const Action& action, const ActionContext& context) : memory_{action.memory} {
    const bool by_carrier = memory_.once_per == OncePer::carrier && context.carrier != no_row;
    owner_ = by_carrier ? Owner::carrier : Owner::cast;
    row_ = by_carrier ? context.carrier : context.cast;
    subject_ = memory_.name.given() ? named_memories | memory_.name.id : action.id;
    remembers_units_ =
        memory_.once_per || memory_.rehit_after.count != 0 ||
        (memory_.name.given() && !memory_.not_twice_running && !memory_.max_hits_per_unit.given());
}

HitRecord::HitRecord(const Fight& fight, std::uint32_t carrier)
    : memory_{fight.carrier_type(carrier).memory} {
    const Carriers& carriers = fight.state.carriers;
    const bool by_cast =
        memory_.once_per == OncePer::cast || (memory_.name.given() && memory_.once_per != OncePer::carrier);
    owner_ = by_cast ? Owner::cast : Owner::carrier;
    row_ = by_cast ? carriers.cast[carrier] : carrier;
    subject_ = memory_.name.given() ? named_memories | memory_.name.id
                                    : carrier_memories | number_of(carriers.type[carrier]);
    // With nothing said, a carrier hits each unit once.
    remembers_units_ = memory_.rehit_after.count != 0 ||
                       (memory_.once_per ? *memory_.once_per != OncePer::entry
                                         : !memory_.not_twice_running && !memory_.max_hits_per_unit.given());
}

bool HitRecord::admits(const Scope& scope, UnitId unit) const {
    const Fight& fight = scope.fight;
    const Memories& memories = fight.state.memories;
    if (memory_.max_hits_per_unit.given() && unit != no_unit &&
        memories.value_of(key(Topic::hit_total, unit)).value_or(0) >=
            whole_of(memory_.max_hits_per_unit, scope)) {
        return false;
    }
    return (!remembers_units_ || memories.value_of(key(Topic::hit, unit)).value_or(0) <= count(fight.now)) &&
           (!memory_.not_twice_running ||
            memories.value_of(key(Topic::last_hit)) != static_cast<std::int64_t>(packed(unit)));
}

std::uint32_t HitRecord::hits_left(const Scope& scope) const {
    if (!memory_.max_hits.given()) {
        return UINT32_MAX;
    }
    const std::int64_t made = scope.fight.state.memories.value_of(key(Topic::hit_total)).value_or(0);
    return static_cast<std::uint32_t>(std::max<std::int64_t>(whole_of(memory_.max_hits, scope) - made, 0));
}

bool HitRecord::note(Fight& fight, UnitId unit) const {
    Memories& memories = fight.state.memories;
    const std::size_t rows = (remembers_units_ ? 1U : 0U) + (memory_.not_twice_running ? 1U : 0U) +
                             (memory_.max_hits.given() ? 1U : 0U) +
                             (memory_.max_hits_per_unit.given() ? 1U : 0U);
    if (rows != 0 && !fight.has_room(Limit::memories, memories.size() + rows - 1)) {
        return false;
    }
    if (memory_.rehit_after.count != 0) {
        memories.start_timer(key(Topic::hit, unit), fight.now, memory_.rehit_after);
    } else if (remembers_units_) {
        memories.value_for(key(Topic::hit, unit)) = count(never);
    }
    if (memory_.not_twice_running) {
        memories.value_for(key(Topic::last_hit)) = static_cast<std::int64_t>(packed(unit));
    }
    if (memory_.max_hits_per_unit.given() && unit != no_unit) {
        ++memories.value_for(key(Topic::hit_total, unit));
    }
    if (memory_.max_hits.given()) {
        ++memories.value_for(key(Topic::hit_total));
    }
    return true;
}

} // namespace lockhit::detail
