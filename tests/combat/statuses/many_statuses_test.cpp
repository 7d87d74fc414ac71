#include "combat/trial.hpp"

// A unit with over 32 statuses has them filed another way, so each of these is tried on both sides of that.
namespace lockhit::test {
namespace {

constexpr std::array raid_sizes{5, 33, 90};

/// Unit 1 is the boss. The raiders are unit 0 and those from 2 on.
Trial raid(int raiders, const std::vector<std::string>& skills, const std::string& rules) {
    Trial t{skills, rules};
    t.enemy(3, 0, "hero");
    for (int raider = 1; raider < raiders; ++raider) {
        t.ally(0, raider * 0.1, "hero");
    }
    return t;
}

Trial& all_cast(Trial& t, int raiders, int slot) {
    for (int raider = 0; raider < raiders; ++raider) {
        t.cast(raider == 0 ? 0 : raider + 1, slot, 1);
    }
    return t;
}

int rows_on_boss(Trial& t) {
    return static_cast<int>(t.world().statuses(t.id(1)).size());
}

} // namespace

TEST_CASE("each raider keeps its own stacks on a boss, and can take its own off") {
    for (const int raiders : raid_sizes) {
        Trial t = raid(
            raiders, {at_unit("add_status: s"), at_unit("remove_status: {status: s, own: true}")},
            "statuses: {s: {stack_by: caster, reapply: separate, max_stacks: 2, modifiers: {armour: -0.5}}}");
        for (std::uint32_t tick = 1; tick <= 3; ++tick) {
            all_cast(t.at(tick), raiders, 0).run_to(tick);
            CHECK(t.stat(1, "armour") == 100 - 0.5 * raiders * std::min(tick, 2U));
        }
        CHECK(real(t.events(Kind::status_added).back().amount) == 2 * raiders);
        t.cast(3, 1, 1).run_to(4);
        CHECK(rows_on_boss(t) == 2 * raiders - 2);
        CHECK(t.stat(1, "armour") == 101 - raiders);
        for (const StatusView& status : t.world().statuses(t.id(1))) {
            CHECK(status.source != t.id(3));
        }
    }
}

TEST_CASE("past the cap of a status that all share, the oldest applications make way") {
    for (const int raiders : raid_sizes) {
        Trial t = raid(raiders, {at_unit("add_status: s")},
                       "statuses: {s: {reapply: separate, max_stacks: " + std::to_string(raiders + 2) + "}}");
        all_cast(t, raiders, 0).at(2);
        all_cast(t, raiders, 0).run_to(2);
        CHECK(rows_on_boss(t) == raiders + 2);
        CHECK(static_cast<int>(t.events(Kind::status_removed).size()) == raiders - 2);
        CHECK(t.world().statuses(t.id(1))[0].source == t.id(raiders - 1));
    }
}

TEST_CASE("among many other statuses, shields absorb oldest first and triggers and adjustments still act") {
    for (const int raiders : raid_sizes) {
        Trial t =
            raid(raiders,
                 {at_unit("add_status: s"), at_unit("damage: 2"), unaimed("shield: {amount: 3, status: a}"),
                  unaimed("shield: {amount: 0.5, status: b}")},
                 "statuses: {s: {stack_by: caster}, a: {reapply: separate, max_stacks: 9},"
                 "  b: {on_broken: {add_status: c}}, c: {incoming: {percent: -50%}}}");
        all_cast(t, raiders, 0).cast(1, 2).at(2).cast(1, 3).at(3).cast(1, 2).run_to(3);
        CHECK(real(t.view(1).shield) == 6.5);
        all_cast(t, raiders, 1).run_to(4);
        std::vector<double> absorbed;
        for (const Event& event : t.events(Kind::absorbed)) {
            absorbed.push_back(real(event.amount));
        }
        CHECK(absorbed == std::vector<double>{2, 1, 0.5, 0.5, 2, 0.5});
        CHECK(t.health(1) == 1006.5 - 2 * raiders);
        CHECK(all_cast(t, raiders, 1).run_to(5).health(1) == 1006.5 - 3 * raiders);
    }
}

TEST_CASE("a stat of a unit with many statuses follows a modifier that changes with time") {
    Trial t = raid(40, {at_unit("add_status: s"), unaimed("add_status: rising")},
                   "statuses: {s: {stack_by: caster, modifiers: {armour: -1}}, rising: {modifiers: {armour: "
                   "age * 30}}}");
    all_cast(t, 40, 0).cast(1, 1);
    CHECK(t.run_to(2).stat(1, "armour") == 61);
    CHECK(t.run_to(5).stat(1, "armour") == 64);
}

TEST_CASE("an application is weighed by its caster's stats with the stack that it adds, however many "
          "statuses that has") {
    for (const int fillers : raid_sizes) {
        Trial t{
            {unaimed("repeat: " + std::to_string(fillers) + ", add_status: s"), at_unit("add_status: rage")},
            "statuses: {s: {reapply: separate, max_stacks: 99}, rage: {duration: 60s, max_stacks: 5, period: "
            "9s,"
            "  modifiers: {power: 6 * stacks}, on_period: {damage: caster.power}}}"};
        t.add({.type = t.view(0).type, .seat = Seat{1}, .position = xy(2, 0), .level = 2});
        CHECK(t.cast(0, 0).cast(1, 1, 0).run_to(2).stat(0, "power") == 16);
        // With two stacks its own power is 22, which beats the other's 20.
        CHECK(t.cast(0, 1, 0).run_to(3).world().statuses(t.id(0)).size() ==
              static_cast<std::size_t>(fillers) + 1);
        for (const StatusView& status : t.world().statuses(t.id(0))) {
            CHECK(status.source == t.id(0));
        }
    }
}

TEST_CASE("among hundreds of allies, an autocast finds the few enemies wherever they have gone") {
    Trial t{{"{autocast: true, aim: unit, range: 2, cooldown: 100s, actions: {damage: 1}}"}};
    for (int ally = 1; ally < 600; ++ally) {
        const int rank = ally / 30;
        t.ally(ally % 30 * 10, rank * 10, ally % 100 == 1 ? "hero" : "dummy");
    }
    // Unit 101 is at (110, 30). The enemy walks 1 a tick, and is in reach from 2.5 away.
    t.enemy(110, 36).move(600, 110, 20).run_to(8);
    CHECK(t.damage() == "4:u600=1");
}

TEST_CASE("the time left, the sum of the shields and a stat follow each of many statuses") {
    for (const int raiders : raid_sizes) {
        Trial t = raid(
            raiders,
            {at_unit("shield: {amount: 2, status: s}"),
             at_unit("emit: {signal: left, amount: 30 * target.time_left(s)}"), at_unit("damage: 3"),
             at_unit("remove_status: {status: s, own: true}")},
            "statuses: {s: {duration: 1s, stack_by: caster, modifiers: {armour: at_cast(caster.power)}}}");
        all_cast(t, raiders, 0).at(2).cast(0, 1, 1).run_to(2);
        CHECK((t.stat(1, "shield") == 2 * raiders && t.stat(1, "armour") == 100 + 10 * raiders));
        // The damage breaks the first shield, and takes half of the second.
        t.cast(4, 0, 1).cast(0, 2, 1).at(4).cast(0, 1, 1).run_to(4);
        CHECK((t.stat(1, "shield") == 2 * raiders - 3 && t.stat(1, "armour") == 90 + 10 * raiders));
        t.cast(4, 3, 1).at(6).cast(0, 1, 1).at(32).cast(0, 1, 1).run_to(32);
        CHECK(t.log(Kind::signal) == "2:left=29 4:left=29 6:left=25 32:left=0");
        CHECK(t.stat(1, "shield") == 0);
    }
}

} // namespace lockhit::test
