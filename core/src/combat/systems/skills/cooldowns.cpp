#include "combat/systems/skills/cooldowns.hpp"

#include "combat/systems/adjustments.hpp"
#include "combat/systems/skills/slots.hpp"

namespace lockhit::detail {
namespace {

FineTime cooldown_of(const Fight& fight, const Cast& cast) {
    const Skill& skill = fight.skill(cast.skill);
    if (skill.rate.given()) {
        return cycle_of(fight, cast) - wind_up_of(fight, cast);
    }
    // After a wind-up, a cast is a tick from the last in any case.
    const FineTime least = skill.winds_up() ? shortest_period : fine_tick;
    const FineTime time = time_of(skill.cooldown, scope_before(fight, cast), least);
    const bool is_adjusted = time != 0 && fight.traits[cast.caster.index].adjusts;
    return is_adjusted
               ? fine_ticks(adjust_skill(fight, cast, Adjusted::cooldown, Precise::from_raw(time)), least)
               : time;
}

std::uint32_t charges_of(const Fight& fight, const Cast& cast) {
    return std::max(whole_of(fight.skill(cast.skill).charges, scope_before(fight, cast), max_charges), 1U);
}

/// The charges that are missing, and the time that each takes.
struct Recharge {
    std::uint32_t spent = 0;
    FineTime each = 0;
};

Recharge recharge_of(const Fight& fight, const Cast& cast, const Cooldown& cooldown) {
    if (nearest_tick(cooldown.recharged_at) <= fight.order_tick()) {
        return {};
    }
    const FineTime each =
        cooldown.charge_time != 0 ? cooldown.charge_time : std::max(cooldown_of(fight, cast), fine_tick);
    const FineTime spent = (cooldown.recharged_at - fine(fight.order_tick()) - fine_tick / 2) / each + 1;
    const std::uint32_t most = std::min<std::uint32_t>(charges_of(fight, cast), cooldown.most_spent);
    return {static_cast<std::uint32_t>(std::min<FineTime>(spent, most)), each};
}

} // namespace

FineTime cycle_of(const Fight& fight, const Cast& cast) {
    const Precise rate =
        std::max(value_of(fight.skill(cast.skill).rate, scope_before(fight, cast)), Precise{});
    return fine_ticks(Precise::from_int(fight.rules.ticks_per_second) / rate);
}

FineTime wind_up_of(const Fight& fight, const Cast& cast) {
    const Skill& skill = fight.skill(cast.skill);
    const Scope scope = scope_before(fight, cast);
    const FineTime time = std::max(period_of(skill.wind_up, scope, shortest_period).exact(),
                                   period_of(skill.charge_up, scope, shortest_period).exact());
    return skill.rate.given() ? std::min(time, cycle_of(fight, cast)) : time;
}

std::uint32_t charges_ready(const Fight& fight, const Cast& cast) {
    return charges_of(fight, cast) - recharge_of(fight, cast, cooldown_in(fight, cast)).spent;
}

void spend_charge(Fight& fight, const Cast& cast, FineTime released_at) {
    const Cooldown before = cooldown_in(fight, cast);
    const FineTime cooldown = cooldown_of(fight, cast);
    const auto [spent, each] =
        fight.has(Feature::charge_counts) ? recharge_of(fight, cast, before) : Recharge{};
    FineTime end = std::max(before.recharged_at, released_at);
    // The charge that is on its way keeps its time, and those behind it take the present cooldown.
    for (std::uint32_t behind = 1; behind < spent; ++behind) {
        end = std::min(end - each + cooldown, last_fine_time);
    }
    store_cooldown(fight, cast, {end + cooldown, cooldown, static_cast<std::uint8_t>(spent + 1)});
}

void shift_cooldown(Fight& fight, const Cast& cast, FineTime by) {
    Cooldown cooldown = cooldown_in(fight, cast);
    const bool is_running = nearest_tick(cooldown.recharged_at) > fight.now;
    if (is_running && fight.has(Feature::charge_counts)) {
        cooldown.most_spent = static_cast<std::uint8_t>(recharge_of(fight, cast, cooldown).spent);
    }
    if (is_running || !fight.has(Feature::running_cooldowns)) {
        const FineTime now = fine(fight.now);
        cooldown.recharged_at = std::max(std::max(cooldown.recharged_at, now) + by, now);
        store_cooldown(fight, cast, cooldown);
    }
}

void set_cooldown(Fight& fight, const Cast& cast, FineTime left) {
    store_cooldown(fight, cast, {fine(fight.now) + left});
}

} // namespace lockhit::detail
