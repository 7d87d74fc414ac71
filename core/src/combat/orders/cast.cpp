#include "combat/orders/handler.hpp"
#include "combat/systems/adjustments.hpp"
#include "combat/systems/events.hpp"
#include "combat/systems/formulas/formulas.hpp"
#include "combat/systems/skills/aiming.hpp"
#include "combat/systems/skills/casting.hpp"

#include "combat/systems/statuses.hpp"
#include "combat/systems/targeting/filters.hpp"
#include "combat/systems/targeting/vision.hpp"

namespace lockhit::detail {
namespace {

/// Moves a point that is too far or too near to the nearest one in range.
void clamp_aim(const Fight& fight, Cast& cast) {
    const Skill& skill = fight.skill(cast.skill);
    const Scope scope = scope_before(fight, cast);
    const Amount most = range_of(fight, cast);
    const Amount gap = distance(cast.origin, cast.point);
    const Amount allowed = std::min(std::max(gap, size_of(skill.min_range, scope)), most);
    if (allowed != gap) {
        cast.point = clamp_to_world(cast.origin + Direction{cast.heading} * Fixed{allowed});
    }
}

Refusal take_aim(const Fight& fight, Order order, Cast& cast) {
    const Units& units = fight.state.units;
    const Skill& skill = fight.skill(cast.skill);
    if (skill.aim == Aim::none) {
        return Refusal::none;
    }
    order.target = skill.aims_at ? unit_named(*skill.aims_at, scope_before(fight, cast)) : order.target;
    const bool at_unit = skill.aim == Aim::unit;
    if ((at_unit || order.target != no_unit) && !units.is_alive(order.target)) {
        return Refusal::bad_target;
    }
    if (at_unit && (!passes(skill.target, order.target.index, scope_before(fight, cast)) ||
                    !meets_target_if(fight, cast, order.target))) {
        return Refusal::bad_target;
    }
    if (order.target != no_unit && !skill.aims_at &&
        !is_seen(fight, cast.team, order.target.index, cast.caster.index)) {
        return Refusal::unseen;
    }
    aim_at(fight, cast, order.target == no_unit ? order.point : units.position[order.target.index],
           order.target);
    if (skill.aim == Aim::direction || skill.out_of_range == OutOfRange::clamp) {
        if (skill.range.given()) {
            clamp_aim(fight, cast);
        }
        return Refusal::none;
    }
    const Body aimed_at = at_unit ? fight.body(order.target.index) : Body{cast.point};
    return is_in_reach(fight, cast, aimed_at) ? Refusal::none : Refusal::out_of_range;
}

/// The caster's own application of the status that the skill toggles, or `no_row`.
std::uint32_t toggled_status(const Fight& fight, const Cast& cast) {
    std::uint32_t found = no_row;
    if (const NameRef& status = fight.skill(cast.skill).toggles; status.given()) {
        for_each_status(fight, cast.caster.index, [&](std::uint32_t row) {
            found =
                fight.state.statuses.type[row] == StatusId{status.id} && fight.applier_of(row) == cast.caster
                    ? row
                    : found;
        });
    }
    return found;
}

/// At once, so that a second order in the same tick switches it off again.
void switch_on(Fight& fight, const Cast& cast, std::uint32_t row) {
    const std::uint16_t status = fight.skill(cast.skill).toggles.id;
    const ActionContext context = timeline_of(fight, cast, row);

    add_status(
        fight,
        {.context = context,
         .recipient = cast.caster,
         .time = status_time(fight.rules.statuses[status].duration, {fight, cast, context, cast.origin})},
        StatusId{status}, 1);
    update_traits(fight);
}

struct CastOrder final : OrderHandler {
    enum Form : std::uint8_t { unaimed = 2, at_point, at_unit };

    [[nodiscard]] bool has_form(std::uint8_t form, Features /*features*/) const override {
        return form >= unaimed && form <= at_unit;
    }

    [[nodiscard]] std::uint8_t form_of(const Order& order) const override {
        if (order.target != no_unit) {
            return at_unit;
        }
        return order.point == Vec2{} ? unaimed : at_point;
    }

    void fields(std::uint8_t form, Order& order, OrderFields& fields) const override {
        fields.byte(order.slot);
        if (form == at_unit) {
            fields.unit(order.target);
        } else if (form == at_point) {
            fields.point(order.point);
        }
    }

    [[nodiscard]] OrderVerdict judge(const Fight& fight, const Order& order) const override {
        OrderVerdict verdict = judge_cast(fight, order);
        verdict.course = Course::goes_alongside;
        return verdict;
    }

    static OrderVerdict judge_cast(const Fight& fight, const Order& order) {
        const std::uint32_t unit = order.unit.index;

        Cast cast = cast_from(fight, unit, order.slot);
        if (cast.skill == SkillId::none || cast.level == 0 || fight.skill(cast.skill).passive) {
            return {Refusal::no_such_skill};
        }
        if (toggled_status(fight, cast) != no_row) {
            return {is_blocked(fight, unit, fight.skill(cast.skill)) ? Refusal::blocked : Refusal::none};
        }
        const bool lets_go = is_charging(fight, cast);
        cast = lets_go ? as_let_go(fight, cast) : cast;
        const Refusal aim = take_aim(fight, order, cast);
        const bool is_aimed = aim != Refusal::bad_target && aim != Refusal::unseen;
        if (lets_go || is_steering(fight, cast)) {
            return {aim, is_aimed ? std::optional{cast} : std::nullopt};
        }
        Refusal refusal =
            yields_to(fight, unit, Interruption::cast) || fight.skill(cast.skill).toggles.given()
                ? unreadiness(fight, cast)
                : Refusal::busy;
        refusal = refusal != Refusal::none ? refusal : aim;
        if (refusal == Refusal::none && fight.state.casts.size() >= fight.state.capacities.casts) {
            refusal = Refusal::world_full;
        }
        return {refusal, is_aimed ? std::optional{cast} : std::nullopt};
    }

    void obey(Fight& fight, const Order& order, const OrderVerdict& verdict,
              std::optional<EventKey> key) const override {
        Cast cast = verdict.cast ? *verdict.cast : cast_from(fight, order.unit.index, order.slot);
        const Skill& skill = fight.skill(cast.skill);
        if (const std::uint32_t status = toggled_status(fight, cast); status != no_row) {
            end_status(fight, status);
            update_traits(fight);
        } else if (is_charging(fight, cast)) {
            let_go(fight, cast);
        } else if (is_steering(fight, cast)) {
            steer_channel(fight, cast);
        } else {
            if (!skill.toggles.given()) {
                interrupt(fight, order.unit.index);
            }
            cast.key = key ? *key : own_key(fight.state.units, order.unit.index);
            if (const std::uint32_t row = begin_cast(fight, cast, false);
                row != no_row && skill.toggles.given()) {
                switch_on(fight, cast, row);
            }
        }
    }
};

} // namespace

const OrderHandler& cast_handler() {
    static constexpr CastOrder handler{};
    return handler;
}

} // namespace lockhit::detail
