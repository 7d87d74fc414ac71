#include "cli/console.hpp"
#include "cli/hit_test_text.hpp"
#include "cli/replay_commands.hpp"
#include "lockhit/base/text.hpp"
#include "lockhit/combat/hit_log.hpp"
#include "lockhit/combat/world.hpp"
#include "lockhit/math/decimal.hpp"
#include "lockhit/replay/player.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace lockhit::cli {
namespace {

struct WhyOptions {
    std::string file;
    std::uint32_t unit = 0;
    std::optional<std::uint32_t> from;
    std::optional<std::uint32_t> to;
    bool json = false;
    SimulationFactory factory;
};

/// The tests of one unit in a stretch of a replay.
struct UnitHistory {
    Tick from{};
    Tick to{};
    std::vector<HitTest> tests{};
    /// Each unit that held the index.
    std::map<UnitId, UnitTypeId> holders{};
    /// What kept the replay from being read up to `--to`.
    std::optional<Error> fault{};
};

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

/// It also plays a second on either side, so that a shot that hits just outside is not shown as a miss.
UnitHistory play(const WhyOptions& options, ReplayPlayer& player, World& world) {
    const Tick start = world.tick();
    const std::uint32_t margin = world.rules().ticks_per_second();
    const Tick from{options.from.value_or(count(start))};
    const Tick to{options.to.value_or(UINT32_MAX)};
    if (from != start) {
        value_at(options.file, player.seek(from));
        if (!player.seek(Tick{count(from) - std::min(count(from), margin)})) {
            value_at(options.file, player.seek(start));
        }
    }
    UnitHistory history{.from = from};
    HitLog log;
    world.keep_area_tests(true);
    Result<bool> stepped = true;
    for (; stepped && *stepped && count(world.tick()) < std::uint64_t{count(to)} + margin;
         stepped = player.step()) {
        history.to = std::min(world.tick(), to);
        note_holder(world, options.unit, history);
        for (const HitTest& test : world.hit_tests()) {
            if (test.unit.index == options.unit) {
                log.add(test);
            }
        }
    }
    if (!stepped && history.to < to) {
        history.fault = stepped.error().at(options.file);
    }
    for (HitTest& test : log.entries()) {
        if (test.outcome != HitOutcome::missed && test.last_tick >= from) {
            test.tick = std::max(test.tick, from);
        }
        if (test.tick >= from && test.tick <= to) {
            test.first_tick = std::max(test.first_tick, from);
            test.last_tick = std::min(test.last_tick, to);
            history.tests.push_back(std::move(test));
        }
    }
    return history;
}

/// Writes a unit's tests as text or as JSON.
class WhyPrinter {
public:
    WhyPrinter(const UnitHistory& history, const Metadata& metadata, const Ruleset& rules)
        : history_{history}, names_{metadata.begin(), metadata.end()}, rules_{rules} {}

    void print_text() const {
        const auto hits = std::count_if(history_.tests.begin(), history_.tests.end(),
                                        [](const HitTest& test) { return test.is_hit(); });
        const auto misses = std::ssize(history_.tests) - hits;
        const auto& [first, type] = *history_.holders.begin();
        const bool is_shared = history_.holders.size() > 1;
        print_line(fmt::format(
            "{}, ticks {} to {}: {} hit{}, {} miss{}",
            is_shared ? fmt::format("{} units in turn at index {}", history_.holders.size(), first.index)
                      : name_of(first, type),
            count(history_.from), count(history_.to), hits, hits == 1 ? "" : "s", misses,
            misses == 1 ? "" : "es"));
        for (const HitTest& test : history_.tests) {
            const bool is_span = test.outcome != HitOutcome::missed && test.last_tick != test.tick;
            print_line(fmt::format(
                "{}: {}{}: {}",
                is_span ? fmt::format("ticks {} to {}", count(test.tick), count(test.last_tick))
                        : fmt::format("tick {}", count(test.tick)),
                cause_of(test), is_shared ? " on " + victim_of(test) : "", outcome_text(test, rules_)));
            for (const DamageSteps& steps : test.damage) {
                print_line("  " + damage_text(steps, rules_));
            }
            if (const std::optional<std::string> command = hit_command(test)) {
                print_line("  " + *command);
            }
        }
    }

    void print_objects() const {
        for (const HitTest& test : history_.tests) {
            nlohmann::ordered_json damage = nlohmann::ordered_json::array();
            for (const DamageSteps& steps : test.damage) {
                damage.push_back(json_of(steps));
            }
            const std::string_view cause = test.outcome == HitOutcome::evaded
                                               ? rules_.name_of(test.evaded_by)
                                               : rules_.name_of(test.intercepted_by);
            print_json({{"tick", count(test.tick)},
                        {"caster", or_null(name_of(test.caster, test.caster_type))},
                        {"skill", or_null(rules_.name_of(test.skill))},
                        {"verdict", test.is_hit() ? "hit" : "miss"},
                        {"gap", to_string(test.gap)},
                        {"outcome", to_string(test.outcome)},
                        {"by", or_null(test.rule == HitRule::none ? cause : to_string(test.rule))},
                        {"kind", to_string(test.kind)},
                        {"carrier", or_null(rules_.name_of(test.carrier))},
                        {"unit", victim_of(test)},
                        {"relation", word_for(test.relation)},
                        {"first_tick", count(test.first_tick)},
                        {"last_tick", count(test.last_tick)},
                        {"damage", std::move(damage)},
                        {"resisted_effects", test.resisted_effects},
                        {"command", or_null(hit_command(test).value_or(""))}});
        }
    }

private:
    static nlohmann::ordered_json or_null(std::string_view text) {
        return text.empty() ? nullptr : nlohmann::ordered_json(text);
    }

