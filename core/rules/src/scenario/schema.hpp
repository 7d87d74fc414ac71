#pragma once

#include "combat/ruleset/build.hpp"
#include "combat/ruleset/schema.hpp"
#include "lockhit/rules/scenario.hpp"

// Scenarios as they are written, and their keys, in the manner of the rules' own schema.
namespace lockhit::detail::loading {

/// In all scenarios together.
inline constexpr std::uint32_t max_placed_units = 1'000'000;

struct WrittenUnit {
    Ref<NameKind::unit_type> unit;
    std::string name;
    std::uint32_t team = 0;
    std::optional<std::uint32_t> seat;
    Vec2 at;
    Arc heading;
    std::uint32_t level = 1;
    std::optional<std::uint32_t> count;
    std::optional<Vec2> spacing;
    std::optional<Vec2> patrol;
    Ticks ready_in;
    Ref<NameKind::route> route;
};

struct WrittenCommand {
    Ticks time;
    std::string unit;
    Ref<NameKind::skill> cast;
    std::string target;
    std::optional<Vec2> point;
    std::optional<Vec2> move;
    bool stop = false;
    bool in_range = false;
    std::string attack;
    std::optional<Vec2> attack_move;
    bool hold = false;
    std::string follow;
    Ref<NameKind::skill> learn;
    Ref<NameKind::skill> buy;
    Ref<NameKind::skill> sell;
    bool queued = false;
};

struct WrittenScenario {
    std::string name;
    std::uint64_t seed = 0;
    std::optional<Ticks> duration;
    std::optional<bool> bots;
    std::optional<std::uint32_t> max_units;
    std::vector<WrittenUnit> units;
    std::vector<WrittenCommand> commands;
};

/// All that rules files hold.
struct WrittenFiles {

    Rules rules;
    Named<WrittenScenario> scenarios;
};

void describe(auto& v, WrittenUnit& unit) {
    v.key("unit", unit.unit, required);
    v.key("name", unit.name, {});
    v.key("team", unit.team, {.most = 255});
    v.key("seat", unit.seat, {.most = 254});
    v.key("at", unit.at, {});
    v.key("heading", unit.heading, {});
    v.key("level", unit.level, {.least = 1, .most = 255});
    v.key("count", unit.count, {.least = 1, .most = max_placed_units});
    v.key("spacing", unit.spacing, {});
    v.key("patrol", unit.patrol, {});
    v.key("ready_in", unit.ready_in, {});
    v.key("route", unit.route, {});
}

void describe(auto& v, WrittenCommand& command) {
    v.key("time", command.time, {});
    v.key("unit", command.unit, required);
    v.key("cast", command.cast, {});
    v.key("target", command.target, {});
    v.key("point", command.point, {});
    v.key("move", command.move, {});
    v.key("stop", command.stop, {});
    v.key("in_range", command.in_range, {});
    v.key("attack", command.attack, {});
    v.key("attack_move", command.attack_move, {});
    v.key("hold", command.hold, {});
    v.key("follow", command.follow, {});
    v.key("learn", command.learn, {});
    v.key("buy", command.buy, {});
    v.key("sell", command.sell, {});
    v.key("queued", command.queued, {});
}

void describe(auto& v, WrittenScenario& scenario) {
    v.key("seed", scenario.seed, {});
    v.key("duration", scenario.duration, at_least_one);
    v.key("bots", scenario.bots, {});
    v.key("max_units", scenario.max_units, {.least = 1, .most = 1U << 20U});
    v.key("units", scenario.units, required);
    v.key("commands", scenario.commands, {});
}

void describe(auto& v, WrittenFiles& files) {
    describe(v, files.rules);
    v.key("scenarios", files.scenarios, {});
}

template <class T>
concept WrittenPart = Part<T> || is_one_of<T, WrittenUnit, WrittenCommand, WrittenScenario, WrittenFiles>;

/// Checks scenarios against rules whose names have been collected, and turns their names into numbers.
std::vector<Scenario> build_scenarios(const Named<WrittenScenario>& all, const Rules& rules,
                                      Problems& problems);

} // namespace lockhit::detail::loading
