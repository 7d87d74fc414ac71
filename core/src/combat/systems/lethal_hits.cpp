#include "combat/systems/lethal_hits.hpp"

#include "combat/systems/events.hpp"
#include "combat/systems/skills/casting.hpp"
#include "combat/systems/stats.hpp"
#include "combat/systems/statuses.hpp"
#include "combat/systems/targeting/hit_outcomes.hpp"
#include "combat/systems/triggers.hpp"

namespace lockhit::detail {

void take_health(Fight& fight, const Hit& hit, Amount amount) {
    const std::uint32_t victim = hit.recipient.index;
    report(fight, event_of(fight, EventKind::damage, hit.context, hit.recipient, amount, hit.damage_type));
    if (amount > Amount{}) {
        fight.state.units.health[victim] -= amount;
        fight.scratch.touched.push_back(victim);
        interrupt(fight, victim, Interruption::damage);
    }
}

void carry_out_executions(Fight& fight) {
    Scratch& scratch = fight.scratch;
    const Units& units = fight.state.units;
    std::erase_if(scratch.executions, [&](const Hit& hit) {
        const std::uint32_t victim = hit.recipient.index;
        return shown(fight, units.health[victim], fight.traits[victim][Stat::max_health]) > hit.amount ||
               fight.traits[victim].is_invulnerable || resists(fight, hit, {});
    });
    for (const Hit& hit : scratch.executions) {
        const std::uint32_t victim = hit.recipient.index;
        const Amount left =
            std::clamp(units.health[victim], Amount{}, fight.traits[victim][Stat::max_health]);
        take_health(fight, hit, left);
        if (hit.test != no_row) {
            note_execution(fight, hit, left);
        }
        scratch.damage_dealt.push_back({victim, fight.caster_of(hit.context), count_of(scratch.damage_dealt),
                                        left, hit.context, no_entry, true});
        scratch.executed.push_back(victim);
    }
    scratch.executions.clear();
}

bool warn_of_deaths(Fight& fight) {
    Units& units = fight.state.units;
    std::vector<DamageDealt>& deadly = fight.scratch.deadly_hits;
    std::vector<std::uint32_t>& executed = fight.scratch.executed;
    std::sort(executed.begin(), executed.end());
    deadly.clear();
    for (const DamageDealt& hit : fight.scratch.damage_dealt) {
        if (units.health[hit.victim] <= Amount{} &&
            listens_for(fight, units.id(hit.victim), Trigger::about_to_die) &&
            !std::binary_search(executed.begin(), executed.end(), hit.victim)) {
            deadly.push_back(hit);
        }
    }
    const auto order = [&fight](const DamageDealt& hit) {
        return std::tuple{hit.victim, -hit.amount,
                          !fight.is_foreign(hit.victim, fight.state.casts.team[hit.context.cast]), hit.order};
    };
    std::sort(deadly.begin(), deadly.end(),
              [&order](const DamageDealt& a, const DamageDealt& b) { return order(a) < order(b); });
    deadly.erase(std::unique(deadly.begin(), deadly.end(),
                             [](const DamageDealt& a, const DamageDealt& b) { return a.victim == b.victim; }),
                 deadly.end());
    for (const DamageDealt& hit : deadly) {
        // A heal then counts from nothing.
        const Amount overkill = -std::exchange(units.health[hit.victim], {});
        trigger_on_unit(fight, hit.victim,
                        {Trigger::about_to_die, hit.context, hit.attacker, overkill, hit.damage_type});
    }
    return !deadly.empty();
}

} // namespace lockhit::detail
