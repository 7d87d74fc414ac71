#include "lockhit/combat/world.hpp"

#include "combat/orders/orders.hpp"
#include "combat/systems/adjustments.hpp"
#include "combat/systems/carriers/flight.hpp"
#include "combat/systems/formulas/formulas.hpp"
#include "combat/systems/movement.hpp"
#include "combat/systems/reapplying.hpp"
#include "combat/systems/skills/aiming.hpp"
#include "combat/systems/skills/casting.hpp"
#include "combat/systems/skills/cooldowns.hpp"
#include "combat/systems/skills/growth.hpp"
#include "combat/systems/stats.hpp"
#include "combat/world/access.hpp"

namespace lockhit {
namespace {

bool is_being_displaced(const detail::Fight& fight, std::uint32_t unit) {
    const std::vector<std::uint32_t>& moved = fight.scratch.displaced;
    return std::binary_search(moved.begin(), moved.end(), unit) ||
           *fight.lookups.displacements_of(unit) != detail::no_row;
}

std::optional<Order> current_order(const detail::State& state, std::uint32_t unit) {
    if (const std::uint32_t row = state.orders.current_of(unit); row != detail::no_row) {
        return detail::order_in(state, row);
    }
    return detail::has_move_order(state.units, unit)
               ? std::optional{Order::move(state.units.id(unit), state.units.goal[unit])}
               : std::nullopt;
}

std::optional<CastView> current_cast(const detail::Fight& fight, std::uint32_t unit) {
    const detail::Casts& casts = fight.state.casts;
    const std::uint32_t row = fight.state.units.cast[unit];
    if (row == detail::no_row) {
        return std::nullopt;
    }
    const detail::Skill& skill = fight.skill_of_cast(row);
    const std::uint32_t worked_out = skill.charge_up.given() ? casts.charged[row] : casts.wind_up[row];
    const std::uint32_t wind_up = skill.charge_up.given() || fight.has(detail::Feature::formula_numbers)
                                      ? worked_out
                                      : skill.wind_up.plain.count;
    const Tick released_at = casts.release_at.tick[row];
    return CastView{casts.skill[row], casts.slot[row],
                    Tick{count(released_at) - std::min(wind_up, count(released_at))}, released_at,
                    casts.ends_at[row]};
}

const detail::PreviousPoses* ready_poses(const detail::Fight& fight) {
    return fight.previous_poses && fight.previous_poses->is_ready() ? fight.previous_poses.get() : nullptr;
}

} // namespace

const Ruleset& World::rules() const {
    return fight_->ruleset;
}

std::span<const Event> World::events() const {
    return fight_->state.events.list();
}

std::span<const Event> detail::WorldAccess::warnings(const World& world) {
    return world.fight_->warnings;
}

std::span<const Event> detail::WorldAccess::unlisted_events(const World& world) {
    return world.fight_->unlisted_events;
}

void World::keep_previous_poses(bool wanted) {
    if (wanted != (fight_->previous_poses != nullptr)) {
        fight_->previous_poses = wanted ? std::make_unique<detail::PreviousPoses>() : nullptr;
    }
}

void World::keep_area_tests(bool wanted) {
    fight_->keeps_area_tests = wanted;
}

std::span<const AreaTest> World::area_tests() const {
    return fight_->watch.areas;
}

std::span<const HitTest> World::hit_tests() const {
    return fight_->watch.tests;
}

void World::list_events(std::vector<EventKey>& keys) const {
    for (const Event& event : events()) {
        keys.push_back(event.key);
    }
}

std::vector<UnitId> World::units() const {
    const detail::Units& units = fight_->state.units;
    std::vector<UnitId> ids;
    for (std::uint32_t row = 0; row < units.size(); ++row) {
        if (units.life[row] != detail::Life::vacant) {
            ids.push_back(units.id(row));
        }
    }
    return ids;
}

std::optional<UnitView> World::unit(UnitId id) const {
    const detail::Fight& fight = *fight_;
    const detail::Units& units = fight.state.units;
    if (!units.exists(id)) {
        return std::nullopt;
    }
    const std::uint32_t row = id.index;
    const bool alive = units.is_alive(id);
    const detail::PreviousPoses* const poses = ready_poses(fight);
    return UnitView{
        .id = id,
        .game_id = units.game_id[row],
        .type = units.type[row],
        .team = units.team[row],
        .seat = units.seat[row],
        .alive = alive,
        .casting = units.cast[row] != detail::no_row,
        .free_to_walk = alive && detail::may_walk(fight, row) && !is_being_displaced(fight, row),
        .body = fight.body(row),
        .heading = units.heading[row],
        .goal = units.gait[row] == detail::Gait::standing ? std::nullopt : std::optional{units.goal[row]},
        .health = detail::shown(fight, units.health[row], fight.traits[row][detail::Stat::max_health]),
        .max_health = fight.traits[row][detail::Stat::max_health],
        .resource = detail::shown(fight, units.resource[row], fight.traits[row][detail::Stat::max_resource]),
        .shield = detail::shield_on(fight, row),
        .owner = units.owner[row],
        .level = units.level[row],
        .skill_points = detail::skill_points(fight, row),
        .order = current_order(fight.state, row),
        .cast = current_cast(fight, row),
        .respawns_at = units.life[row] == detail::Life::dead ? std::optional{units.timer[row]} : std::nullopt,
        .route = units.march.route[row],
        .previous_position = poses != nullptr ? fight.previous[row] : units.position[row],
        .previous_heading = poses != nullptr ? poses->heading_of(units, row) : units.heading[row]};
}

std::optional<SkillView> World::skill(UnitId id, std::uint8_t slot) const {
    const detail::Fight& fight = *fight_;
    if (!fight.state.units.exists(id) || detail::content_of(fight, id.index, slot).skill == SkillId::none) {
        return std::nullopt;
    }
    const detail::Query query{fight};
    const detail::Cast cast = detail::cast_from(fight, id.index, slot);
    const detail::Skill& skill = fight.skill(cast.skill);
    return SkillView{.id = cast.skill,
                     .level = cast.level,
                     .aim = skill.aim,
                     .passive = skill.passive,
                     .autocast = skill.autocast,
                     .range = detail::range_of(fight, cast),
                     .charges = detail::charges_ready(fight, cast),
                     .recharged_at = detail::nearest_tick(detail::cooldown_in(fight, cast).recharged_at)};
}

std::optional<Amount> World::stat(UnitId id, std::string_view name) const {
    const std::uint16_t stat = fight_->rules.find(detail::NameKind::stat, name);
    if (stat == detail::no_entry || !fight_->state.units.exists(id)) {
        return std::nullopt;
    }
    return detail::stat_of(*fight_, id.index, stat, id).amount();
}

bool World::has_tag(UnitId id, std::string_view tag) const {
    const std::uint16_t number = fight_->rules.find(detail::NameKind::tag, tag);
    return number != detail::no_entry && fight_->state.units.exists(id) &&
           fight_->traits[id.index].tags[number];
}

std::vector<StatusView> World::statuses(UnitId id) const {
    const detail::State& state = fight_->state;
    std::vector<StatusView> views;
    if (state.units.exists(id)) {
        detail::for_each_status(*fight_, id.index, [&](std::uint32_t row) {
            const detail::Statuses& statuses = state.statuses;
            const Tick ends_at = detail::last_end_of(*fight_, row);
            views.push_back({statuses.type[row], state.casts.caster[statuses.cast[row]], statuses.stacks[row],
                             ends_at == detail::never ? std::nullopt : std::optional{ends_at},
                             statuses.shield[row]});
        });
    }
    return views;
}

std::vector<CarrierView> World::carriers() const {
    std::vector<CarrierView> views;
    const detail::Carriers& carriers = fight_->state.carriers;
    const detail::PreviousPoses* const poses = ready_poses(*fight_);
    for (std::uint32_t row = 0; row < carriers.size(); ++row) {
        if (!carriers.ended[row]) {
            const detail::Cast cast = fight_->state.casts[carriers.cast[row]];
            const detail::MovingShape area = detail::resting_area(*fight_, carriers, row, cast.level);
            detail::Blender blender;
            const Pose pose = area.pose_at({});
            const auto* const previous = poses != nullptr && carriers.age[row] != 0
                                             ? poses->find(carriers.id[row], carriers.position[row])
                                             : nullptr;
            views.push_back({carriers.id[row], carriers.type[row], cast.caster, pose,
                             area.shape_at({}, blender),
                             previous != nullptr ? previous->position : pose.anchor,
                             previous != nullptr ? previous->heading : area.heading});
        }
    }
    return views;
}

std::vector<Order> World::orders(UnitId id) const {
    const detail::State& state = fight_->state;
    std::vector<Order> all;
    if (!state.units.exists(id)) {
        return all;
    }
    if (const std::optional<Order> current = current_order(state, id.index)) {
        all.push_back(*current);
    }
    for (std::uint32_t row = state.orders.first_of(id.index); row != detail::no_row;
         row = state.orders.next_of(row)) {
        if (state.orders.stage[row] == detail::Progression::waiting) {
            all.push_back(detail::order_in(state, row).as_queued());
        }
    }
    return all;
}

std::vector<Vec2> World::path(UnitId id) const {
    const detail::Units& units = fight_->state.units;
    const detail::Waypoints& waypoints = fight_->state.waypoints;
    std::vector<Vec2> points;
    if (!units.exists(id) || units.gait[id.index] == detail::Gait::standing) {
        return points;
    }
    // One that is setting off has no path yet, or only that to an earlier goal.
    std::uint32_t row = fight_->ground && units.route.goal[id.index] == units.goal[id.index]
                            ? units.route.next[id.index]
                            : detail::no_row;
    for (; row != detail::no_row; row = waypoints.is_last(row) ? detail::no_row : row + 1) {
        points.push_back(waypoints.point[row]);
    }
    return points.empty() ? std::vector{units.goal[id.index]} : points;
}

std::optional<MatchEnd> World::match_end() const {
    const detail::Endings& endings = fight_->state.endings;
    if (endings.size() == 0) {
        return std::nullopt;
    }
    return MatchEnd{endings.tick[0], endings.is_draw[0] ? std::nullopt : std::optional{endings.winner[0]}};
}

Refusal World::check(const Order& order) const {
    const detail::Query query{*fight_};
    return detail::judge_for_seat(*fight_, order).refusal;
}

} // namespace lockhit
