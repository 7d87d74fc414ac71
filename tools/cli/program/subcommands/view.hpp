#pragma once

#include "cli/exit_code.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace lockhit::cli {

/// The arguments of `lockhit view`, as typed.
struct ViewOptions {
    std::vector<std::string> files;
    std::optional<std::uint32_t> from;
    std::optional<std::uint32_t> to;
    std::string output;
};

/// Writes a replay as one HTML page.
ExitCode run_view(const ViewOptions& options);

} // namespace lockhit::cli
