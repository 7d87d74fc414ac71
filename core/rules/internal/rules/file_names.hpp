#pragma once

#include <string_view>

namespace lockhit::detail {

/// Whether a file of this name is taken for rules when it is in a folder of them.
[[nodiscard]] bool has_rules_ending(std::string_view name);

} // namespace lockhit::detail
