#pragma once

#include "lockhit/base/result.hpp"

// Numbers as designers write them elsewhere, which would here mean something else. Each error shows how to
// write each meaning.
namespace lockhit::detail::loading {

/// Refuses `100 160 220`. It passes `1 250` and `12 000`, which can only be thousands.
Result<void> check_spaced_numbers(std::string_view text, bool has_levels);

/// Refuses `80,120`, whose second part is up to three times its first, as a next level would be.
Result<void> check_comma_pair(std::string_view text);

/// Refuses a formula with `80/120` for levels, `80-120` for a range, or `(30%)` for a negative number.
Result<void> check_arithmetic(std::string_view formula);

} // namespace lockhit::detail::loading
