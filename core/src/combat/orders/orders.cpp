#include "combat/orders/orders.hpp"

#include "combat/systems/events.hpp"
#include "combat/systems/movement.hpp"

namespace lockhit::detail {
namespace {

bool is_busy_casting(const Fight& fight, std::uint32_t unit) {
    const std::uint32_t cast = fight.state.units.cast[unit];
    return cast != no_row && !fight.state.casts.automatic[cast];
}

/// What the unit does by itself keeps no order waiting.
bool must_wait(const Fight& fight, const Order& order) {
    const Orders& orders = fight.state.orders;
    const std::uint32_t unit = order.unit.index;
    if (!order.queued || handler_of(order.kind)->is_free_action()) {
        return false;
    }
    const std::uint32_t first = orders.first_of(unit);
    return is_busy_casting(fight, unit) || (first != no_row ? orders.motive[first] == Motive::ordered
                                                            : has_move_order(fight.state.units, unit));
}

/// Whether it may no longer hold when a queued order's turn comes.
bool may_pass(Refusal refusal) {
    return refusal == Refusal::blocked || refusal == Refusal::busy || refusal == Refusal::cooling_down ||
           refusal == Refusal::cannot_pay || refusal == Refusal::out_of_range;
}

std::uint32_t add_order(Fight& fight, const Order& order, std::optional<EventKey> key) {
    Orders& orders = fight.state.orders;
    const std::uint32_t row = orders.append(order.unit.index);
    const bool picks_its_own = order.kind == OrderKind::attack_move || order.kind == OrderKind::hold;
    orders.kind[row] = order.kind;
    orders.slot[row] = order.slot;
    orders.target.set(row, picks_its_own ? no_unit : order.target);
    orders.point.set(row, order.point);
    orders.key.set(row, key ? *key : own_key(fight.state.units, order.unit.index));
    return row;
}

void enqueue(Fight& fight, const Order& order, std::optional<EventKey> key) {
    Orders& orders = fight.state.orders;
    if (const std::uint32_t first = orders.first_of(order.unit.index);
        first != no_row && orders.motive[first] != Motive::ordered) {
        orders.end(first);
        go_idle(fight.state.units, order.unit.index);
    }
    add_order(fight, order, key);
}

void end_order(Fight& fight, std::uint32_t row, Refusal why) {
    Orders& orders = fight.state.orders;
    const std::uint32_t unit = orders.unit[row];
    // One that has lost sight of its target walks on to where it last saw it.
    if (orders.stage[row] != Progression::waiting && why != Refusal::unseen) {
        go_idle(fight.state.units, unit);
    }
    if (why != Refusal::none) {
        report_dropped(fight, orders.key[row], why, fight.state.units.id(unit));
    }
    orders.end(row);
}

/// False unless it has begun and goes on.
bool begin_queued(Fight& fight, std::uint32_t row) {
    Orders& orders = fight.state.orders;
    const Order order = order_in(fight.state, row);
    const std::uint32_t unit = order.unit.index;
    if (has_move_order(fight.state.units, unit) || is_busy_casting(fight, unit) ||
        fight.traits[unit].tags[number_of(Tag::stunned)]) {
        return false;
    }
    const OrderVerdict verdict = judge(fight, order);
    if (verdict.refusal == Refusal::none) {
        handler_of(order.kind)->obey(fight, order, verdict, orders.key[row]);
    }
    if (verdict.refusal != Refusal::none || verdict.course != Course::lasts) {
        end_order(fight, row, verdict.refusal);
        return false;
    }
    orders.stage[row] = Progression::begun;
    return true;
}

} // namespace

OrderVerdict judge(const Fight& fight, const Order& order) {
    const Units& units = fight.state.units;
    const OrderHandler* const handler = handler_of(order.kind);
    if (handler == nullptr || !handler->has_form(handler->form_of(order), fight.rules.features) ||
        (order.queued && !fight.has(Feature::lasting_orders)) || clamp_to_world(order.point) != order.point) {
        return {Refusal::malformed};
    }
    if (!units.is_alive(order.unit) && (!units.exists(order.unit) || !handler->is_free_action())) {
        return {units.exists(order.unit) ? Refusal::dead_unit : Refusal::stale_unit};
    }
    OrderVerdict verdict = handler->judge(fight, order);
    if (handler->is_free_action()) {
        verdict.course = Course::goes_alongside;
    } else if (fight.traits[order.unit.index].is_forced) {
        verdict.refusal = Refusal::blocked;
    } else if (must_wait(fight, order) && (verdict.refusal == Refusal::none || may_pass(verdict.refusal))) {
        const Orders& orders = fight.state.orders;
        const std::uint32_t rows =
            orders.count_if(order.unit.index, [](std::uint32_t /*row*/) { return true; });
        const bool is_full =
            rows + (orders.current_of(order.unit.index) == no_row ? 1U : 0U) >= max_queued_orders;
        verdict.refusal = is_full ? Refusal::queue_full : Refusal::none;
    }
    return verdict;
}

OrderVerdict judge_for_seat(const Fight& fight, Order order) {
    const Units& units = fight.state.units;
    const bool is_vetoed =
        units.exists(order.unit) && GameCalls::review_order(fight, units.seat[order.unit.index], order) != 0;
    return is_vetoed ? OrderVerdict{Refusal::vetoed} : judge(fight, order);
}

Refusal obey(Fight& fight, const Order& order, std::optional<EventKey> key) {
    const OrderVerdict verdict = judge(fight, order);
    if (verdict.refusal != Refusal::none) {
        fight.turned_away[number_of(Limit::casts)] +=
            verdict.refusal == Refusal::world_full && verdict.cast ? 1U : 0U;
    } else if (must_wait(fight, order)) {
        enqueue(fight, order, key);
    } else {
        handler_of(order.kind)->obey(fight, order, verdict, key);
        if (verdict.course != Course::goes_alongside) {
            fight.state.orders.end_all_of(order.unit.index);
        }
        if (verdict.course == Course::lasts) {
            const std::uint32_t row = add_order(fight, order, key);
            fight.state.orders.stage[row] = Progression::begun;
        }
    }
    return verdict.refusal;
}

void advance_order(Fight& fight, std::uint32_t row) {
    if (fight.state.orders.stage[row] == Progression::waiting && !begin_queued(fight, row)) {
        return;
    }
    if (const std::optional<Refusal> end = handler_of(fight.state.orders.kind[row])->advance(fight, row)) {
        end_order(fight, row, *end);
    }
}

void drop_casts_of(Fight& fight, std::uint32_t unit, std::uint8_t slot) {
    const Orders& orders = fight.state.orders;
    const auto casts_it = [&](std::uint32_t row) {
        return (orders.kind[row] == OrderKind::cast || orders.kind[row] == OrderKind::cast_in_range) &&
               orders.slot[row] == slot;
    };
    for (std::uint32_t row = orders.find(unit, casts_it); row != no_row; row = orders.find(unit, casts_it)) {
        end_order(fight, row, Refusal::no_such_skill);
    }
}

void report_dropped(Fight& fight, EventKey key, Refusal why, UnitId unit, std::uint32_t game_reason) {
    report(fight, {.kind = EventKind::command_dropped,
                   .detail = number_of(why),
                   .key = {key.seat, key.number, derive(key.ordinal, EventKind::command_dropped)},
                   .source = unit,
                   .amount = Amount::from_int(game_reason)});
}

} // namespace lockhit::detail
