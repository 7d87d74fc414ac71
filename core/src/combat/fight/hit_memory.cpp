#include "combat/fight/hit_memory.hpp"

namespace lockhit::detail {
namespace {

// An action's own memory is numbered as the action is. These keep the other two kinds apart from those.
constexpr std::uint32_t named_memories = 1U << 31;
constexpr std::uint32_t carrier_memories = 1U << 30;

} // namespace

HitRecord::HitRecord(const Action& action, const Occasion& occasion) : memory_{action.memory} {
    const bool by_carrier = memory_.once_per == OncePer::carrier && occasion.carrier != no_row;
    owner_ = by_carrier ? Owner::carrier : Owner::cast;
    row_ = by_carrier ? occasion.carrier : occasion.cast;
    subject_ = memory_.name.given() ? named_memories | memory_.name.id : action.id;
    remembers_units_ = memory_.once_per || memory_.rehit_after.count != 0 ||
                       (memory_.name.given() && !memory_.not_twice_running);
}

HitRecord::HitRecord(const Fight& fight, std::uint32_t carrier)
    : memory_{fight.type_of(fight.state.carriers[carrier]).memory} {
    const Carrier& flying = fight.state.carriers[carrier];
    const bool by_cast =
        memory_.once_per == OncePer::cast || (memory_.name.given() && memory_.once_per != OncePer::carrier);
    owner_ = by_cast ? Owner::cast : Owner::carrier;
    row_ = by_cast ? flying.cast : carrier;
    subject_ =
        memory_.name.given() ? named_memories | memory_.name.id : carrier_memories | number_of(flying.type);
    // With nothing said, a carrier hits each unit once.
    remembers_units_ = memory_.rehit_after.count != 0 ||
                       (memory_.once_per ? *memory_.once_per != OncePer::entry : !memory_.not_twice_running);
}

bool HitRecord::admits(const Fight& fight, UnitId unit) const {
    const Ledger& ledger = fight.state.ledger;
    const Note* const earlier = remembers_units_ ? ledger.find(key(Topic::hit, unit)) : nullptr;
    const Note* const last = memory_.not_twice_running ? ledger.find(key(Topic::last_hit)) : nullptr;
    return (earlier == nullptr || earlier->value <= count(fight.now)) &&
           (last == nullptr || static_cast<std::uint64_t>(last->value) != packed(unit));
}

std::uint32_t HitRecord::hits_left(const Fight& fight) const {
    if (memory_.max_hits == 0) {
        return UINT32_MAX;
    }
    const Note* const total = fight.state.ledger.find(key(Topic::hit_total));
    const std::int64_t made = total == nullptr ? 0 : total->value;
    return static_cast<std::uint32_t>(std::max<std::int64_t>(memory_.max_hits - made, 0));
}

bool HitRecord::note(Fight& fight, UnitId unit) const {
    Ledger& ledger = fight.state.ledger;
    const std::size_t notes = (remembers_units_ ? 1U : 0U) + (memory_.not_twice_running ? 1U : 0U) +
                              (memory_.max_hits != 0 ? 1U : 0U);
    if (notes != 0 &&
        !fight.has_room(Limit::memories, ledger.notes.size() + notes - 1, fight.state.capacities.memories)) {
        return false;
    }
    if (remembers_units_) {
        const std::uint32_t interval = memory_.rehit_after.count;
        ledger.write(key(Topic::hit, unit)).value = count(interval == 0 ? never : fight.now + interval);
    }
    if (memory_.not_twice_running) {
        ledger.write(key(Topic::last_hit)).value = static_cast<std::int64_t>(packed(unit));
    }
    if (memory_.max_hits != 0) {
        ++ledger.write(key(Topic::hit_total)).value;
    }
    return true;
}

} // namespace lockhit::detail
