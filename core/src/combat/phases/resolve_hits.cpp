#include "combat/phases/phases.hpp"

#include "combat/systems/actions/actions.hpp"
#include "combat/systems/actions/effect.hpp"
#include "combat/systems/damage.hpp"
#include "combat/systems/runaways.hpp"
#include "combat/systems/statuses.hpp"

namespace lockhit::detail {
namespace {

/// What triggers gather in one round is applied in the next.
constexpr int max_trigger_rounds = 8;

/// What these triggers gather joins this round, so that a shield can go up in time. Their own damage waits.
void run_before_damage(Fight& fight) {
    order_damage(fight);
    warn_of_damage(fight);
    run_queued(fight);
    std::vector<Hit>& gathered = fight.scratch.gathered.others;
    std::vector<Hit>& round = fight.scratch.round.others;
    round.insert(round.end(), gathered.begin(), gathered.end());
    gathered.clear();
}

/// A unit's own side goes first, so that neither side gains from having lower ids.
void apply_effects(Fight& fight) {
    const Units& units = fight.state.units;
    for (const bool own_side : {true, false}) {
        for (const Hit& hit : fight.scratch.round.others) {
            const EffectBody& body = hit.effect->body;
            const bool is_own_side =
                units.exists(hit.recipient) &&
                units.team[hit.recipient.index] == fight.state.casts.team[hit.context.cast];
            if (is_own_side == own_side &&
                (body.kind().lands_on == LandsOn::place || units.is_alive(hit.recipient))) {
                static_cast<const HitEffect&>(*body).apply(fight, hit);
            }
        }
        update_traits(fight);
    }
}

} // namespace

void resolve_hits(Fight& fight) {
    Scratch& scratch = fight.scratch;
    for (int round = 0; round <= max_trigger_rounds && scratch.gathered.size() != 0; ++round) {
        scratch.round.take(scratch.gathered);
        drop_runaway_hits(fight, scratch.round);
        run_before_damage(fight);
        drop_runaway_hits(fight, scratch.round);
        apply_effects(fight);
        deal_damage(fight);
        run_queued(fight);
    }
    fight.turned_away[number_of(Limit::trigger_depth)] += scratch.gathered.size();
    scratch.gathered.clear();
}

} // namespace lockhit::detail
