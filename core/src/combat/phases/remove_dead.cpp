#include "combat/phases/phases.hpp"

#include "combat/fight/actions.hpp"
#include "combat/fight/casting.hpp"
#include "combat/fight/events.hpp"
#include "combat/fight/stats.hpp"
#include "combat/fight/statuses.hpp"
#include "combat/fight/triggers.hpp"

#include <tuple>

namespace lockhit::detail {
namespace {

/// Caps the sums of this tick, and lists by row the units that have run out of health or of time.
void find_dying(Fight& fight) {
    Units& units = fight.state.units;
    std::vector<std::uint32_t>& dying = fight.scratch.dying;
    dying.clear();
    for (const std::uint32_t unit : fight.scratch.touched) {
        const Traits& traits = fight.traits[unit];
        units.health[unit] = std::clamp(units.health[unit], Amount{}, traits[Stat::max_health]);
        units.resource[unit] = std::clamp(units.resource[unit], Amount{}, traits[Stat::max_resource]);
        if (units.health[unit] == Amount{}) {
            dying.push_back(unit);
        }
    }
    fight.scratch.touched.clear();
    for (std::uint32_t unit = 0; unit < units.size(); ++unit) {
        if (units.timer[unit] <= fight.now && units.life[unit] == Life::alive) {
            dying.push_back(unit);
        }
    }
    std::sort(dying.begin(), dying.end());
    dying.erase(std::unique(dying.begin(), dying.end()), dying.end());
}

/// Leaves one wound for each unit that was killed: the largest by the attacker who did most, ties to the
/// lower id.
void find_killing_wounds(Fight& fight) {
    std::vector<Wound>& wounds = fight.scratch.wounds;
    std::erase_if(wounds,
                  [&fight](const Wound& wound) { return fight.state.units.health[wound.victim] > Amount{}; });
    std::sort(wounds.begin(), wounds.end(), [](const Wound& a, const Wound& b) {
        return std::tie(a.victim, a.attacker.index, a.attacker.generation, b.amount, a.order) <
               std::tie(b.victim, b.attacker.index, b.attacker.generation, a.amount, b.order);
    });
    std::size_t kept = 0;
    for (std::size_t next = 0; next < wounds.size();) {
        Wound total = wounds[next];
        for (++next; next < wounds.size() && wounds[next].victim == total.victim &&
                     wounds[next].attacker == total.attacker;
             ++next) {
            total.amount += wounds[next].amount;
        }
        if (kept == 0 || wounds[kept - 1].victim != total.victim) {
            wounds[kept++] = total;
        } else if (total.amount > wounds[kept - 1].amount) {
            wounds[kept - 1] = total;
        }
    }
    wounds.resize(kept);
}

const Wound* killing_wound(const Fight& fight, std::uint32_t unit) {
    const std::vector<Wound>& wounds = fight.scratch.wounds;
    const auto found = std::partition_point(wounds.begin(), wounds.end(),
                                            [unit](const Wound& wound) { return wound.victim < unit; });
    return found != wounds.end() && found->victim == unit ? &*found : nullptr;
}

void lay_down(Fight& fight, std::uint32_t unit) {
    Units& units = fight.state.units;
    const std::uint32_t respawn = units.timer[unit] == never ? fight.type_of(unit).respawn.count : 0;
    units.life[unit] = respawn != 0 ? Life::dead : Life::corpse;
    units.timer[unit] = fight.now + std::max(respawn, 1U);
    units.health[unit] = {};
    units.gait[unit] = Gait::standing;
    fight.index_is_current = false;
}

void announce_death(Fight& fight, std::uint32_t unit) {
    const UnitId victim = fight.state.units.id(unit);
    const Wound* const wound = killing_wound(fight, unit);
    if (wound == nullptr) {
        report(fight, event_of(fight, EventKind::death, unit));
        return;
    }
    report(fight, event_of(fight, EventKind::death, wound->occasion, victim));
    if (listens_for(fight, wound->attacker, Trigger::kill)) {
        set_off_holder(fight, wound->attacker.index, {Trigger::kill, wound->occasion, victim, wound->amount});
    }
    if (listens_for(fight, victim, Trigger::death)) {
        set_off_holder(fight, unit, {Trigger::death, wound->occasion, wound->attacker, wound->amount});
    }
}

void tell_awaiting_effects(Fight& fight) {
    for (Delayed& effect : fight.scratch.awaiting_deaths) {
        Occasion& occasion = effect.occasion;
        const Wound* const wound =
            fight.state.units.exists(occasion.target) ? killing_wound(fight, occasion.target.index) : nullptr;
        const bool killed = wound != nullptr && wound->attacker == fight.cast_of(occasion).caster;
        occasion.outcome = killed ? Outcome::killed : Outcome::survived;
        add_delayed(fight, effect);
    }
    fight.scratch.awaiting_deaths.clear();
}

} // namespace

void remove_dead(Fight& fight) {
    find_dying(fight);
    find_killing_wounds(fight);
    const std::vector<std::uint32_t>& dying = fight.scratch.dying;
    for (const std::uint32_t unit : dying) {
        lay_down(fight, unit);
    }
    // All triggers are set off before any status goes, so a unit that dies as it kills still has its own.
    for (const std::uint32_t unit : dying) {
        announce_death(fight, unit);
    }
    for (const std::uint32_t unit : dying) {
        interrupt(fight, unit);
        for_each_status(fight, unit, [&fight](std::uint32_t row) { end_status(fight, row); });
    }
    restat(fight);
    postpone_queued(fight);
    tell_awaiting_effects(fight);
    fight.scratch.wounds.clear();
}

} // namespace lockhit::detail
