#pragma once

#include <string>
#include <string_view>

namespace lockhit::detail {

/// Whether a file of this name is taken for rules when it is in a folder of them.
[[nodiscard]] bool has_rules_ending(std::string_view name);

/// `LoadOptions::encoding` without the lines that name this file, which is read apart from the rules.
[[nodiscard]] std::string encodings_without(std::string_view encodings, std::string_view name);

} // namespace lockhit::detail
