#include "combat/phases/phases.hpp"

#include "combat/systems/actions/actions.hpp"
#include "combat/systems/statuses.hpp"
#include "combat/systems/triggers.hpp"

namespace lockhit::detail {

void advance_statuses(Fight& fight) {
    const Statuses& statuses = fight.state.statuses;
    // A period that falls on the last tick still counts, and sees every status as it was.
    for (std::uint32_t row = 0; row < statuses.size(); ++row) {
        const std::uint32_t period = fight.status_type(row).period.count;
        if (period != 0 && (count(fight.now) - count(statuses.applied_at[row])) % period == 0) {
            trigger_for_applier(fight, row, Trigger::period);
        }
    }
    run_queued(fight);

    for (std::uint32_t row = 0; row < statuses.size(); ++row) {
        if (statuses.ends_at[row] <= fight.now) {
            end_status(fight, row);
        }
    }
    update_traits(fight);
    run_queued(fight);
}

} // namespace lockhit::detail
