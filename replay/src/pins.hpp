#pragma once

#include "lockhit/replay/verify.hpp"
#include "playback.hpp"

// Each check gives the verdict on a replay that fails it, without its counts.
namespace lockhit::detail {

std::optional<Verification> check_start(const Pins& pins, const ReplayHeader& header);
/// Of a playback that has just taken a resume.
std::optional<Verification> check_resume(const Pins& pins, const Playback& playback);
std::optional<Verification> check_end(const Pins& pins, const Simulation& last);

} // namespace lockhit::detail
