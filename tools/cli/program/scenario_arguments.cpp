#include "scenario_arguments.hpp"

#include "viewer/output_file.hpp"

namespace lockhit::cli {

void add_scenario_arguments(const Arguments& command, scenarios::Choice& choice, const char* help) {
    const Argument source = command.text("SCENARIO", "", choice.source, help);
    if (choice.source.empty()) {
        source.required();
    }
    command.whole("--seed", choice.seed, "For the world and the bots (default: the scenario's)");
    command.whole("--units", choice.units, "The size of battle (default 1000)", 2,
                  scenarios::max_battle_units);
    command.list("--rules", "RULES", choice.rules, "A further rules file or folder; once for each");
    command.text("--scenario", "NAME", choice.name, "Which one, if the files have several");
    command.encoding(choice.encoding);
}

Result<scenarios::Setup> load_scenario(const scenarios::Choice& choice,
                                       const std::optional<std::string>& output) {
    const Result<void> distinct = viewer::check_not_an_input(output, choice.paths());
    return distinct ? scenarios::load_setup(choice) : distinct.error();
}

} // namespace lockhit::cli
