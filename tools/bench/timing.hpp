#pragma once

#include "row.hpp"

namespace lockhit::bench {

/// Processor time for one pass of each side.
struct PassTimes {
    double ours_ns = 0;
    double baseline_ns = 0;
};

/// Times the sides by turns, so that both meet the same conditions, and keeps each side's best round.
PassTimes time_passes(Contest& contest);

} // namespace lockhit::bench
