#pragma once

#include "lockhit/replay/header.hpp"
#include "lockhit/rules/scenario.hpp"

namespace lockhit::scenarios {

/// What a replay says of its scenario: its name, its seed and the names of its first units.
[[nodiscard]] Metadata metadata_of(const Scenario& scenario, std::size_t most_names = 200);

} // namespace lockhit::scenarios
