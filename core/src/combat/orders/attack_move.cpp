#include "combat/orders/handler.hpp"
#include "combat/systems/movement.hpp"
#include "combat/systems/orders/engagement.hpp"
#include "combat/systems/orders/marches.hpp"
#include "combat/systems/orders/pursuit.hpp"
#include "combat/systems/skills/casting.hpp"
#include "lockhit/geometry/hit.hpp"

namespace lockhit::detail {
namespace {

/// False once it is beside its owner.
bool catch_up(Fight& fight, std::uint32_t row) {
    const Units& units = fight.state.units;
    const std::uint32_t unit = fight.state.orders.unit[row];
    const UnitId owner = units.owner[unit];
    const Amount near = following_distance(fight, unit);
    return units.is_alive(owner) && !in_range(units.position[unit], near, fight.body(owner.index)) &&
           chase(fight, row, fight.body(owner.index), near);
}

/// False once it has got there, or as near as it can.
bool walk_on(Fight& fight, std::uint32_t row) {
    const Orders& orders = fight.state.orders;
    const std::uint32_t unit = orders.unit[row];
    const WalkEnd end = walk_to(fight, row, orders.point[row]);
    if (end != WalkEnd::none && orders.motive[row] == Motive::guard) {
        run_own_actions(fight, unit, fight.unit_type(unit).behaviour.on_return);
    } else if (end >= WalkEnd::game) {
        report_blockage(fight, unit, static_cast<Blockage>(number_of(end) - number_of(WalkEnd::game)));
    }
    return end == WalkEnd::none;
}

/// Units also give themselves this order, to march, to guard a post and to escort their owner.
struct AttackMoveOrder final : OneFormHandler<6, Feature::lasting_orders> {
    void fields(std::uint8_t /*form*/, Order& order, OrderFields& fields) const override {
        fields.point(order.point);
    }

    [[nodiscard]] OrderVerdict judge(const Fight& /*fight*/, const Order& /*order*/) const override {
        return {.course = Course::lasts};
    }

    /// An attack that is under way goes on.
    void obey(Fight& fight, const Order& order, const OrderVerdict& /*verdict*/,
              std::optional<EventKey> /*key*/) const override {
        const std::uint32_t cast = fight.state.units.cast[order.unit.index];
        if (cast != no_row && !fight.state.casts.automatic[cast]) {
            yield_to_move(fight, order.unit.index);
        }
    }

    [[nodiscard]] std::optional<Refusal> advance(Fight& fight, std::uint32_t row) const override {
        Orders& orders = fight.state.orders;
        const Units& units = fight.state.units;
        const Motive motive = orders.motive[row];
        if (const UnitId owner = units.owner[orders.unit[row]];
            motive == Motive::escort && orders.stage[row] == Progression::begun && units.is_alive(owner)) {
            orders.post.set(row, units.position[owner.index]);
        }
        if (fight_on_the_way(fight, row)) {
            if (motive == Motive::march && is_time_to_look(fight)) {
                pass_point_if_beyond(fight, row);
            }
            return std::nullopt;
        }
        const bool goes_on =
            (motive == Motive::march ? march_on : (motive == Motive::escort ? catch_up : walk_on))(fight,
                                                                                                   row);
        return goes_on ? std::nullopt : std::optional{Refusal::none};
    }
};

} // namespace

const OrderHandler& attack_move_handler() {
    static constexpr AttackMoveOrder handler{};
    return handler;
}

} // namespace lockhit::detail
