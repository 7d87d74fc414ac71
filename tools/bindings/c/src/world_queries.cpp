#include "commands.hpp"
#include "lockhit/base/text.hpp"
#include "lockhit/geometry/outline.hpp"
#include "world.hpp"

using namespace lockhit;
using namespace lockhit::c;

namespace {

static_assert(static_cast<int>(EventKind::match_ended) == LOCKHIT_EVENT_MATCH_ENDED &&
              static_cast<int>(Limit::hops) == LOCKHIT_LIMIT_HOPS &&
              static_cast<int>(Refusal::vetoed) == LOCKHIT_REFUSAL_VETOED &&
              static_cast<int>(OrderKind::sell) == LOCKHIT_ORDER_SELL);
static_assert(max_queued_orders == LOCKHIT_MAX_QUEUED_ORDERS && max_selection == LOCKHIT_MAX_SELECTION &&
              max_game_data_bytes == LOCKHIT_MAX_GAME_DATA_BYTES);

std::uint32_t detail_to_c(const Event& event) {
    switch (event.kind) {
    case EventKind::damage:
    case EventKind::absorbed:
    case EventKind::status_added:
    case EventKind::status_removed:
    case EventKind::status_resisted:
    case EventKind::evaded:
    case EventKind::signal:
    case EventKind::formula_failed:
        return entry_to_c(event.status());
    default:
        return event.detail;
    }
}

LockhitEvent event_to_c(const Event& event) {
    return {.size = sizeof(LockhitEvent),
            .kind = static_cast<std::uint32_t>(event.kind),
            .key = to_c(event.key),
            .source = to_c(event.source),
            .target = to_c(event.target),
            .amount = event.amount.raw(),
            .point = to_c(event.point),
            .heading = event.heading.raw(),
            .detail = detail_to_c(event),
            .skill = entry_to_c(event.skill),
            .carrier = entry_to_c(event.carrier),
            .carrier_id = event.carrier_id,
            .owner = to_c(event.owner)};
}

LockhitCastView cast_to_c(const CastView& cast) {
    return {entry_to_c(cast.skill), cast.slot, count(cast.started_at), count(cast.released_at),
            count(cast.ends_at)};
}

LockhitUnitView unit_to_c(const UnitView& unit) {
    const LockhitOrder order = order_to_c(unit.order.value_or(Order{}));
    return {.size = sizeof(LockhitUnitView),
            .type = entry_to_c(unit.type),
            .id = to_c(unit.id),
            .game_id = unit.game_id,
            .health = unit.health.raw(),
            .max_health = unit.max_health.raw(),
            .resource = unit.resource.raw(),
            .shield = unit.shield.raw(),
            .body = {to_c(unit.body.position), unit.body.radius.raw()},
            .heading = unit.heading.raw(),
            .goal = to_c(unit.goal.value_or(Vec2{})),
            .has_goal = to_c(unit.goal.has_value()),
            .team = static_cast<std::uint32_t>(unit.team),
            .seat = static_cast<std::uint32_t>(unit.seat),
            .alive = to_c(unit.alive),
            .casting = to_c(unit.casting),
            .free_to_walk = to_c(unit.free_to_walk),
            .owner = to_c(unit.owner),
            .level = static_cast<std::uint32_t>(unit.level),
            .skill_points = static_cast<std::uint32_t>(unit.skill_points),
            .has_order = to_c(unit.order.has_value()),
            .order_kind = order.kind,
            .order_target = order.target,
            .order_point = order.point,
            .order_slot = order.slot,
            .cast = cast_to_c(unit.cast.value_or(CastView{})),
            .respawns_at = unit.respawns_at ? count(*unit.respawns_at) : LOCKHIT_NONE,
            .route = entry_to_c(unit.route),
            .previous_position = to_c(unit.previous_position),
            .previous_heading = unit.previous_heading.raw(),
            .reserved = 0};
}

LockhitSkillView skill_to_c(const SkillView& skill) {
    return {.size = sizeof(LockhitSkillView),
            .id = entry_to_c(skill.id),
            .range = skill.range.raw(),
            .level = static_cast<std::uint32_t>(skill.level),
            .aim = static_cast<std::uint32_t>(skill.aim),
            .passive = to_c(skill.passive),
            .autocast = to_c(skill.autocast),
            .charges = skill.charges,
            .recharged_at = count(skill.recharged_at)};
}

LockhitStatusView status_to_c(const StatusView& status) {
    return {.size = sizeof(LockhitStatusView),
            .id = entry_to_c(status.id),
            .source = to_c(status.source),
            .shield = status.shield.raw(),
            .stacks = status.stacks,
            .ends_at = status.ends_at ? count(*status.ends_at) : LOCKHIT_NONE};
}

LockhitCarrierView carrier_to_c(const CarrierView& carrier) {
    return {sizeof(LockhitCarrierView),
            entry_to_c(carrier.type),
            carrier.id,
            to_c(carrier.caster),
            to_c(carrier.pose),
            to_c(carrier.previous_position),
            carrier.previous_heading.raw(),
            carrier.pose.direction.heading().raw()};
}

template <class Query>
auto try_order(const LockhitWorld* world, const Query& query) {
    if (read_world(world).inside == LockhitSimulation::Inside::reading) {
        refuse("an order cannot be tried from inside this callback, which that could call again");
    }
    return ask_world(world, query);
}

Preview preview_of(const LockhitWorld* world, const LockhitOrder* order) {
    return try_order(world, [order](const CallbackWorld& from) {
        Order asked = read_order(order);
        asked.unit = from.existing(asked.unit);
        return from.preview(asked);
    });
}

} // namespace

