#include "combat/orders/handler.hpp"
#include "combat/systems/movement.hpp"
#include "combat/systems/skills/casting.hpp"

namespace lockhit::detail {
namespace {

struct MoveOrder final : OrderHandler {
    static constexpr std::uint8_t only_form = 1;

    [[nodiscard]] bool has_form(std::uint8_t form, Features /*features*/) const override {
        return form == only_form;
    }
    [[nodiscard]] std::uint8_t form_of(const Order& /*order*/) const override { return only_form; }
    void fields(std::uint8_t /*form*/, Order& order, OrderFields& fields) const override {
        fields.point(order.point);
    }

    [[nodiscard]] OrderVerdict judge(const Fight& /*fight*/, const Order& /*order*/) const override {
        return {};
    }

    void obey(Fight& fight, const Order& order, const OrderVerdict& /*verdict*/,
              std::optional<EventKey> /*key*/) const override {
        const std::uint32_t cast = fight.state.units.cast[order.unit.index];
        if (cast != no_row && !fight.skill_of_cast(cast).walks &&
            yields_to(fight, order.unit.index, Interruption::move)) {
            interrupt(fight, order.unit.index);
        }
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
