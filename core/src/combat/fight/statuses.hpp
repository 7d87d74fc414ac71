#pragma once

#include "combat/fight/fight.hpp"

// Statuses coming and going. Their holders' traits follow at the next `restat`.
namespace lockhit::detail {

/// Whether the hit's living recipient is immune to any of `tags`, or to a hostile skill's own. Each status
/// that makes it so has its `on_resisted` set off, which may add casts.
[[nodiscard]] bool resists(Fight& fight, const Hit& hit, const TagSet& tags);

/// Applies a status for `hit.ticks`, with a shield of `hit.amount`.
void add_status(Fight& fight, const Hit& hit, StatusId type, std::uint32_t stacks);
void remove_statuses(Fight& fight, const Hit& hit, const RemoveStatus& which);
void end_status(Fight& fight, std::uint32_t row);

/// Lets the recipient's shields take what they can of the hit, oldest first, and returns the rest.
[[nodiscard]] Amount absorb(Fight& fight, const Hit& hit);

/// Brings up to date each unit whose statuses have changed.
void restat(Fight& fight);

} // namespace lockhit::detail
