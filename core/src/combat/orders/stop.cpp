#include "combat/orders/handler.hpp"
#include "combat/systems/movement.hpp"
#include "combat/systems/skills/casting.hpp"

namespace lockhit::detail {
namespace {

struct StopOrder final : OneFormHandler<0, Feature::base> {
    void fields(std::uint8_t /*form*/, Order& /*order*/, OrderFields& /*fields*/) const override {}

    [[nodiscard]] OrderVerdict judge(const Fight& /*fight*/, const Order& /*order*/) const override {
        return {};
    }

    void obey(Fight& fight, const Order& order, const OrderVerdict& /*verdict*/,
              std::optional<EventKey> /*key*/) const override {
        Units& units = fight.state.units;
        interrupt(fight, order.unit.index);
        set_goal(units, order.unit.index, units.position[order.unit.index]);
    }
};

} // namespace

const OrderHandler& stop_handler() {
    static constexpr StopOrder handler{};
    return handler;
}

} // namespace lockhit::detail
