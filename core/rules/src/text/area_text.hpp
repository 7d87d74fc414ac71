#pragma once

#include "combat/ruleset/values.hpp"

namespace lockhit::detail::loading {

/// Shape text whose numbers may be lists by level, as in `circle radius=2|3|4`, or one shape text for each
/// level, separated by bars.
Result<Area> parse_area(std::string_view text);

} // namespace lockhit::detail::loading
