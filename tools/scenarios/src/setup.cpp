#include "scenarios/setup.hpp"

#include "base/utf8_paths.hpp"
#include "lockhit/base/text.hpp"
#include "lockhit/rules/load.hpp"
#include "replay/paths.hpp"
#include "rules/file_names.hpp"
#include "scenarios/battle.hpp"

#include <algorithm>
#include <filesystem>

namespace lockhit::scenarios {
namespace {

constexpr std::uint32_t default_battle_units = 1000;

Result<RulesFiles> load_built_in(const Choice& choice) {
    if (!choice.rules.empty()) {
        return Error{choice.source + " has its own rules, so it takes no --rules"};
    }
    std::vector<RulesSource> files{
#include "built_in_files.inc"
    };
    if (choice.source == "moba") {
        return parse_rules(std::vector<RulesSource>{
#include "moba_files.inc"
        });
    }
    std::erase_if(files, [&](const RulesSource& file) {
        return (file.name == "battle.yaml") != (choice.source == "battle");
    });
    Result<RulesFiles> loaded = parse_rules(files);
    if (loaded && choice.source == "battle") {
        loaded->scenarios.push_back(
            battle(loaded->rules, choice.units.value_or(default_battle_units), choice.seed.value_or(1)));
    }
    return loaded;
}

bool holds_rules(std::string_view folder) {
    std::error_code failure;
    return std::any_of(std::filesystem::directory_iterator{detail::to_path(folder), failure}, {},
                       [](const std::filesystem::directory_entry& entry) {
                           return detail::has_rules_ending(detail::path_text(entry.path()));
                       });
}

Result<RulesFiles> load_files(const Choice& choice) {
    if (std::error_code failure;
        !std::filesystem::exists(detail::to_path(choice.source), failure) && !failure) {
        return Error{in_quotes(choice.source) +
                     " is neither a file nor a built-in scenario (moba, arena, battle)"};
    }
    if (detail::has_replay_extension(detail::to_path(choice.source))) {
        return Error{in_quotes(choice.source) +
                     " is a replay and not a scenario: see lockhit verify and lockhit view"};
    }
    return load_rules(choice.paths(), {stand_in_hooks(choice.hooks), choice.encoding});
}

Result<Scenario> pick(std::vector<Scenario>& scenarios, const Choice& choice) {
    std::string names;
    for (Scenario& scenario : scenarios) {
        if (choice.name ? scenario.name == *choice.name : scenarios.size() == 1) {
            return std::move(scenario);
        }
        names += (names.empty() ? "" : ", ") + in_quotes(scenario.name);
    }
    if (scenarios.empty()) {
        return Error{"there is no scenario in it: add one under the key \"scenarios\""};
    }
    return Error{
        (choice.name ? "there is no scenario " + in_quotes(*choice.name) : "there are several scenarios") +
        ": give --scenario one of " + names};
}

} // namespace

Hooks stand_in_hooks(const std::vector<std::string>& names) {
    Hooks hooks;
    for (const std::string& name : names) {
        hooks.conditions[name] = [](const World&, const HookCall&) { return false; };
        hooks.values[name] = [](const World&, const HookCall&) { return Amount{}; };
        hooks.selections[name] = [](const World&, const HookCall&, std::vector<UnitId>&) {};
        hooks.effects[name] = [](World&, const HookCall&) {};
        hooks.damage_formulas[name] = [](const World&, const HookCall& call) { return call.amount; };
    }
    return hooks;
}

bool is_built_in(std::string_view source) {
    return (source == "moba" || source == "arena" || source == "battle") && !holds_rules(source);
}

Result<std::vector<std::uint64_t>> hashes_of_built_in(const std::string& source) {
    const Result<RulesFiles> files = load_built_in({source});
    if (!files) {
        return files.error();
    }
    if (source == "moba") {
        return std::vector{files->rules.hash()};
    }
    const std::uint64_t of_release_1 = source == "arena" ? 0xb13989453215d7da : 0x8f790cba74052509;
    return std::vector{files->rules.hash(), of_release_1};
}

Result<Setup> load_setup(const Choice& choice) {
    if (choice.units &&
        (choice.source != "battle" || *choice.units < 2 || *choice.units > max_battle_units)) {
        return Error{"--units is for battle, from 2 to " + std::to_string(max_battle_units)};
    }
    Result<RulesFiles> files = is_built_in(choice.source) ? load_built_in(choice) : load_files(choice);
    if (!files) {
        return files.error();
    }
    Result<Scenario> scenario = pick(files->scenarios, choice);
    if (!scenario) {
        return scenario.error().at(printable(choice.source));
    }
    scenario->seed = choice.seed.value_or(scenario->seed);
    return Setup{files->rules, std::move(*scenario)};
}

} // namespace lockhit::scenarios
