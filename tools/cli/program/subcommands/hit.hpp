#pragma once

#include "cli/exit_code.hpp"

#include <optional>
#include <string>

namespace lockhit::cli {

/// The arguments of `lockhit hit`, as typed.
struct HitOptions {
    std::optional<std::string> shape;
    std::optional<std::string> target;
    std::optional<std::string> at;
    std::optional<std::string> heading;
    std::optional<std::string> aim;
    std::optional<std::string> body;
    std::optional<std::string> svg;
    std::optional<std::string> cases;
    std::string encoding;
    bool json = false;
};

/// Tests one shape against one body, or every row of a table.
ExitCode run_hit(const HitOptions& options);

} // namespace lockhit::cli
