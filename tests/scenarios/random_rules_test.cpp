#include "lockhit/math/literals.hpp"
#include "lockhit/state/snapshot.hpp"
#include "match.hpp"
#include "random_rules.hpp"

#include <cstdlib>
#include <set>

using namespace lockhit;
using namespace lockhit::literals;

namespace {

void meddle_with(World& world, UnitId unit) {
    const std::uint32_t turn = count(world.tick()) + unit.index;
    const std::array<std::function<bool()>, 7> changes{
        [&] { return !world.remove(unit); },
        [&] { return !world.set_team(unit, static_cast<Team>(turn % 3)); },
        [&] { return !world.set_level(unit, static_cast<int>(1 + turn % 3)); },
        [&] { return !world.grant_skill(unit, static_cast<SkillId>(turn % 3)); },
        [&] { return !world.remove_skill(unit, static_cast<std::uint8_t>(turn % 4)); },
        [&] {
            return !world.set_base_stat(unit, turn % 2 == 0 ? "max_health" : "speed",
                                        Amount::from_int(turn % 50));
        },
        [&] { return !world.carriers().empty() && !world.remove_carrier(world.carriers()[0].id); }};
    changes[turn % changes.size()]();
}

/// They do what is hardest on the world: reorder its picks, and add units while it resolves hits.
Hooks meddling_hooks() {
    Hooks hooks;
    hooks.conditions["a"] = [](const World&, const HookCall& call) { return call.target.index % 2 == 0; };
    hooks.values["a"] = [](const World& world, const HookCall& call) {
        return world.stat(call.caster, "health").value_or(3_amt);
    };
    hooks.selections["a"] = [](const World&, const HookCall& call, std::vector<UnitId>& units) {
        std::reverse(units.begin(), units.end());
        units.push_back(call.caster);
    };
    hooks.effects["a"] = [](World& world, const HookCall& call) {
        static_cast<void>(world.spawn({.type = UnitTypeId{1}, .team = Team{2}, .position = call.point}));
        static_cast<void>(world.set_skill_level(call.caster, 1, call.level % 3));
        meddle_with(world, call.target);
    };
    hooks.damage_formulas["a"] = [](const World&, const HookCall& call) { return call.amount - 1_amt; };
    return hooks;
}

Vec2 point_near(Vec2 centre, Rng& rng) {
    const Fixed x = rng.between(-6_fx, 6_fx);
    const Fixed y = rng.between(-6_fx, 6_fx);
    return clamp_to_world(centre + Vec2{x, y});
}

Order random_order(Vec2 centre, Rng& rng) {
    const auto any_unit = [&rng] {
        return UnitId{static_cast<std::uint32_t>(rng.below(14)), rng.chance(5_pct) ? 1U : 0U};
    };
    Order order = test::order_of_random_kind(rng);
    order.unit = any_unit();
    order.target = rng.chance(60_pct) ? any_unit() : no_unit;
    order.point = point_near(centre, rng);
    return order;
}

bool is_sane(const World& world) {
    const std::vector<UnitId> ids = world.units();
    return std::all_of(ids.begin(), ids.end(), [&world](UnitId id) {
        const UnitView unit = *world.unit(id);
        return is_valid(unit.body) && unit.alive == (unit.health > 0_amt) && unit.health <= unit.max_health &&
               unit.resource >= 0_amt;
    });
}

void play_random_match(std::uint64_t seed, std::set<EventKind>& seen) {
    Rng rng{seed};
    const Hooks hooks = meddling_hooks();
    const Ruleset rules = test::random_rules(rng, hooks);
    const Ruleset reloaded = test::required(Ruleset::load(rules.bytes(), hooks));

    const std::uint32_t room = seed % 3 == 0 ? 12 : 150;
    World world{rules, {seed, {20, room, room, room, room, room, room, 4 * room, 4 * room}}};
    const Vec2 centre = seed % 5 == 0 ? Vec2{world_limit, -world_limit} : Vec2{};
    for (int i = 0; i < 12; ++i) {
        Vec2 position = point_near(centre, rng);
        while (!rules.map().is_free({position, {}})) {
            position = point_near(centre, rng);
        }
        REQUIRE(
            world.spawn({static_cast<UnitTypeId>(i % 3),
                         static_cast<Team>(i % 2),
                         Seat{0},
                         position,
                         rng.angle(),
                         1 + i / 6,
                         {},
                         0,
                         0,
                         i % 5 == 4 && !rules.points_of(RouteId{0}).empty() ? RouteId{0} : RouteId::none}));
    }

    for (std::uint32_t tick = 1; tick <= 60; ++tick) {
        CAPTURE(seed, tick);
        World fresh{reloaded};
        const Result<void> restored = Snapshot{world}.restore_into(fresh);
        INFO(restored.error().message);
        REQUIRE(restored);

        std::vector<Command> commands;
        for (std::uint32_t i = 0; i < 3; ++i) {
            const Order order = random_order(centre, rng);
            // Only one of the two worlds is asked, so a query that left a trace would show.
            REQUIRE(world.preview(order).refusal == world.check(order));
            static_cast<void>(world.sees(Team{1}, order.unit));
            const std::array selection{order.unit, UnitId{tick % 14, 0}, UnitId{i, 0}};
            commands.push_back(rng.chance(10_pct) ? *to_command(Seat{0}, 3 * tick + i, order, selection)
                                                  : to_command(Seat{0}, 3 * tick + i, order));
        }
        // Nor may being watched.
        Trace trace;
        world.keep_area_tests(tick % 2 == 0);
        tick % 8 == 0 ? world.step(commands, trace) : world.step(commands);
        fresh.step(commands);
        REQUIRE(fresh.hash() == world.hash());
        REQUIRE(fresh.carriers().size() == world.carriers().size());
        REQUIRE(is_sane(world));
        for (const Event& event : world.events()) {
            seen.insert(event.kind);
        }
    }
}

} // namespace

// LOCKHIT_SEEDS asks for a longer or a shorter run.
TEST_CASE("random rules and orders run soundly, and a restore at every tick changes nothing") {
    const char* const asked = std::getenv("LOCKHIT_SEEDS");
    const std::uint64_t seeds = asked == nullptr ? 100 : std::stoull(asked);
    std::set<EventKind> seen;
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        play_random_match(seed, seen);
    }
    // A shorter run need not meet the rare events.
    if (seeds < 100) {
        return;
    }
    CHECK((seen.contains(EventKind::walk_blocked) && seen.contains(EventKind::wall_hit)));
    CHECK(seen.contains(EventKind::evaded));
    // The rules are busy enough to cause every event but those of seats.
    for (auto kind = static_cast<int>(EventKind::command_dropped);
         kind <= static_cast<int>(EventKind::limit_reached); ++kind) {
        INFO(to_string(static_cast<EventKind>(kind)));
        CHECK(seen.count(static_cast<EventKind>(kind)) == 1);
    }
}
