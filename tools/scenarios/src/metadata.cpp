#include "scenarios/metadata.hpp"

#include <string>

namespace lockhit::scenarios {

Metadata metadata_of(const Scenario& scenario, std::size_t most_names) {
    Metadata metadata{{"scenario", scenario.name}, {"seed", std::to_string(scenario.seed)}};
    for (std::size_t index = 0, names = 0; index < scenario.units.size() && names < most_names; ++index) {
        if (!scenario.units[index].name.empty()) {
            metadata.emplace_back("unit[" + std::to_string(index) + ']', scenario.units[index].name);
            ++names;
        }
    }
    return metadata;
}

} // namespace lockhit::scenarios
