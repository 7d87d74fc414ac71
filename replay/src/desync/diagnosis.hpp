#pragma once

#include "desync/participant_replay.hpp"

// Given the machine and the tick that diverged, finds the fields that differ and the cause.
namespace lockhit::detail {

/// `right` is a machine that has the right hash. Without one, a re-simulation of `wrong` stands for it.
DesyncReport diagnose(Tick tick, const ParticipantReplay& wrong, const ParticipantReplay* right);

} // namespace lockhit::detail
