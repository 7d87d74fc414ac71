#include "combat/orders/handler.hpp"
#include "combat/systems/orders/pursuit.hpp"
#include "combat/systems/skills/casting.hpp"
#include "combat/systems/targeting/vision.hpp"
#include "lockhit/geometry/hit.hpp"

namespace lockhit::detail {
namespace {

Refusal check_leader(const Fight& fight, std::uint32_t unit, UnitId leader) {
    const Units& units = fight.state.units;
    if (!units.is_alive(leader) || leader.index == unit) {
        return Refusal::bad_target;
    }
    return is_seen(fight, units.team[unit], leader.index, unit) ? Refusal::none : Refusal::unseen;
}

struct FollowOrder final : OneFormHandler<8, Feature::lasting_orders> {
    void fields(std::uint8_t /*form*/, Order& order, OrderFields& fields) const override {
        fields.unit(order.target);
    }

    [[nodiscard]] OrderVerdict judge(const Fight& fight, const Order& order) const override {
        return {.refusal = check_leader(fight, order.unit.index, order.target), .course = Course::lasts};
    }

    void obey(Fight& fight, const Order& order, const OrderVerdict& /*verdict*/,
              std::optional<EventKey> /*key*/) const override {
        yield_to_move(fight, order.unit.index);
    }

    [[nodiscard]] std::optional<Refusal> advance(Fight& fight, std::uint32_t row) const override {
        const Orders& orders = fight.state.orders;
        const std::uint32_t unit = orders.unit[row];
        const UnitId leader = orders.target[row];
        if (const Refusal refusal = check_leader(fight, unit, leader); refusal != Refusal::none) {
            return refusal == Refusal::unseen ? refusal : Refusal::none;
        }
        const Amount near = following_distance(fight, unit);
        const bool is_beside = in_range(fight.state.units.position[unit], near, fight.body(leader.index));
        // Behind other followers, it is as near as it can get.
        if (orders.next_of(row) != no_row && (is_beside || orders.walk_end[row] != WalkEnd::none)) {
            return Refusal::none;
        }
        if (is_beside) {
            halt(fight, row);
            return std::nullopt;
        }
        return chase(fight, row, fight.body(leader.index), near) ? std::nullopt
                                                                 : std::optional{Refusal::unreachable};
    }
};

} // namespace

const OrderHandler& follow_handler() {
    static constexpr FollowOrder handler{};
    return handler;
}

} // namespace lockhit::detail
