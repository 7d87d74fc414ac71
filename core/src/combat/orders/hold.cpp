#include "combat/orders/handler.hpp"
#include "combat/systems/orders/engagement.hpp"
#include "combat/systems/orders/pursuit.hpp"

namespace lockhit::detail {
namespace {

struct HoldOrder final : OneFormHandler<7, Feature::lasting_orders> {
    void fields(std::uint8_t /*form*/, Order& /*order*/, OrderFields& /*fields*/) const override {}

    [[nodiscard]] OrderVerdict judge(const Fight& /*fight*/, const Order& /*order*/) const override {
        return {.course = Course::lasts};
    }

    void obey(Fight& /*fight*/, const Order& /*order*/, const OrderVerdict& /*verdict*/,
              std::optional<EventKey> /*key*/) const override {}

    [[nodiscard]] std::optional<Refusal> advance(Fight& fight, std::uint32_t row) const override {
        const Orders& orders = fight.state.orders;
        halt(fight, row);
        const bool goes_on = orders.next_of(row) == no_row &&
                             (fight_on_the_way(fight, row) || orders.motive[row] == Motive::ordered);
        return goes_on ? std::nullopt : std::optional{Refusal::none};
    }
};

} // namespace

const OrderHandler& hold_handler() {
    static constexpr HoldOrder handler{};
    return handler;
}

} // namespace lockhit::detail
