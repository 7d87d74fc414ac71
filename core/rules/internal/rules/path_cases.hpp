#pragma once

#include "lockhit/base/result.hpp"
#include "lockhit/math/vec2.hpp"

#include <iosfwd>
#include <vector>

namespace lockhit::detail {

/// One path to find, all within the world's limits.
struct PathCase {
    Vec2 from{};
    Vec2 to{};
    Fixed radius{};
    /// The row's line in the file, from 1.
    std::size_t line = 0;
    /// Empty unless the file is a workbook.
    std::string sheet{};
    /// The row, as errors name it.
    std::string place{};
};

/// A table's cases in order; or no cases, and an error for the file or for each bad row.
struct PathCases {
    std::vector<PathCase> cases{};
    std::vector<Error> errors{};
};

/// Reads a table with the columns that docs/command.md describes, as `read_hit_cases` does. A row that gives
/// no radius has `radius`.
[[nodiscard]] PathCases read_path_cases(std::istream& stream, std::string_view name, Fixed radius,
                                        std::string_view encoding = {});

} // namespace lockhit::detail
