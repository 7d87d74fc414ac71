#pragma once

#include "combat/ruleset/values.hpp"
#include "text/cell_text.hpp"

#include <optional>

namespace lockhit::detail::loading {

/// Shape text whose numbers may be lists by level, as in `circle radius=2|3|4`, or one shape text for each
/// level, separated by bars. Only a table's text comes with `marks`.
Result<Area> parse_area(std::string_view text, std::optional<DecimalMarks> marks);

} // namespace lockhit::detail::loading
