#include "combat/orders/handler.hpp"
#include "combat/systems/adjustments.hpp"
#include "combat/systems/orders/pursuit.hpp"
#include "combat/systems/skills/aiming.hpp"
#include "combat/systems/skills/casting.hpp"
#include "lockhit/geometry/hit.hpp"

namespace lockhit::detail {
namespace {

/// Its forms are those of a cast, and this much more.
constexpr std::uint8_t past_cast_forms = 7;

/// What the caster must get nearer to, if anything.
std::optional<Body> distant_aim(const Fight& fight, const Order& order, const OrderVerdict& verdict) {
    if (!verdict.cast) {
        return std::nullopt;
    }
    const Cast& cast = *verdict.cast;
    const Skill& skill = fight.skill(cast.skill);
    if (skill.aim == Aim::none || !skill.range.given() || is_charging(fight, cast) ||
        is_steering(fight, cast)) {
        return std::nullopt;
    }
    const Body body =
        skill.aim == Aim::unit
            ? fight.body(cast.target.index)
            : Body{order.target != no_unit ? fight.state.units.position[order.target.index] : order.point};
    return in_range(cast.origin, range_of(fight, cast), body) ? std::nullopt : std::optional{body};
}

struct CastInRangeOrder final : OrderHandler {
    [[nodiscard]] bool has_form(std::uint8_t form, Features features) const override {
        return features.has(Feature::lasting_orders) &&
               cast_handler().has_form(static_cast<std::uint8_t>(form - past_cast_forms), features);
    }
    [[nodiscard]] std::uint8_t form_of(const Order& order) const override {
        return static_cast<std::uint8_t>(cast_handler().form_of(order) + past_cast_forms);
    }
    void fields(std::uint8_t form, Order& order, OrderFields& fields) const override {
        cast_handler().fields(static_cast<std::uint8_t>(form - past_cast_forms), order, fields);
    }

    [[nodiscard]] OrderVerdict judge(const Fight& fight, const Order& order) const override {
        OrderVerdict verdict = cast_handler().judge(fight, order);
        const bool walks = can_move(fight, order.unit.index) && distant_aim(fight, order, verdict);
        verdict.refusal = walks && verdict.refusal == Refusal::out_of_range ? Refusal::none : verdict.refusal;
        verdict.course = walks ? Course::lasts : Course::replaces;
        return verdict;
    }

    void obey(Fight& fight, const Order& order, const OrderVerdict& verdict,
              std::optional<EventKey> key) const override {
        if (verdict.course == Course::lasts) {
            yield_to_move(fight, order.unit.index);
        } else {
            set_goal(fight.state.units, order.unit.index, fight.state.units.position[order.unit.index]);
            cast_handler().obey(fight, order, verdict, key);
        }
    }

    [[nodiscard]] std::optional<Refusal> advance(Fight& fight, std::uint32_t row) const override {
        const Order order = order_in(fight.state, row);
        const OrderVerdict verdict = cast_handler().judge(fight, order);
        if (const std::optional<Body> aim = distant_aim(fight, order, verdict); aim && verdict.cast) {
            return chase(fight, row, *aim, range_of(fight, *verdict.cast))
                       ? std::nullopt
                       : std::optional{Refusal::unreachable};
        }
        if (verdict.cast && (verdict.refusal == Refusal::busy || (verdict.refusal == Refusal::blocked &&
                                                                  fight.traits[order.unit.index].pinned))) {
            halt(fight, row);
            return std::nullopt;
        }
        if (verdict.refusal == Refusal::none) {
            cast_handler().obey(fight, order, verdict, fight.state.orders.key[row]);
        }
        return verdict.refusal;
    }
};

} // namespace

const OrderHandler& cast_in_range_handler() {
    static constexpr CastInRangeOrder handler{};
    return handler;
}

} // namespace lockhit::detail
