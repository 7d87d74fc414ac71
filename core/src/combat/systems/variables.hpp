#pragma once

#include "combat/state/fight.hpp"

// Where the values of variables are kept.
namespace lockhit::detail {

/// `row` is that of the unit, the status or the cast that the variable is of.
[[nodiscard]] MemoryKey key_of_variable(const Fight& fight, std::uint16_t variable, std::uint32_t row);
/// With `no_row` it has its start.
[[nodiscard]] Precise value_of_variable(const Fight& fight, std::uint16_t variable, std::uint32_t row);
/// False if the pool of memories is full.
bool set_variable(Fight& fight, std::uint16_t variable, std::uint32_t row, Precise value);

/// The cast whose variables an action reads. If it came from a status, it is the one that applied that.
[[nodiscard]] inline std::uint32_t cast_with_variables(const Fight& fight, std::uint32_t cast,
                                                       std::uint32_t status) {
    return status != no_row ? fight.state.statuses.cast[status] : cast;
}

void copy_variables(Fight& fight, std::uint32_t from_unit, std::uint32_t to_unit);

} // namespace lockhit::detail
