#include "combat/trial.hpp"

#include <algorithm>
#include <cmath>

namespace lockhit::test {
namespace {

/// How many signals a minute has, beside an enemy, once any stored charges are spent.
double in_a_minute(const std::string& skill, const std::string& rules = {}) {
    Trial t{{skill}, rules};
    World& world = t.enemy(1, 0).run_to(2).world();
    double signals = 0;
    for (int tick = -150; tick < 1800; ++tick) {
        world.step({});
        for (const Event& event : world.events()) {
            signals += event.kind == Kind::signal && tick >= 0 ? 1 : 0;
        }
    }
    return signals;
}

bool keeps_rate(double uses, double milliseconds) {
    UNSCOPED_INFO(uses << " uses where " << 60'000 / milliseconds << " are due");
    return std::abs(uses - 60'000 / milliseconds) <= 1;
}

std::string autocast(const std::string& keys) {
    return unaimed("emit: use", "autocast: true, " + keys);
}

} // namespace

TEST_CASE("a repeated cast keeps its true rate, however its time is made up") {
    for (const int ms : {34, 50, 90, 110, 250, 410, 1010}) {
        const std::string time = std::to_string(ms) + "ms";
        CAPTURE(time);
        CHECK(keeps_rate(in_a_minute(autocast("cooldown: " + time)), ms));
        CHECK(keeps_rate(in_a_minute(autocast("charges: 3, cooldown: " + time)), ms));
        CHECK(keeps_rate(in_a_minute(autocast("wind_up: " + time)), ms));
        CHECK(keeps_rate(in_a_minute(autocast("channel: " + time)), ms));
        CHECK(keeps_rate(in_a_minute(autocast("autocast_interval: " + time)), ms));
        CHECK(keeps_rate(in_a_minute(autocast(("cooldown: " + time).append(", autocast_interval: " + time))),
                         ms));
        CHECK(keeps_rate(in_a_minute(autocast("wind_up: 10ms, cooldown: " + time)), ms + 10));
        CHECK(keeps_rate(in_a_minute(autocast("cooldown: 20ms, wind_up: " + time)), ms + 20));
        CHECK(keeps_rate(in_a_minute(autocast("wind_up: 120ms, cooldown: " + time)), ms + 120));
        CHECK(keeps_rate(in_a_minute(autocast("wind_up: 50ms, channel: 110ms, cooldown: " + time)),
                         50 + std::max(ms, 110)));
    }
}

TEST_CASE("a tenth more haste gives a tenth more casts") {
    CHECK(keeps_rate(in_a_minute(autocast("cooldown: 100ms / 1.1")), 100 / 1.1));
    CHECK(keeps_rate(in_a_minute(autocast("cooldown: 120ms / (1 + caster.power / 100)")), 120 / 1.1));
}

TEST_CASE("orders that are given as soon as a skill is ready keep its true rate") {
    Trial t{{unaimed("emit: use", "cooldown: 250ms")}};
    for (std::uint32_t tick = 1; tick <= 31; ++tick) {
        t.at(tick).cast(0, 0);
    }
    CHECK(t.run_to(31).log(Kind::cast_released) == "1:u0 9:u0 16:u0 24:u0 31:u0");
}

TEST_CASE("a cast that comes late carries nothing over") {
    Trial t{{unaimed("emit: use", "cooldown: 250ms")}};
    t.cast(0, 0).at(12).cast(0, 0).at(19).cast(0, 0).at(20).cast(0, 0).run_to(20);
    CHECK(t.log(Kind::cast_released) == "1:u0 12:u0 20:u0");
}

TEST_CASE("periods, intervals and timers keep their true rates") {
    const std::string holds = unaimed("add_status: s", "passive: true");
    const std::string leaves = unaimed("start_carrier: c", "passive: true");
    for (const int ms : {10, 33, 50, 110, 250, 1010}) {
        const std::string time = std::to_string(ms) + "ms";
        CAPTURE(time);
        CHECK(keeps_rate(in_a_minute(holds, "statuses: {s: {period: " + time + ", on_period: {emit: use}}}"),
                         ms));
        CHECK(keeps_rate(in_a_minute(leaves, "carriers: {c: {motion: still, period: " + time +
                                                 ", on_period: {emit: use}}}"),
                         ms));
        CHECK(keeps_rate(
            in_a_minute(unaimed("repeat: 10000, interval: " + time + ", emit: use", "passive: true")), ms));
        // These two wait for something that comes once in a tick.
        const double at_least_a_tick = std::max<double>(ms, 1000.0 / 30);
        CHECK(keeps_rate(
            in_a_minute(leaves, "carriers: {c: {motion: still, area: circle radius=2, rehit_after: " + time +
                                    ", on_hit: {emit: use}}}"),
            at_least_a_tick));
        CHECK(keeps_rate(in_a_minute(holds, "statuses: {s: {period: 1 tick, on_period: {trigger_cooldown: " +
                                                time + ", emit: use}}}"),
                         at_least_a_tick));
    }
}

TEST_CASE("a period of 250ms fits into a second four times") {
    Trial t{{at_unit("add_status: s")},
            "statuses: {s: {duration: 1s, period: 250ms, on_period: {damage: 1}}}"};
    CHECK(t.enemy(1, 0).cast(0, 0, 1).run_to(40).damage() == "9:u1=1 16:u1=1 24:u1=1 31:u1=1");
}

TEST_CASE("times that are added up are rounded once") {
    Trial extended{{unaimed("repeat: 4, add_status: s")},
                   "statuses: {s: {duration: 250ms, reapply: extend}}"};
    CHECK(extended.cast(0, 0).run_to(40).log(Kind::status_removed) == "31:u0=s");
    Trial repeated{{unaimed("delay: 250ms, repeat: 2, interval: 250ms, emit: use")}};
    CHECK(repeated.cast(0, 0).run_to(20).log(Kind::signal) == "9:use=0 16:use=0");
    Trial shortened{{unaimed("repeat: 4, change_cooldown: -250ms", "cooldown: 2s")}};
    CHECK(shortened.cast(0, 0).run_to(1).world().skill({0, 0}, 0)->recharged_at == Tick{31});
}

TEST_CASE("an autocast that follows itself leaves a turn for a skill in an earlier slot") {
    Trial t{{unaimed("emit: first", "autocast: true, cooldown: 7 ticks"),
             unaimed("emit: second", "autocast: true, wind_up: 5 ticks")}};
    CHECK(t.run_to(11).log(Kind::signal) == "1:first=0 6:second=0 11:second=0 11:first=0");
}

TEST_CASE("a longer cooldown locks no skill and no charge that was ready") {
    const std::string lengthen = unaimed("change_cooldown: {by: 20 ticks, skill: a}");
    Trial t{{unaimed("emit: use", "cooldown: 10 ticks"), lengthen}};
    t.cast(0, 1).at(2).cast(0, 0).at(3).cast(0, 1).run_to(3);
    CHECK(t.refusals().empty());
    CHECK(t.world().skill(t.id(0), 0)->recharged_at == Tick{32});

    Trial charged{{unaimed("emit: use", "cooldown: 10 ticks, charges: 3"), lengthen}};
    charged.cast(0, 0).at(2).cast(0, 1).run_to(2);
    CHECK(charged.world().skill({0, 0}, 0)->charges == 2);
    CHECK(charged.world().skill({0, 0}, 0)->recharged_at == Tick{31});
}

TEST_CASE("a cooldown that gets shorter takes no charge away") {
    Trial t{{unaimed("emit: use", "cooldown: 100|10 ticks, charges: 3")}};
    REQUIRE(t.cast(0, 0).run_to(1).world().set_skill_level(t.id(0), 0, 2));
    CHECK(t.world().skill(t.id(0), 0)->charges == 2);
    // The first charge keeps its 100 ticks, and the second takes 10.
    CHECK(t.cast(0, 0).run_to(2).world().skill(t.id(0), 0)->recharged_at == Tick{111});
    CHECK(t.world().skill(t.id(0), 0)->charges == 1);
}

TEST_CASE("no charge is ready before a unit's skills are") {
    Trial t{{unaimed("emit: use", "cooldown: 100 ticks, charges: 3")}};
    t.add({.type = t.world().rules().find_unit_type("hero"), .ready_in_ticks = 5});
    CHECK(t.run_to(3).world().skill(t.id(1), 0)->charges == 0);
    CHECK(t.run_to(4).world().skill(t.id(1), 0)->charges == 3);
}

} // namespace lockhit::test
