#pragma once

#include "combat/state/fight.hpp"
#include <algorithm>

// A unit's stats and tags, as its type and its statuses make them.
namespace lockhit::detail {

/// With no modifiers.
[[nodiscard]] Precise base_stat_of(const Fight& fight, std::uint32_t unit, std::uint16_t stat);
/// As the reader sees it, while units take turns.
[[nodiscard]] Precise stat_of(const Fight& fight, std::uint32_t unit, std::uint16_t stat, UnitId reader);
[[nodiscard]] Amount shield_on(const Fight& fight, std::uint32_t unit);
[[nodiscard]] std::int64_t stacks_on(const Fight& fight, std::uint32_t unit, StatusId type,
                                     std::optional<UnitId> applier = {});

/// Of the statuses that force the unit, the one that was cast last, or `no_row`.
[[nodiscard]] std::uint32_t forcing_status(const Fight& fight, std::uint32_t unit);
/// Whom a status forces its holder towards or away from: the applier, or for one's own, the unit that it
/// marked.
[[nodiscard]] inline UnitId forcer_in(const Fight& fight, std::uint32_t status) {
    const Statuses& statuses = fight.state.statuses;
    const UnitId applier = fight.applier_of(status);
    const bool is_own = applier == fight.state.units.id(statuses.holder[status]);
    return is_own && statuses.marked[status] != no_unit ? statuses.marked[status] : applier;
}
[[nodiscard]] inline UnitId forcer_of(const Fight& fight, std::uint32_t unit) {
    const std::uint32_t status = forcing_status(fight, unit);
    return status == no_row ? no_unit : forcer_in(fight, status);
}

/// Notes the stats that some formula wants `at_cast`, and reads one back.
void capture_stats(Fight& fight, std::uint32_t cast);
[[nodiscard]] Precise stat_at_cast(const Fight& fight, std::uint32_t cast, std::uint16_t stat, Who who);
/// Notes the resource ahead of the other stats, before a cost is paid. The first note stands.
void capture_resource(Fight& fight, std::uint32_t cast);

/// Works out the unit's traits again, and changes no state.
void derive_traits(Fight& fight, std::uint32_t unit);
/// The same for every unit, after a restore. The statuses are linked.
void derive_all_traits(Fight& fight);
/// Gives the unit the same shares of health and resource that it had with the traits `before`.
void keep_shares(Fight& fight, std::uint32_t unit, const Traits& before);

/// Modifiers are worked out for queries and restores too, so their failures are noted only here.
void note_failed_modifiers(const Fight& fight, std::uint32_t unit);

} // namespace lockhit::detail
