#include "bot_kinds.hpp"

#include "lockhit/math/literals.hpp"

#include <algorithm>

namespace lockhit::scenarios {
namespace {

using namespace literals;

constexpr Amount surroundings = 13_amt;
constexpr Amount fighting_range = 8_amt;
constexpr std::uint32_t seconds_of_laning = 480;
constexpr std::uint32_t seconds_of_a_push = 120;
/// What rules call a skill that takes a hero home.
constexpr std::string_view recall = "recall";

using Decision = std::optional<Order>;

/// A bot tells units apart by what they are in the scenario, so it needs no tags.
enum class Role : std::uint8_t { hero, minion, building, monster };

class LaneBot {
public:
    LaneBot(const World& world, const Scenario& scenario, const UnitView& own, Rng& rng)
        : world_{world}, scenario_{scenario}, own_{own}, at_{own.body.position},
          home_{scenario.units[own.id.index].def.position}, rng_{rng} {}

    Decision decide() {
        if (const Decision growth = grow(); growth || !own_.alive) {
            return growth;
        }
        look_round();
        if (own_.cast && own_.cast->slot != 0) {
            return std::nullopt;
        }
        for (const auto plan : {&LaneBot::retreat, &LaneBot::leave_tower, &LaneBot::fight_heroes,
                                &LaneBot::farm, &LaneBot::advance}) {
            if (const Decision order = (this->*plan)()) {
                return is_under_way(*order) ? std::nullopt : order;
            }
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] Role role_of(const UnitView& unit) const {
        if (unit.seat != no_seat || unit.route != RouteId::none) {
            return unit.seat != no_seat ? Role::hero : Role::minion;
        }
        return world_.stat(unit.id, "speed") == Amount{} ? Role::building : Role::monster;
    }
    [[nodiscard]] Amount gap_to(const UnitView& unit) const {
        return distance(at_, unit.body.position) - unit.body.radius;
    }
    [[nodiscard]] bool has_health_under(Ratio share) const { return own_.health < own_.max_health * share; }
    [[nodiscard]] bool allows(const Order& order) const { return world_.check(order) == Refusal::none; }
    [[nodiscard]] std::uint32_t seconds() const {
        return count(world_.tick()) / world_.rules().ticks_per_second();
    }

    [[nodiscard]] bool is_under_way(const Order& order) const {
        if (!own_.order) {
            return order.kind == OrderKind::move && distance(at_, order.point) < 1.5_amt;
        }
        return own_.order->kind == order.kind && own_.order->target == order.target &&
               distance(own_.order->point, order.point) < 2_amt;
    }

    void look_round() {
        std::vector<UnitId> near;
        world_.find_nearest(at_, surroundings, SIZE_MAX, near);
        for (const UnitId id : near) {
            if (const UnitView unit = *world_.unit(id); world_.sees(own_.team, id)) {
                (unit.team == own_.team ? allies_ : enemies_)[static_cast<std::size_t>(role_of(unit))]
                    .push_back(unit);
            }
        }
    }
    [[nodiscard]] const std::vector<UnitView>& allies(Role role) const {
        return allies_[static_cast<std::size_t>(role)];
    }
    [[nodiscard]] const std::vector<UnitView>& enemies(Role role) const {
        return enemies_[static_cast<std::size_t>(role)];
    }

    Decision grow() {
        const std::size_t slots = world_.rules().skills_of(own_.type).size();
        // It tries the later slots first, since an ultimate comes last, and the others by chance.
        for (std::size_t tries = 0; own_.skill_points != 0 && tries < 2 * slots; ++tries) {
            const auto slot =
                static_cast<std::uint8_t>(tries < slots / 2 ? slots - 1 - tries : rng_.below(slots));
            if (allows(Order::learn(own_.id, slot))) {
                return Order::learn(own_.id, slot);
            }
        }
        const std::span<const ShopItem> items = world_.rules().items();
        const Order buy = Order::buy(
            own_.id,
            items.empty() ? SkillId::none : items[static_cast<std::size_t>(rng_.below(items.size()))].skill);
        return allows(buy) ? Decision{buy} : std::nullopt;
    }

    [[nodiscard]] Order step_back() const { return Order::move(own_.id, home_); }

    Decision retreat() {
        const bool is_home = distance(at_, home_) < 3_amt;
        // It sets out hurt if its home does not heal.
        if (!has_health_under(is_home ? 90_pct : 30_pct) || (is_home && !is_being_healed())) {
            return std::nullopt;
        }
        const std::span<const SkillId> skills = world_.rules().skills_of(own_.type);
        const auto slot = static_cast<std::uint8_t>(
            std::find(skills.begin(), skills.end(), world_.rules().find_skill(recall)) - skills.begin());
        const bool is_safe = enemies(Role::hero).empty() && enemies(Role::minion).empty() &&
                             enemies(Role::building).empty() &&
                             std::none_of(enemies(Role::monster).begin(), enemies(Role::monster).end(),
                                          [](const UnitView& monster) { return monster.order.has_value(); });
        const Order go_home = Order::cast_in_range(own_.id, slot);
        return is_safe && distance(at_, home_) > 30_amt && allows(go_home) ? go_home : step_back();
    }

    [[nodiscard]] bool is_being_healed() const {
        return !world_.statuses(own_.id).empty() || world_.stat(own_.id, "health_regen") > Amount{};
    }

    /// The enemy tower that would shoot at a hero who stood there, for want of minions to shoot at.
    [[nodiscard]] const UnitView* tower_over(Vec2 point, Amount margin) const {
        for (const UnitView& tower : enemies(Role::building)) {
            const Amount range = world_.skill(tower.id, 0).value_or(SkillView{}).range;
            const auto cover = std::count_if(
                allies(Role::minion).begin(), allies(Role::minion).end(), [&](const UnitView& minion) {
                    return distance(minion.body.position, tower.body.position) < range;
                });
            const bool is_its_target = tower.order && tower.order->target == own_.id;
            if (range != Amount{} && distance(point, tower.body.position) < range + margin &&
                (cover == 0 || is_its_target)) {
                return &tower;
            }
        }
        return nullptr;
    }

    Decision leave_tower() {
        // Three heroes can take a tower's shots.
        const bool dives =
            allies(Role::hero).size() >= enemies(Role::hero).size() + 3 && !has_health_under(60_pct);
        return !dives && tower_over(at_, 2_amt) != nullptr ? Decision{step_back()} : std::nullopt;
    }

    static Amount strength_of(const std::vector<UnitView>& heroes) {
        Amount sum;
        for (const UnitView& hero : heroes) {
            sum += hero.health;
        }
        return sum;
    }

    static const UnitView* weakest_of(const std::vector<UnitView>& units, const auto& counts) {
        const UnitView* weakest = nullptr;
        for (const UnitView& unit : units) {
            weakest = counts(unit) && (weakest == nullptr || unit.health < weakest->health) ? &unit : weakest;
        }
        return weakest;
    }

    Decision cast_at(const UnitView& enemy) {
        const std::size_t slots = world_.rules().skills_of(own_.type).size() + world_.rules().items().size();
        for (int tries = 0; tries < 6; ++tries) {
            const auto slot = static_cast<std::uint8_t>(1 + rng_.below(slots));
            const std::optional<SkillView> skill = world_.skill(own_.id, slot);
            if (!skill || world_.rules().name_of(skill->id) == recall ||
                gap_to(enemy) > (skill->range == Amount{} ? 4_amt : skill->range)) {
                continue;
            }
            const Vec2 aim = enemy.body.position + Direction{rng_.angle()} * rng_.between(0_fx, 1_fx);
            const Order order = skill->aim == Aim::unit ? Order::cast(own_.id, slot, enemy.id)
                                                        : Order::cast(own_.id, slot, clamp_to_world(aim));
            if (allows(order)) {
                return order;
            }
        }
        return std::nullopt;
    }

    Decision attack(const UnitView& enemy, Ratio chance_to_cast) {
        const Decision cast = rng_.chance(chance_to_cast) ? cast_at(enemy) : std::nullopt;
        return cast || !allows(Order::attack(own_.id, enemy.id)) ? cast : Order::attack(own_.id, enemy.id);
    }

    Decision fight_heroes() {
        const UnitView* const enemy = weakest_of(
            enemies(Role::hero), [this](const UnitView& hero) { return gap_to(hero) < fighting_range; });
        if (enemy == nullptr) {
            return std::nullopt;
        }
        const Amount ours =
            strength_of(allies(Role::hero)) * (allies(Role::building).empty() ? 100_pct : 150_pct);
        const Amount theirs = strength_of(enemies(Role::hero));
        if (const Decision cast = rng_.chance(50_pct) ? cast_at(*enemy) : std::nullopt) {
            return cast;
        }
        if (ours < theirs * 60_pct && distance(at_, home_) > surroundings * 2) {
            return step_back();
        }
        const bool is_guarded = std::any_of(
            enemies(Role::building).begin(), enemies(Role::building).end(), [&](const UnitView& tower) {
                return distance(tower.body.position, enemy->body.position) < fighting_range;
            });
        return ours > theirs * (is_guarded ? 250_pct : 110_pct) ? attack(*enemy, 0_pct) : std::nullopt;
    }

    Decision farm() {
        const auto is_safe_to_hit = [this](const UnitView& unit) {
            return gap_to(unit) < fighting_range && tower_over(unit.body.position, 1_amt) == nullptr;
        };
        if (const UnitView* const minion = weakest_of(enemies(Role::minion), is_safe_to_hit)) {
            return attack(*minion,
                          enemies(Role::minion).size() > 2 && own_.resource > 150_amt ? 5_pct : 0_pct);
        }
        for (const UnitView& building : enemies(Role::building)) {
            if (const Decision order = tower_over(building.body.position, {}) == nullptr
                                           ? attack(building, 0_pct)
                                           : std::nullopt) {
                return order;
            }
        }
        const UnitView* const monster =
            is_jungling() ? weakest_of(enemies(Role::monster), is_safe_to_hit) : nullptr;
        return monster != nullptr ? attack(*monster, 20_pct) : std::nullopt;
    }

    /// Its place among its team's heroes, from 0.
    [[nodiscard]] std::size_t place_in_team() const {
        return static_cast<std::size_t>(std::count_if(
            scenario_.units.begin(), scenario_.units.begin() + static_cast<std::ptrdiff_t>(own_.id.index),
            [this](const PlacedUnit& unit) {
                return unit.def.seat != no_seat && unit.def.team == own_.team;
            }));
    }
    [[nodiscard]] bool is_jungling() const { return place_in_team() == 4 && seconds() < seconds_of_laning; }

    /// The heroes spread out at first. Later they push one lane together, and now and then change it.
    [[nodiscard]] RouteId lane() const {
        std::uint16_t lanes = 0;
        while (!world_.rules().points_of(RouteId{lanes}).empty()) {
            ++lanes;
        }
        Rng plan{scenario_.seed * 1024 + seconds() / seconds_of_a_push * 4 +
                 static_cast<std::uint64_t>(own_.team)};
        return static_cast<RouteId>(seconds() < seconds_of_laning ? place_in_team() % lanes
                                                                  : plan.below(lanes));
    }

    /// Along the axes, so that it grows all along a lane that turns a corner.
    [[nodiscard]] Amount way_from_home(Vec2 point) const {
        return Amount{abs(point.x - home_.x)} + abs(point.y - home_.y);
    }

    Decision advance() {
        // It goes on backing off for a moment, or it would dither where an enemy goes in and out of sight.
        if (own_.order && is_under_way(step_back()) && rng_.chance(85_pct)) {
            return step_back();
        }
        const RouteId route = lane();
        const bool jungles = is_jungling();
        const UnitView* best = nullptr;
        std::vector<UnitView> units;
        for (const UnitId id : world_.units()) {
            units.push_back(*world_.unit(id));
        }
        for (const UnitView& unit : units) {
            const Amount way = way_from_home(unit.body.position);
            if (unit.alive && unit.team != own_.team && way < 50_amt && role_of(unit) <= Role::minion &&
                world_.sees(own_.team, unit.id) && way_from_home(at_) < 130_amt) {
                return Order::move(own_.id, unit.body.position);
            }
            const bool is_camp = jungles && way < 100_amt && role_of(unit) == Role::monster;
            const bool is_vanguard = !jungles && unit.route == route && unit.team == own_.team;
            if (unit.alive && (is_camp || is_vanguard) &&
                (best == nullptr ||
                 (is_camp ? gap_to(unit) < gap_to(*best) : way > way_from_home(best->body.position)))) {
                best = &unit;
            }
        }
        if (best == nullptr) {
            return jungles ? std::nullopt : Decision{step_back()};
        }
        const Vec2 behind = best->body.position + Direction::between(best->body.position, home_) * 2.5_fx;
        return Order::move(own_.id, clamp_to_world(jungles ? best->body.position : behind));
    }

    const World& world_;
    const Scenario& scenario_;
    UnitView own_;
    Vec2 at_;
    Vec2 home_;
    Rng& rng_;
    /// Those near it that it sees, by role and from the nearest. It is among the allies.
    std::array<std::vector<UnitView>, 4> allies_;
    std::array<std::vector<UnitView>, 4> enemies_;
};

} // namespace

std::optional<Order> lane_order(const World& world, const Scenario& scenario, Seat seat, Rng& rng) {
    for (std::uint32_t place = 0; place < scenario.units.size(); ++place) {
        if (const std::optional<UnitView> own =
                scenario.units[place].def.seat == seat ? world.unit({place, 0}) : std::nullopt) {
            return LaneBot{world, scenario, *own, rng}.decide();
        }
    }
    return std::nullopt;
}

} // namespace lockhit::scenarios
