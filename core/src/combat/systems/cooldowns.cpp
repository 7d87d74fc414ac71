#include "combat/systems/cooldowns.hpp"

#include "combat/systems/formulas/formulas.hpp"

#include <algorithm>

namespace lockhit::detail {
namespace {

FineTime cooldown_of(const Fight& fight, const Cast& cast) {
    // After a wind-up, a cast is a tick from the last in any case.
    const Skill& skill = fight.skill(cast.skill);
    return time_of(skill.cooldown, scope_before(fight, cast),
                   skill.wind_up.count == 0 ? fine_tick : shortest_period);
}

/// The charges that are missing, and the time that each takes.
struct Recharge {
    std::uint32_t spent = 0;
    FineTime each = 0;
};

Recharge recharge_of(const Fight& fight, const Cast& cast) {
    const SlotColumns& slot = *fight.state.units.slots[cast.slot];
    const std::uint32_t unit = cast.caster.index;
    if (slot.recharged_at.tick[unit] <= fight.order_tick()) {
        return {};
    }
    const FineTime each =
        slot.charge_time[unit] != 0 ? slot.charge_time[unit] : std::max(cooldown_of(fight, cast), fine_tick);
    const FineTime spent = (slot.recharged_at[unit] - fine(fight.order_tick()) - fine_tick / 2) / each + 1;
    const std::uint32_t most =
        std::min<std::uint32_t>(fight.skill(cast.skill).charges, slot.most_spent[unit]);
    return {static_cast<std::uint32_t>(std::min<FineTime>(spent, most)), each};
}

} // namespace

std::uint32_t charges_ready(const Fight& fight, const Cast& cast) {
    return fight.skill(cast.skill).charges - recharge_of(fight, cast).spent;
}

void spend_charge(Fight& fight, const Cast& cast, FineTime released_at) {
    SlotColumns& slot = *fight.state.units.slots[cast.slot];
    const std::uint32_t unit = cast.caster.index;
    const FineTime cooldown = cooldown_of(fight, cast);
    const auto [spent, each] = fight.has(Feature::charge_counts) ? recharge_of(fight, cast) : Recharge{};
    FineTime end = std::max(slot.recharged_at[unit], released_at);
    // The charge that is on its way keeps its time, and those behind it take the present cooldown.
    for (std::uint32_t behind = 1; behind < spent; ++behind) {
        end = std::min(end - each + cooldown, last_fine_time);
    }
    slot.recharged_at.set(unit, end + cooldown);
    slot.charge_time.set(unit, cooldown);
    slot.most_spent.set(unit, static_cast<std::uint8_t>(spent + 1));
}

void shift_cooldown(Fight& fight, const Cast& cast, FineTime by) {
    SlotColumns& slot = *fight.state.units.slots[cast.slot];
    const std::uint32_t unit = cast.caster.index;
    const bool is_running = slot.recharged_at.tick[unit] > fight.now;
    if (is_running && fight.has(Feature::charge_counts)) {
        slot.most_spent.set(unit, static_cast<std::uint8_t>(recharge_of(fight, cast).spent));
    }
    if (is_running || !fight.has(Feature::running_cooldowns)) {
        const FineTime now = fine(fight.now);
        slot.recharged_at.set(unit, std::max(std::max(slot.recharged_at[unit], now) + by, now));
    }
}

void set_cooldown(Fight& fight, const Cast& cast, FineTime left) {
    SlotColumns& slot = *fight.state.units.slots[cast.slot];
    slot.recharged_at.set(cast.caster.index, fine(fight.now) + left);
    slot.charge_time.set(cast.caster.index, 0);
    slot.most_spent.set(cast.caster.index, UINT8_MAX);
}

} // namespace lockhit::detail
