#include "combat/phases/phases.hpp"

#include "combat/systems/actions/actions.hpp"
#include "combat/systems/statuses.hpp"
#include "combat/systems/triggers.hpp"

namespace lockhit::detail {

void advance_statuses(Fight& fight) {
    const Statuses& statuses = fight.state.statuses;
    // A period that falls on the last tick still counts, and sees every status as it was.
    for (std::uint32_t row = 0; row < statuses.size(); ++row) {
        const std::uint32_t age = count(fight.now) - count(statuses.applied_at[row]);
        const std::uint32_t periods =
            statuses.stacks[row] == 0 ? 0 : fight.status_type(row).period.ending_at(age);
        for (std::uint32_t nth = 0; nth < periods; ++nth) {
            ActionContext cause = context_of_status(fight, row);
            cause.repeat = static_cast<std::uint16_t>(nth);
            trigger_for_applier(fight, row, Trigger::period, cause);
        }
    }
    run_queued(fight);

    for (std::uint32_t row = 0; row < statuses.size(); ++row) {
        if (statuses.ends_at.tick[row] <= fight.now && statuses.stacks[row] != 0) {
            end_application(fight, row);
        }
    }
    update_traits(fight);
    run_queued(fight);
}

} // namespace lockhit::detail
