#include "base/utf8_paths.hpp"
#include "cli/console.hpp"
#include "cli/replay_commands.hpp"
#include "lockhit/math/decimal.hpp"
#include "viewer/hit_test_text.hpp"
#include "viewer/unit_history.hpp"

#include <nlohmann/json.hpp>

namespace lockhit::cli {
namespace {

struct WhyOptions {
    std::string file;
    viewer::HistoryRequest request;
    bool json = false;
    SimulationFactory factory;
};

nlohmann::ordered_json name_or_null(std::string_view text) {
    return text.empty() ? nullptr : nlohmann::ordered_json(text);
}

nlohmann::ordered_json json_of(const DamageSteps& steps, const Ruleset& rules) {
    return {{"type", name_or_null(rules.name_of(steps.type))},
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

void print_objects(const viewer::UnitHistory& history) {
    const Ruleset& rules = history.rules;
    for (const HitTest& test : history.tests) {
        nlohmann::ordered_json damage = nlohmann::ordered_json::array();
        for (const DamageSteps& steps : test.damage) {
            damage.push_back(json_of(steps, rules));
        }
        const std::string_view cause = test.outcome == HitOutcome::evaded
                                           ? rules.name_of(test.evaded_by)
                                           : rules.name_of(test.intercepted_by);
        print_json({{"tick", count(test.tick)},
                    {"caster", name_or_null(history.names(test.caster, test.caster_type))},
                    {"skill", name_or_null(rules.name_of(test.skill))},
                    {"verdict", test.is_hit() ? "hit" : "miss"},
                    {"gap", to_string(test.gap)},
                    {"outcome", to_string(test.outcome)},
                    {"by", name_or_null(test.rule == HitRule::none ? cause : to_string(test.rule))},
                    {"kind", to_string(test.kind)},
                    {"carrier", name_or_null(rules.name_of(test.carrier))},
                    {"unit", history.victim_of(test)},
                    {"relation", viewer::word_for(test.relation)},
                    {"wanted_sides", test.wanted_sides},
                    {"first_tick", count(test.first_tick)},
                    {"last_tick", count(test.last_tick)},
                    {"damage", std::move(damage)},
                    {"resisted_effects", test.resisted_effects},
                    {"hit_command", name_or_null(viewer::hit_command(test).value_or(""))}});
    }
}

/// Prints every test of a unit that hit or came near.
ExitCode run_why(const WhyOptions& options) {
    const viewer::UnitHistory history = viewer::history_of(ReplaySource::file(detail::to_path(options.file)),
                                                           options.factory, options.request)
                                            .or_throw();
    if (options.json) {
        print_objects(history);
    } else {
        for (const std::string& line : history.lines()) {
            print_line(line);
        }
    }
    ExitCode outcome = ExitCode::ok;
    if (history.fault) {
        print_error(history.fault->message);
        outcome = history.fault->code == ErrorCode::incomplete ? ExitCode::incomplete : ExitCode::unusable;
    }
    if (history.desync) {
        print_error(*history.desync);
        outcome = ExitCode::mismatch;
    }
    return outcome;
}

} // namespace

void declare_why(CommandLine& line, const SimulationFactory& factory) {
    const auto [command, options] = line.add("why", "Say why a unit was hit or missed in a replay", run_why);
    options.factory = factory;
    command.text("file", "FILE", options.file, "A replay").required();
    command.text("--unit", "UNIT", options.request.unit, "The unit's name, or its index").required();
    command.whole("--from", options.request.from, "The first tick to explain");
    command.whole("--to", options.request.to, "The last tick to explain");
    command.flag("--json", options.json, "Print one JSON object for each test");
}

} // namespace lockhit::cli
