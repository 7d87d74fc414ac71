#pragma once

#include "combat/systems/carriers/flight.hpp"

// Carriers that end or reflect the shots of other sides.
namespace lockhit::detail {

/// Call it once every interceptor has moved, and has listed itself in `scratch.interceptors`.
void index_interceptors(Fight& fight);

/// The first interceptor that the centre of a flying carrier meets in this tick, or `no_row`. The flight then
/// ends there.
[[nodiscard]] std::uint32_t cut_at_interceptor(Fight& fight, std::uint32_t row, Flight& flight);

/// Ends the shot. An interceptor that reflects sends one like it back, as its own caster's.
void intercept(Fight& fight, std::uint32_t shot, std::uint32_t interceptor);

} // namespace lockhit::detail
