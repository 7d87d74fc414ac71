#include "combat/orders/handler.hpp"
#include "combat/systems/orders/pursuit.hpp"
#include "combat/systems/skills/aiming.hpp"
#include "combat/systems/skills/casting.hpp"

namespace lockhit::detail {
namespace {

struct AttackOrder final : OneFormHandler<5, Feature::lasting_orders> {
    void fields(std::uint8_t /*form*/, Order& order, OrderFields& fields) const override {
        fields.unit(order.target);
    }

    [[nodiscard]] OrderVerdict judge(const Fight& fight, const Order& order) const override {
        const std::uint32_t unit = order.unit.index;
        const std::optional<std::uint8_t> slot = attack_slot(fight, unit);
        if (!slot) {
            return {Refusal::no_such_skill};
        }
        Cast cast = cast_from(fight, unit, *slot);
        if (const Refusal refusal = check_target(fight, cast, order.target); refusal != Refusal::none) {
            return {refusal};
        }
        const bool is_out_of_range = can_move(fight, unit)
                                         ? is_too_near(fight, cast, fight.body(order.target.index))
                                         : !can_strike(fight, cast, order.target.index);
        aim_at(fight, cast, fight.state.units.position[order.target.index], order.target);
        return {is_out_of_range ? Refusal::out_of_range : Refusal::none, cast, Course::lasts};
    }

    /// A player who keeps clicking on one enemy does not cancel the attacks.
    void obey(Fight& fight, const Order& order, const OrderVerdict& /*verdict*/,
              std::optional<EventKey> /*key*/) const override {
        const Casts& casts = fight.state.casts;
        const std::uint32_t unit = order.unit.index;
        const std::uint32_t cast = fight.state.units.cast[unit];
        if (cast != no_row &&
            (casts.slot[cast] != attack_slot(fight, unit) ||
             (casts.target[cast] != no_unit ? casts.target[cast] : fight.state.orders.foe_of(unit)) !=
                 order.target)) {
            yield_to_move(fight, unit);
        }
    }

    [[nodiscard]] std::optional<Refusal> advance(Fight& fight, std::uint32_t row) const override {
        if (!fight.state.units.is_alive(fight.state.orders.target[row])) {
            return Refusal::none;
        }
        const Refusal refusal = press_attack(fight, row, can_move(fight, fight.state.orders.unit[row]));
        return refusal == Refusal::none ? std::nullopt : std::optional{refusal};
    }
};

} // namespace

const OrderHandler& attack_handler() {
    static constexpr AttackOrder handler{};
    return handler;
}

} // namespace lockhit::detail
