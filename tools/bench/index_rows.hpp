#pragma once

#include "row.hpp"

namespace lockhit::bench {

/// Enough that a pass holds the ticks in which Box2D reinserts most of its proxies, and those in which it
/// reinserts few.
inline constexpr std::size_t index_ticks_per_pass = 5;

/// The index workload on `body_count` discs spread evenly. A row that weighs a whole tick against Box2D's
/// search alone uses its `baseline`.
std::unique_ptr<Contest> even_index_contest(std::size_t body_count);

} // namespace lockhit::bench