LockhitResult lockhit_world_user(const LockhitWorld* world, void** user) {
    return guarded(__func__, [&] { need(user, "user") = read_world(world).user(); });
}

LockhitResult lockhit_world_keep_previous_poses(LockhitWorld* world, LockhitBool wanted) {
    return guarded(__func__, [&] {
        static_cast<void>(read_world(world));
        static_cast<CallbackWorld*>(world)->keep_previous_poses(wanted != 0);
    });
}

LockhitResult lockhit_world_events(const LockhitWorld* world, LockhitEvent* events, uint32_t capacity,
                                   uint32_t* count) {
    return guarded(__func__,
                   [&] { write_list(read_world(world).events(), events, capacity, count, event_to_c); });
}

LockhitResult lockhit_world_event(const LockhitWorld* world, uint32_t index, LockhitEvent* event) {
    return guarded(__func__, [&] {
        write_struct(event, "event", event_to_c(item_at(read_world(world).events(), index)));
    });
}

LockhitResult lockhit_world_units(const LockhitWorld* world, LockhitUnitId* units, uint32_t capacity,
                                  uint32_t* count) {
    return guarded(__func__,
                   [&] { write_list(read_world(world).units(), units, capacity, count, unit_id_to_c); });
}

LockhitResult lockhit_world_exists(const LockhitWorld* world, LockhitUnitId unit, LockhitBool* exists) {
    return guarded(__func__, [&] {
        need(exists, "exists") = to_c(read_world(world).unit(read_unit_id(unit)).has_value());
    });
}

LockhitResult lockhit_world_unit(const LockhitWorld* world, LockhitUnitId unit, LockhitUnitView* view) {
    return guarded(__func__, [&] {
        write_struct(view, "view", unit_to_c(read_world(world).view_of(read_unit_id(unit))));
    });
}

LockhitResult lockhit_world_skill(const LockhitWorld* world, LockhitUnitId unit, uint32_t slot,
                                  LockhitSkillView* view) {
    return guarded(__func__, [&] {
        const CallbackWorld& from = read_world(world);
        const std::optional<SkillView> skill = from.skill(from.existing(unit), read_slot(slot));
        if (!skill) {
            refuse("the unit has no skill in slot " + std::to_string(slot));
        }
        write_struct(view, "view", skill_to_c(*skill));
    });
}

LockhitResult lockhit_world_stat(const LockhitWorld* world, LockhitUnitId unit, const char* name,
                                 LockhitAmount* value) {
    return guarded(__func__, [&] {
        const CallbackWorld& from = read_world(world);
        const std::optional<Amount> stat = from.stat(from.existing(unit), need_text(name, "name"));
        if (!stat) {
            refuse("the rules have no stat " + in_quotes(name));
        }
        need(value, "value") = stat->raw();
    });
}

