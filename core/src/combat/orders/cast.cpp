#include "combat/orders/handler.hpp"
#include "combat/systems/aiming.hpp"
#include "combat/systems/casting.hpp"
#include "combat/systems/events.hpp"
#include "combat/systems/formulas/formulas.hpp"
#include "combat/systems/targeting/filters.hpp"

namespace lockhit::detail {
namespace {

/// Moves a point that is too far or too near to the nearest one in range.
void clamp_aim(const Fight& fight, Cast& cast) {
    const Skill& skill = fight.skill(cast.skill);
    const Scope scope = scope_before(fight, cast);
    const Amount most = size_of(skill.range, scope);
    const Amount gap = distance(cast.origin, cast.point);
    const Amount allowed = std::min(std::max(gap, size_of(skill.min_range, scope)), most);
    if (allowed != gap) {
        cast.point = clamp_to_world(cast.origin + Direction{cast.heading} * Fixed{allowed});
    }
}

Refusal take_aim(const Fight& fight, const Order& order, Cast& cast) {
    const Units& units = fight.state.units;
    const Skill& skill = fight.skill(cast.skill);
    if (skill.aim == Aim::none) {
        return Refusal::none;
    }
    const bool at_unit = skill.aim == Aim::unit;
    if ((at_unit || order.target != no_unit) && !units.is_alive(order.target)) {
        return Refusal::bad_target;
    }
    if (at_unit && !passes(skill.target, order.target.index, scope_before(fight, cast))) {
        return Refusal::bad_target;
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
        const std::uint32_t unit = order.unit.index;
        if (order.slot >= fight.unit_type(unit).skills.size()) {
            return {Refusal::no_such_skill};
        }
        Cast cast = cast_from(fight, unit, order.slot);
        if (cast.level == 0 || fight.skill(cast.skill).passive) {
            return {Refusal::no_such_skill};
        }
        const Refusal aim = take_aim(fight, order, cast);
        Refusal refusal =
            yields_to(fight, unit, Interruption::cast) ? unreadiness(fight, cast) : Refusal::busy;
        refusal = refusal != Refusal::none ? refusal : aim;
        if (refusal == Refusal::none && fight.state.casts.size() >= fight.state.capacities.casts) {
            refusal = Refusal::world_full;
        }
        return {refusal, aim == Refusal::bad_target ? std::nullopt : std::optional{cast}};
    }

    void obey(Fight& fight, const Order& order, const OrderVerdict& verdict,
              std::optional<EventKey> key) const override {
        interrupt(fight, order.unit.index);
        Cast cast = *verdict.cast;
        cast.key = key ? *key : own_key(fight.state.units, order.unit.index);
        begin_cast(fight, cast, false);
    }
};

} // namespace

const OrderHandler& cast_handler() {
    static constexpr CastOrder handler{};
    return handler;
}

} // namespace lockhit::detail
