#include "lockhit/lockstep/server.hpp"
#include "lockhit/replay/explain.hpp"
#include "lockhit/replay/recorder.hpp"
#include "match.hpp"
#include "scenarios/drilled_world.hpp"

#include <map>
#include <set>
#include <sstream>

using namespace lockhit;

namespace {

/// A tick of a match, ready to be run again.
struct Rehearsal {
    Snapshot before;
    std::vector<Command> commands;
    Snapshot after;
    /// The paths of its fields, under names such as `unit.health`.
    std::map<std::string, std::vector<std::string>> columns{};
};

/// Some ticks of arena in which every table has rows.
std::vector<Rehearsal> busy_ticks(test::BotMatch& match) {
    std::vector<Rehearsal> ticks;
    while (ticks.size() < 4) {
        const Snapshot before{match.world};
        const std::span<const Command> commands = match.step();
        const std::span<const Event> events = match.world.events();
        if (std::none_of(events.begin(), events.end(),
                         [](const Event& event) { return event.kind == EventKind::displaced; })) {
            continue;
        }
        Rehearsal& tick =
            ticks.emplace_back(Rehearsal{before, {commands.begin(), commands.end()}, Snapshot{match.world}});
        dump(tick.after, [&tick](const Field& field) {
            const std::size_t open = field.path.find('[');
            const std::string column =
                open == std::string::npos
                    ? field.path
                    : field.path.substr(0, open) + field.path.substr(field.path.find(']') + 1);
            tick.columns[column].push_back(field.path);
        });
        tick.columns.erase("tick");
        match.hashes_of(200);
    }
    return ticks;
}

/// The smallest change that the field can take: in an angle, a length, or a whole number.
std::string least_delta(const Snapshot& state, const std::string& path, bool is_negative) {
    for (const char* const size : {"0.00000009", "0.00002"}) {
        if (std::string delta = std::string{is_negative ? "-" : ""} + size;
            with_field_changed(state, path, delta)) {
            return delta;
        }
    }
    return is_negative ? "-1" : "1";
}

/// The wrong seat's file, told of the desync `lag` ticks late. Nothing if the world refuses the changed
/// state.
std::optional<ReplaySource> drilled_file(const Ruleset& rules, const Rehearsal& tick,
                                         const scenarios::Drill& drill, std::uint32_t lag) {
    scenarios::DrilledWorld world{World{rules}, drill};
    REQUIRE(tick.before.restore_into(world));
    std::ostringstream file;
    Recorder recorder = test::required(Recorder::create(file, world));
    world.step(tick.commands);
    if (!world.outcome()) {
        return std::nullopt;
    }
    const Desync desync{world.tick(), Seat{4}, world.hash(), tick.after.hash()};
    REQUIRE(recorder.record(tick.commands, world));
    for (std::uint32_t late = 0; late < lag; ++late) {
        world.step({});
        REQUIRE(recorder.record({}, world));
    }
    REQUIRE(recorder.add_evidence(desync, world));
    REQUIRE(recorder.finish());
    return ReplaySource::bytes("seat4.lhr", file.str());
}

} // namespace

TEST_CASE("500 drills of one step each give exactly their tick and field from the wrong seat's file",
          "[long]") {
    test::BotMatch match{{"arena"}};
    const std::vector<Rehearsal> ticks = busy_ticks(match);
    const auto greatest_lag = static_cast<std::uint32_t>(ServerDef{}.max_lag.count() / 1'000'000 * 30);
    Rng rng{11};
    std::set<std::string> drilled_columns;
    for (std::size_t tried = 0, done = 0; done < 500; ++tried) {
        const Rehearsal& tick = ticks[rng.below(ticks.size())];
        const auto& [column, paths] =
            *std::next(tick.columns.begin(), static_cast<std::ptrdiff_t>(tried % tick.columns.size()));
        const std::string path = paths[rng.below(paths.size())];
        const scenarios::Drill drill{tick.after.tick(), path,
                                     least_delta(tick.after, path, rng.below(2) == 0)};
        const std::uint32_t lag = done % 100 == 0 ? greatest_lag : static_cast<std::uint32_t>(rng.below(4));
        CAPTURE(drill.path, drill.delta, lag);
        if (const std::optional<ReplaySource> file = drilled_file(match.setup.rules, tick, drill, lag)) {
            const std::optional<DesyncReport> report =
                test::required(explain_desync(std::vector{*file}, make_world)).desync;
            REQUIRE((report && report->fields.size() == 1));
            CHECK(report->fields[0].path == path);
            CHECK(report->tick == drill.tick);
            CHECK(report->seat == Seat{4});
            CHECK(report->cause == DesyncCause::not_repeatable);
            drilled_columns.insert(column);
            ++done;
        }
    }
    CHECK(drilled_columns.size() > 110);
    for (const char* const column :
         {"max_units", "rng.word", "unit.x", "unit.heading", "unit.health", "unit.gait", "cast.automatic",
          "carrier.age", "status.stacks", "displacement.speed", "memory.value", "event.amount"}) {
        INFO(column);
        CHECK(drilled_columns.count(column) == 1);
    }
}

TEST_CASE("a drill adds its delta in the field's own terms, or says why it cannot") {
    const Snapshot start{test::BotMatch{{"arena"}}.world};
    const auto change_by = [&start](const char* path, const char* delta) {
        const Result<Snapshot> changed = with_field_changed(start, path, delta);
        return changed ? diff(start, *changed).at(0).actual : changed.error().message;
    };
    CHECK(change_by("unit[0].health", "-0.5") == "1499.5");
    CHECK(change_by("unit[0].heading", "-90") == "270");
    CHECK(change_by("unit[0].level", "2") == "3");
    CHECK(change_by("unit[0].gait", "-1") == "walking");
    CHECK_CONTAINS(change_by("unit[0].level", "0.5"), "not a whole number");
    CHECK_CONTAINS(change_by("unit[0].x", "0"), "leaves it as it is");
    CHECK_CONTAINS(change_by("unit[999].x", "1"), "there is no field \"unit[999].x\"");
    CHECK_CONTAINS(change_by("tick", "1"), "there is no field");
}
