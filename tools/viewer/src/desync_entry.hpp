#pragma once

#include "lockhit/replay/explain.hpp"
#include "roster.hpp"

namespace lockhit::viewer {

/// The report, the fields that differ, and the units that have such a field as the wrong machine had them.
[[nodiscard]] nlohmann::json desync_entry(const DesyncFinding& finding, World& spare, Roster& roster);

} // namespace lockhit::viewer
