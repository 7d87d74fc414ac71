#include "combat/orders/handler.hpp"
#include "combat/systems/movement.hpp"
#include "combat/systems/skills/casting.hpp"

namespace lockhit::detail {
namespace {

struct MoveOrder final : OneFormHandler<1, Feature::base> {
    void fields(std::uint8_t /*form*/, Order& order, OrderFields& fields) const override {
        fields.point(order.point);
    }

    [[nodiscard]] OrderVerdict judge(const Fight& /*fight*/, const Order& /*order*/) const override {
        return {};
    }

    void obey(Fight& fight, const Order& order, const OrderVerdict& /*verdict*/,
              std::optional<EventKey> /*key*/) const override {
        yield_to_move(fight, order.unit.index);
        // On a map, one that is on its way there keeps its route.
        if (Units& units = fight.state.units; !fight.ground ||
                                              units.gait[order.unit.index] != Gait::walking ||
                                              units.goal[order.unit.index] != order.point) {
            set_goal(units, order.unit.index, order.point);
        }
    }
};

} // namespace

const OrderHandler& move_handler() {
    static constexpr MoveOrder handler{};
    return handler;
}

} // namespace lockhit::detail
