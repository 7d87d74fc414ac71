#pragma once

#include "desync/participant_replay.hpp"

// How the accounts of a match lie against each other.
namespace lockhit::detail {

/// Refuses files that are shown to be of different matches.
Result<void> check_one_match(std::span<const Account> accounts);
/// Whether another of `accounts`, of which it is one, has any of its ticks.
[[nodiscard]] bool shares_a_tick(const Account& account, std::span<const Account> accounts);
/// The first tick for which two of them have different hashes.
[[nodiscard]] std::optional<Tick> first_disagreement(std::span<const Account> accounts);
/// By their first ticks, and otherwise as given.
[[nodiscard]] std::vector<const Account*> earliest_first(std::span<const Account> accounts);

} // namespace lockhit::detail
