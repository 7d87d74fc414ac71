#pragma once

#include "desync/participant_replay.hpp"

// From who is wrong, and when, to which fields and why.
namespace lockhit::detail {

/// `right` is a machine that has the right hash. Without one, a re-simulation of `wrong` stands for it.
DesyncReport diagnose(Tick tick, const Account& wrong, const Account* right);

} // namespace lockhit::detail
