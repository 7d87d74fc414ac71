#pragma once

#include "combat/ruleset/formula.hpp"
#include "lockhit/base/result.hpp"

namespace lockhit::detail::loading {

/// What a formula must give.
enum class Gives : std::uint8_t { number, time, truth };

/// Reads text such as `80|120|160 + 60% * caster.power`, which docs/rules-files.md describes.
Result<Formula> parse_formula(std::string_view text, Gives gives, std::uint32_t ticks_per_second);

/// A stat's name is a key, so it is kept in lower case, with underscores for spaces.
[[nodiscard]] std::string stat_name(std::string_view written);
/// A tag is kept as written, unless it is a built-in one in another letter case.
[[nodiscard]] std::string tag_name(std::string_view written);

/// Why a bare number is not a time.
[[nodiscard]] Error lacks_time_unit(std::string_view text);

} // namespace lockhit::detail::loading
