#include "combat/phases/phases.hpp"

#include "combat/fight/actions.hpp"
#include "combat/fight/statuses.hpp"
#include "combat/fight/triggers.hpp"

namespace lockhit::detail {

void advance_statuses(Fight& fight) {
    const std::vector<HeldStatus>& statuses = fight.state.statuses;
    // A period that falls on the last tick still counts, and sees every status as it was.
    for (std::uint32_t row = 0; row < row_count(statuses); ++row) {
        const std::uint32_t period = fight.type_of(statuses[row]).period.count;
        if (period != 0 && (count(fight.now) - count(statuses[row].applied_at)) % period == 0) {
            set_off_status(fight, row, Trigger::period);
        }
    }
    run_queued(fight);

    for (std::uint32_t row = 0; row < row_count(statuses); ++row) {
        if (statuses[row].ends_at <= fight.now) {
            end_status(fight, row);
        }
    }
    restat(fight);
    run_queued(fight);
}

} // namespace lockhit::detail
