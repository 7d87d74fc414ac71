#pragma once

#include "combat/systems/carriers/flight.hpp"

// Recording a carrier's tick, for a fight that `keeps_area_tests`. Nothing here changes state.
namespace lockhit::detail {

/// How a carrier's tick came out.
struct SweepEnd {
    /// All that the whole flight would touch.
    std::span<const Pick> contacts;
    /// It stopped at the last of them that it met.
    bool has_ended_early = false;
    std::uint32_t interceptor = no_row;
    bool is_over = false;
};

/// Call these in order. The last two do nothing without the first.
void note_sweep(const Fight& fight, std::uint32_t row, const Flight& flight);
void note_contact(const Fight& fight, std::uint32_t row, const Flight& flight, const Pick& contact);
/// Notes the ground that it covered, and all whom it did not meet.
void note_sweep_end(const Fight& fight, std::uint32_t row, const Flight& flight, const SweepEnd& end);

/// A homing carrier is about to lose its target, which is alive.
void note_dodge(const Fight& fight, std::uint32_t row);

} // namespace lockhit::detail
