#include "viewer/unit_history.hpp"

#include "base/propagate.hpp"
#include "base/whole_numbers.hpp"
#include "lockhit/base/text.hpp"
#include "lockhit/combat/hit_log.hpp"
#include "viewer/hit_test_text.hpp"
#include "world_player.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lockhit::viewer {
namespace {

void note_holder(const World& world, std::uint32_t index, UnitHistory& history) {
    if (!history.holders.empty() && world.unit(history.holders.rbegin()->first)) {
        return;
    }
    for (const UnitId id : world.units()) {
        if (const std::optional<UnitView> unit = id.index == index ? world.unit(id) : std::nullopt) {
            history.holders.emplace(id, unit->type);
        }
    }
}

/// It also plays `lead` ticks before and a second after, so that a shot that hits outside is not shown as a
/// miss.
Result<void> play(const HistoryRequest& request, std::uint32_t unit, Tick start, std::uint64_t lead,
                  UnitHistory& history) {
    ReplayPlayer& player = history.player;
    World& world = *as_world(player.simulation());
    const std::uint32_t margin = world.rules().ticks_per_second();
    const Tick from{request.from.value_or(count(start))};
    const Tick to{request.to.value_or(UINT32_MAX)};
    if (from != start) {
        LOCKHIT_RETURN_IF_ERROR(player.seek(from));
        if (!player.seek(
                Tick{count(from) - static_cast<std::uint32_t>(std::min<std::uint64_t>(count(from), lead))})) {
            LOCKHIT_RETURN_IF_ERROR(player.seek(start));
        }
    }
    const Tick first_played = world.tick();
    history.from = from;
    HitLog log;
    world.keep_area_tests(true);
    Result<bool> stepped = true;
    for (; stepped && *stepped && count(world.tick()) < std::uint64_t{count(to)} + margin;
         stepped = player.step()) {
        history.to = std::min(world.tick(), to);
        note_holder(world, unit, history);
        for (const HitTest& test : world.hit_tests()) {
            if (test.unit.index == unit) {
                log.add(test);
            }
        }
    }
    if (!stepped && history.to < to) {
        history.fault = stepped.error();
    }
    std::vector<HitTest> entries = log.entries();
    // A slow carrier may have been on the unit for longer, and have hit it then.
    const auto began_earlier = [&](const HitTest& test) {
        return test.outcome == HitOutcome::already_hit && test.first_tick <= first_played + 1 &&
               test.last_tick >= from;
    };
    if (!history.fault && first_played > start &&
        std::any_of(entries.begin(), entries.end(), began_earlier)) {
        return play(request, unit, start, lead * 8, history);
    }
    for (HitTest& test : entries) {
        if (test.outcome != HitOutcome::missed && test.last_tick >= from) {
            test.tick = std::max(test.tick, from);
        }
        if (test.tick >= from && test.tick <= to) {
            test.first_tick = std::max(test.first_tick, from);
            test.last_tick = std::min(test.last_tick, to);
            history.tests.push_back(std::move(test));
        }
    }
    return {};
}

std::string cause_of(const HitTest& test, const Ruleset& rules, const UnitNames& names) {
    std::string cause{test.skill == SkillId::none ? "the game's action" : rules.name_of(test.skill)};
    if (test.caster != no_unit) {
        cause += " by " + names(test.caster, test.caster_type);
    }
    if (test.relation != Relation::enemy) {
        cause += fmt::format(" ({})", test.caster == test.unit ? "itself" : word_for(test.relation));
    }
    if (test.carrier != CarrierTypeId::none) {
        cause += fmt::format(" via {}", rules.name_of(test.carrier));
    }
    return cause;
}

} // namespace

std::string UnitHistory::victim_of(const HitTest& test) const {
    const auto holder = holders.find(test.unit);
    return names(test.unit, holder == holders.end() ? UnitTypeId::none : holder->second);
}

std::vector<std::string> UnitHistory::lines() const {
    std::vector<std::string> all;
    const auto hits =
        std::count_if(tests.begin(), tests.end(), [](const HitTest& test) { return test.is_hit(); });
    const auto misses = std::ssize(tests) - hits;
    const auto& [first, type] = *holders.begin();
    const bool is_shared = holders.size() > 1;
    all.push_back(
        fmt::format("{}, ticks {} to {}: {} hit{}, {} miss{}",
                    is_shared ? fmt::format("{} units in turn at index {}", holders.size(), first.index)
                              : names(first, type),
                    count(from), count(to), hits, hits == 1 ? "" : "s", misses, misses == 1 ? "" : "es"));
    for (const HitTest& test : tests) {
        const bool is_span = test.outcome != HitOutcome::missed && test.last_tick != test.tick;
        all.push_back(fmt::format("{}: {}{}: {}",
                                  is_span
                                      ? fmt::format("ticks {} to {}", count(test.tick), count(test.last_tick))
                                      : fmt::format("tick {}", count(test.tick)),
                                  cause_of(test, rules, names), is_shared ? " on " + victim_of(test) : "",
                                  outcome_text(test, rules)));
        for (const DamageSteps& steps : test.damage) {
            all.push_back("  " + damage_text(steps, rules));
        }
        if (const std::optional<std::string> command = hit_command(test)) {
            all.push_back("  " + *command);
        }
    }
    return all;
}

Result<UnitHistory> history_of(const ReplaySource& replay, const SimulationFactory& factory,
                               const HistoryRequest& request) {
    if (request.from && request.to && *request.from > *request.to) {
        return Error{
            fmt::format("the first tick to explain, {}, is after the last, {}", *request.from, *request.to)};
    }
    const std::string file = printable(replay.name);
    Result<ReplayPlayer> player = open_world_player(replay, factory);
    LOCKHIT_RETURN_IF_ERROR(player);
    const World& world = *as_world(player->simulation());
    if (request.to && Tick{*request.to} < world.tick()) {
        return Error{fmt::format("{}: the last tick to explain, {}, is before the replay's first, {}", file,
                                 *request.to, count(world.tick()))};
    }
    UnitNames names{player->header().metadata, world};
    std::optional<std::uint32_t> unit = detail::parse_whole<std::uint32_t>(request.unit);
    if (!unit) {
        const std::vector<UnitId> ids = world.units();
        const auto named =
            std::find_if(ids.begin(), ids.end(), [&](UnitId id) { return names(id) == request.unit; });
        if (named == ids.end()) {
            return Error{fmt::format(
                "{}: no unit is named {} as it starts (give a later one's index, such as 17 for archer[17])",
                file, in_quotes(request.unit))};
        }
        unit = named->index;
    }
    const Tick start = world.tick();
    const std::uint32_t second = world.rules().ticks_per_second();
    UnitHistory history{std::move(*player), std::move(names), world.rules()};
    if (const Result<void> played = play(request, *unit, start, second, history); !played) {
        return played.error().at(file);
    }
    if (history.fault) {
        history.fault = history.fault->at(file);
    }
    if (history.holders.empty()) {
        return history.fault.value_or(
            Error{fmt::format("{}: no unit has the index {} in ticks {} to {}", file, *unit,
                              count(history.from), count(history.to))});
    }
    if (const std::optional<Tick> bad = history.player.first_bad_tick(); bad && *bad <= history.to) {
        history.desync =
            fmt::format("{}: desync at tick {}, so from there these are the replayed tests and may not be "
                        "the recorded match's",
                        file, count(*bad));
    }
    return history;
}

} // namespace lockhit::viewer
