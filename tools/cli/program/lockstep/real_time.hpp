#pragma once

#include "lockhit/enet/enet_transport.hpp"

#include <functional>

namespace lockhit::cli {

inline constexpr std::uint16_t default_port = 7531;

/// Calls `update` with the time, whenever a packet comes and every few milliseconds, until it returns false.
/// Then closes the transport. The first Ctrl-C calls `interrupt`, and a second ends the process.
void run_in_real_time(EnetTransport& transport, const std::function<bool(Microseconds now)>& update,
                      const std::function<void()>& interrupt);

} // namespace lockhit::cli