    static const char* word_for(Relation relation) {
        return relation == Relation::ally ? "ally" : (relation == Relation::enemy ? "enemy" : "neutral");
    }

    [[nodiscard]] nlohmann::ordered_json json_of(const DamageSteps& steps) const {
        return {{"type", or_null(rules_.name_of(steps.type))},
                {"immune", steps.is_immune},
                {"execution", steps.is_execution},
                {"base", to_string(steps.base)},
                {"after_attacker", to_string(steps.after_attacker)},
                {"after_armour", to_string(steps.after_armour)},
                {"after_resistance", to_string(steps.after_resistance)},
                {"after_victim", to_string(steps.after_victim)},
                {"after_hook", to_string(steps.after_hook)},
                {"after_shields", to_string(steps.after_shields)},
                {"taken", to_string(steps.taken)}};
    }

    /// What the replay calls it, or else its type and index. Empty for `no_unit`.
    [[nodiscard]] std::string name_of(UnitId id, UnitTypeId type) const {
        if (const auto own = names_.find(fmt::format("unit[{}]", id.index));
            own != names_.end() && id.generation == 0) {
            return own->second;
        }
        return id == no_unit ? ""
                             : fmt::format("{}[{}]", type == UnitTypeId::none ? "unit" : rules_.name_of(type),
                                           id.index);
    }

    [[nodiscard]] std::string victim_of(const HitTest& test) const {
        const auto holder = history_.holders.find(test.unit);
        return name_of(test.unit, holder == history_.holders.end() ? UnitTypeId::none : holder->second);
    }

    [[nodiscard]] std::string cause_of(const HitTest& test) const {
        std::string cause{test.skill == SkillId::none ? "the game's action" : rules_.name_of(test.skill)};
        if (test.caster != no_unit) {
            cause += " by " + name_of(test.caster, test.caster_type);
        }
        if (test.relation != Relation::enemy) {
            cause += fmt::format(" ({})", test.caster == test.unit ? "itself" : word_for(test.relation));
        }
        if (test.carrier != CarrierTypeId::none) {
            cause += fmt::format(" via {}", rules_.name_of(test.carrier));
        }
        return cause;
    }

    const UnitHistory& history_;
    std::map<std::string, std::string> names_;
    const Ruleset& rules_;
};

/// Prints every test of a unit that hit or came near.
ExitCode run_why(const WhyOptions& options) {
    if (options.from && options.to && *options.from > *options.to) {
        return refuse({fmt::format("--from {} is after --to {}", *options.from, *options.to)});
    }
    ReplayPlayer player =
        value_at(options.file, ReplayPlayer::open(ReplaySource::file(options.file), options.factory));
    World* const world = as_world(player.simulation());
    if (world == nullptr) {
        return refuse({fmt::format("{}: the simulation {} does not derive from World, so it has no hit tests",
                                   options.file, in_quotes(player.header().simulation.name))});
    }
    if (options.to && Tick{*options.to} < world->tick()) {
        return refuse({fmt::format("{}: --to {} is before the replay's first tick, {}", options.file,
                                   *options.to, count(world->tick()))});
    }
    const UnitHistory history = play(options, player, *world);
    if (history.holders.empty()) {
        return refuse(history.fault.value_or(
            Error{fmt::format("{}: no unit has the index {} in ticks {} to {}", options.file, options.unit,
                              count(history.from), count(history.to))}));
    }
    const WhyPrinter printer{history, player.header().metadata, world->rules()};
    options.json ? printer.print_objects() : printer.print_text();

    ExitCode outcome = ExitCode::ok;
    if (history.fault) {
        print_error(history.fault->message);
        outcome = history.fault->code == ErrorCode::incomplete ? ExitCode::incomplete : ExitCode::unusable;
    }
    if (const std::optional<Tick> bad = player.first_bad_tick(); bad && *bad <= history.to) {
        print_error(
            fmt::format("{}: desync at tick {}, so from there these are the replayed tests and may not be "
                        "the recorded match's",
                        options.file, count(*bad)));
        outcome = ExitCode::mismatch;
    }
    return outcome;
}

} // namespace

void declare_why(CommandLine& line, const SimulationFactory& factory) {
    const auto [command, options] = line.add("why", "Say why a unit was hit or missed in a replay", run_why);
    options.factory = factory;
    command.text("file", "FILE", options.file, "A replay").required();
    command.whole("--unit", options.unit, "The unit's index, such as 17 for archer[17]")
        .shown_as("INDEX")
        .required();
    command.whole("--from", options.from, "The first tick to explain");
    command.whole("--to", options.to, "The last tick to explain");
    command.flag("--json", options.json, "Print one JSON object for each test");
}

} // namespace lockhit::cli
