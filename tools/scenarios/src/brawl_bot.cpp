#include "bot_kinds.hpp"

#include "lockhit/math/literals.hpp"

namespace lockhit::scenarios {
namespace {

using namespace literals;

Vec2 near(Vec2 point, Fixed spread, Rng& rng) {
    const Fixed x = rng.between(-spread, spread);
    const Fixed y = rng.between(-spread, spread);
    return clamp_to_world(point + Vec2{x, y});
}

/// The nearest living enemy. Other players' units count as a third as far, so that heroes seek each other
/// out.
const UnitView* choose_enemy(const std::vector<UnitView>& units, const UnitView& own) {
    const UnitView* enemy = nullptr;
    Wide least = Wide::max();
    for (const UnitView& unit : units) {
        const Wide gap =
            length_squared(unit.body.position - own.body.position) / (unit.seat == no_seat ? 1 : 9);
        if (unit.alive && unit.team != own.team && gap <= least) {
            enemy = &unit;
            least = gap;
        }
    }
    return enemy;
}

std::optional<Order> choose_cast(const World& world, const UnitView& own, const UnitView& enemy, Rng& rng) {
    const std::size_t slots = world.rules().skills_of(own.type).size();
    const auto slot = static_cast<std::uint8_t>(rng.below(slots));
    const std::optional<SkillView> skill = world.skill(own.id, slot);
    const Amount gap = distance(own.body.position, enemy.body.position) - enemy.body.radius;
    if (!skill || gap > (skill->range == Amount{} ? 4_amt : skill->range)) {
        return std::nullopt;
    }
    const Order at_point =
        Order::cast(own.id, slot, skill->aim == Aim::none ? Vec2{} : near(enemy.body.position, 0.5_fx, rng));
    const Order at_enemy = skill->aim == Aim::unit ? Order::cast(own.id, slot, enemy.id) : at_point;
    const Order order =
        world.check(at_enemy) == Refusal::bad_target ? Order::cast(own.id, slot, own.id) : at_enemy;
    return world.check(order) == Refusal::none ? std::optional{order} : std::nullopt;
}

Order choose_order(const World& world, const UnitView& own, const UnitView& enemy, Rng& rng) {
    if (!own.casting) {
        if (const std::optional<Order> cast = choose_cast(world, own, enemy, rng)) {
            return *cast;
        }
    } else if (rng.chance(90_pct)) {
        // Walking would interrupt the cast. Asking for the first skill again mostly does not.
        return Order::cast(own.id, 0, enemy.id);
    }
    return Order::move(own.id, near(enemy.body.position, 3_fx, rng));
}

} // namespace

std::optional<Order> brawl_order(const World& world, Seat seat, Rng& rng) {
    std::vector<UnitView> units;
    std::vector<std::size_t> owned;
    for (const UnitId id : world.units()) {
        units.push_back(*world.unit(id));
        if (units.back().seat == seat) {
            owned.push_back(units.size() - 1);
        }
    }
    if (owned.empty()) {
        return std::nullopt;
    }
    const UnitView& own = units[owned[static_cast<std::size_t>(rng.below(owned.size()))]];
    const UnitView* const enemy = choose_enemy(units, own);
    return enemy == nullptr ? Order::stop(own.id) : choose_order(world, own, *enemy, rng);
}

} // namespace lockhit::scenarios
