#pragma once

#include "lockhit/state/dump.hpp"

#include <nlohmann/json_fwd.hpp>

// The parts of reports that several subcommands print.
namespace lockhit::cli {

/// The first 20, in columns, and a count of the rest.
void print_differences(const std::vector<FieldDifference>& fields);
[[nodiscard]] nlohmann::ordered_json differences_json(const std::vector<FieldDifference>& fields);

[[nodiscard]] std::string resumes_text(std::uint64_t resumes, std::uint32_t ticks_skipped);

} // namespace lockhit::cli
