#pragma once

#include "lockhit/state/dump.hpp"

#include <nlohmann/json_fwd.hpp>

namespace lockhit::cli {

/// The first 20, in columns, and a count of the rest.
void print_differences(const std::vector<FieldDifference>& fields);
[[nodiscard]] nlohmann::ordered_json differences_json(const std::vector<FieldDifference>& fields);

} // namespace lockhit::cli
