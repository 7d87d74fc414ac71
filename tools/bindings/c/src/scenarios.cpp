#include "lockhit/base/text.hpp"
#include "world.hpp"

using namespace lockhit;
using namespace lockhit::c;

namespace {

const Scenario& scenario_named(const std::vector<Scenario>* all, std::string_view name) {
    const std::string missing = "the rules have no scenario " + in_quotes(name);
    if (all == nullptr) {
        refuse(missing + ": their binary form holds none, so load the rules files");
    }
    std::string names;
    for (const Scenario& scenario : *all) {
        if (scenario.name == name) {
            return scenario;
        }
        names += (names.empty() ? ": give one of " : ", ") + in_quotes(scenario.name);
    }
    refuse(missing + names);
}

} // namespace

LockhitResult lockhit_world_spawn_units(LockhitWorld* world, const char* scenario) {
    return guarded(__func__, [&] {
        const Hold held = change_world(world);
        const Scenario& named = scenario_named(held->scenarios.get(), need_text(scenario, "scenario"));
        if (!held->units().empty()) {
            refuse("the world already has units, so spawn the scenario " + in_quotes(named.name) + " first");
        }
// Any other build has found no scenario above.
#if LOCKHIT_RULES
        value_of(spawn_units(*held.get(), named));
#endif
    });
}

LockhitResult lockhit_ruleset_find_placed_unit(const LockhitRuleset* rules, const char* scenario,
                                               const char* name, LockhitUnitId* unit) {
    return guarded(__func__, [&] {
        const Scenario& named =
            scenario_named(need(rules, "rules").scenarios.get(), need_text(scenario, "scenario"));
        const std::string_view wanted = need_text(name, "name");
        const auto placed = std::find_if(named.units.begin(), named.units.end(),
                                         [wanted](const PlacedUnit& each) { return each.name == wanted; });
        if (wanted.empty() || placed == named.units.end()) {
            refuse("the scenario " + in_quotes(named.name) + " has no unit named " + in_quotes(wanted));
        }
        need(unit, "unit") = to_c(UnitId{static_cast<std::uint32_t>(placed - named.units.begin()), 0});
    });
}
