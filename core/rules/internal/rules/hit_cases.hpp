#pragma once

#include "lockhit/geometry/body.hpp"
#include "lockhit/geometry/pose.hpp"
#include "lockhit/geometry/shape.hpp"

#include <cstddef>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lockhit::detail {

/// The arguments of one call to `hits`, all within the world's limits.
struct HitCase {
    /// The row's line in the file, from 1.
    std::size_t line = 0;
    Shape shape{};
    Pose pose{};
    Body body{};
    /// Whether the row expects a hit, if it says.
    std::optional<bool> expect_hit{};
    /// Empty unless the file is a workbook.
    std::string sheet{};
    /// The row, as errors name it.
    std::string place{};
};

/// A table's cases in order; or no cases, and an error for the file or for each bad row.
struct HitCases {
    std::vector<HitCase> cases{};
    std::vector<Error> errors{};
};

/// Reads a table with the columns that docs/command.md describes, saved in any way that docs/tables.md does.
/// Errors call the stream `name`. `encoding` is as in `LoadOptions`.
[[nodiscard]] HitCases read_hit_cases(std::istream& stream, std::string_view name,
                                      std::string_view encoding = {});

} // namespace lockhit::detail
