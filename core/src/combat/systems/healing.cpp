#include "combat/systems/healing.hpp"

#include "combat/systems/events.hpp"
#include "combat/systems/triggers.hpp"

namespace lockhit::detail {

void heal(Fight& fight, const Hit& hit) {
    fight.state.units.health[hit.recipient.index] += hit.amount;
    fight.scratch.touched.push_back(hit.recipient.index);
    report(fight, event_of(fight, EventKind::heal, hit));
    if (hit.amount > Amount{} && hit.context.started_by != StartedBy::reaction &&
        listens_for(fight, hit.recipient, Trigger::healed)) {
        trigger_on_unit(fight, hit.recipient.index,
                        {Trigger::healed, hit.context, fight.caster_of(hit.context), hit.amount});
    }
}

} // namespace lockhit::detail