LockhitResult lockhit_world_has_tag(const LockhitWorld* world, LockhitUnitId unit, const char* tag,
                                    LockhitBool* has) {
    return guarded(__func__, [&] {
        const CallbackWorld& from = read_world(world);
        need(has, "has") = to_c(from.has_tag(from.existing(unit), need_text(tag, "tag")));
    });
}

LockhitResult lockhit_world_statuses(const LockhitWorld* world, LockhitUnitId unit,
                                     LockhitStatusView* statuses, uint32_t capacity, uint32_t* count) {
    return guarded(__func__, [&] {
        const CallbackWorld& from = read_world(world);
        write_list(from.statuses(from.existing(unit)), statuses, capacity, count, status_to_c);
    });
}

LockhitResult lockhit_world_carriers(const LockhitWorld* world, LockhitCarrierView* carriers,
                                     uint32_t capacity, uint32_t* count) {
    return guarded(
        __func__, [&] { write_list(read_world(world).carriers(), carriers, capacity, count, carrier_to_c); });
}

LockhitResult lockhit_world_carrier_outlines(const LockhitWorld* world, LockhitOutlinePoint* points,
                                             uint32_t capacity, uint32_t* count) {
    return guarded(__func__, [&] {
        std::vector<LockhitOutlinePoint> all;
        std::uint32_t place = 0;
        for (const CarrierView& carrier : read_world(world).carriers()) {
            add_loops(all, outline(carrier.area, carrier.pose), place++);
        }
        write_list(all, points, capacity, count);
    });
}

LockhitResult lockhit_world_orders(const LockhitWorld* world, LockhitUnitId unit, LockhitOrder* orders,
                                   uint32_t capacity, uint32_t* count) {
    return guarded(__func__, [&] {
        const CallbackWorld& from = read_world(world);
        write_list(from.orders(from.existing(unit)), orders, capacity, count, order_to_c);
    });
}

LockhitResult lockhit_world_path(const LockhitWorld* world, LockhitUnitId unit, LockhitVec2* points,
                                 uint32_t capacity, uint32_t* count) {
    return guarded(__func__, [&] {
        const CallbackWorld& from = read_world(world);
        write_list(from.path(from.existing(unit)), points, capacity, count, point_to_c);
    });
}

LockhitResult lockhit_world_match_end(const LockhitWorld* world, LockhitBool* has_ended,
                                      LockhitMatchEnd* end) {
    return guarded(__func__, [&] {
        LockhitBool& is_over = need(has_ended, "has_ended");
        const std::optional<MatchEnd> known = read_world(world).match_end();
        const MatchEnd shown = known.value_or(MatchEnd{});
        write_struct(end, "end",
                     {sizeof(LockhitMatchEnd), count(shown.tick), to_c(shown.winner.has_value()),
                      static_cast<std::uint32_t>(shown.winner.value_or(Team{}))});
        is_over = to_c(known.has_value());
    });
}

LockhitResult lockhit_world_check(const LockhitWorld* world, const LockhitOrder* order, uint32_t* refusal) {
    return guarded(__func__, [&] {
        need(refusal, "refusal") = static_cast<std::uint32_t>(
            try_order(world, [order](const World& from) { return from.check(read_order(order)); }));
    });
}

LockhitResult lockhit_world_preview_hits(const LockhitWorld* world, const LockhitOrder* order,
                                         LockhitUnitId* units, uint32_t capacity, uint32_t* count) {
    return guarded(__func__,
                   [&] { write_list(preview_of(world, order).hit, units, capacity, count, unit_id_to_c); });
}

LockhitResult lockhit_world_preview_outline(const LockhitWorld* world, const LockhitOrder* order,
                                            LockhitOutlinePoint* points, uint32_t capacity, uint32_t* count) {
    return guarded(__func__, [&] {
        std::vector<LockhitOutlinePoint> all;
        add_loops(all, preview_of(world, order).outline);
        write_list(all, points, capacity, count);
    });
}
