#pragma once

#include "combat/ruleset/precise.hpp"
#include "lockhit/base/result.hpp"

#include <string_view>
#include <vector>

// Numbers with their units, alone or one for each level.
namespace lockhit::detail::loading {

inline constexpr std::size_t max_levels = 255;

struct Quantity {
    /// A time is in ticks. There is at least one, and the last differs from the one before it.
    std::vector<Precise> by_level;
    bool is_time = false;
    /// With those that only repeat.
    std::size_t levels_written = 1;
};

/// Takes `e-3` off the front of `text`, and gives how far it moves the point to the right. 0 if there is
/// none.
std::int64_t take_exponent(std::string_view& text);

/// Whether a word in lower case is `%` or a unit of time.
[[nodiscard]] bool is_unit(std::string_view word);

/// Whether `text` starts with digits, or a point and digits, after any sign.
[[nodiscard]] bool starts_number(std::string_view text);

/// Takes `35%`, `-1.5s` or `80|120|160` off the front of `text`. A unit on the last level alone is for all.
Result<Quantity> take_quantity(std::string_view& text, std::uint32_t ticks_per_second);

/// Drops the levels at the end that only repeat the one before, which stands for them anyway.
template <class T>
void drop_repeated_levels(std::vector<T>& by_level) {
    while (by_level.size() > 1 && by_level.back() == by_level[by_level.size() - 2]) {
        by_level.pop_back();
    }
}

/// Letters, digits, underscores and all that is not ASCII.
[[nodiscard]] std::string_view leading_name(std::string_view text);

} // namespace lockhit::detail::loading
