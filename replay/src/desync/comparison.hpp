#pragma once

#include "desync/participant_replay.hpp"

// Compares the replays of a match, tick by tick.
namespace lockhit::detail {

/// Refuses files that are shown to be of different matches.
Result<void> check_one_match(std::span<const ParticipantReplay> replays);
/// Whether any other of `replays` has one of its ticks. It must be one of them itself.
[[nodiscard]] bool shares_a_tick(const ParticipantReplay& replay, std::span<const ParticipantReplay> replays);
/// The first tick for which two of them have different hashes.
[[nodiscard]] std::optional<Tick> first_disagreement(std::span<const ParticipantReplay> replays);
/// By their first ticks, and otherwise as given.
[[nodiscard]] std::vector<const ParticipantReplay*>
earliest_first(std::span<const ParticipantReplay> replays);

} // namespace lockhit::detail
