#pragma once

#include "combat/orders/handler.hpp"

// An order of any kind: judging it, queueing it and carrying it out.
namespace lockhit::detail {

/// Changes nothing.
[[nodiscard]] OrderVerdict judge(const Fight& fight, const Order& order);

/// The same for one that the unit's own seat gives, which the game reviews first.
[[nodiscard]] OrderVerdict judge_for_seat(const Fight& fight, Order order);

/// Carries out the order, or queues it, unless it is refused. With no key, it counts as the unit's own doing.
Refusal obey(Fight& fight, const Order& order, std::optional<EventKey> key);

/// One tick of the first of a unit's orders.
void advance_order(Fight& fight, std::uint32_t row);

/// Call it when the slot has gained a skill. Orders to cast what it held before are dropped.
void drop_casts_of(Fight& fight, std::uint32_t unit, std::uint8_t slot);

void report_dropped(Fight& fight, EventKey key, Refusal why, UnitId unit = {}, std::uint32_t game_reason = 0);

} // namespace lockhit::detail
