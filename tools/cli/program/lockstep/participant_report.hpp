#pragma once

#include "lockhit/lockstep/traffic.hpp"
#include "lockhit/lockstep/transport.hpp"
#include "lockstep/match_log.hpp"

#include <nlohmann/json_fwd.hpp>

// How a match went for a server or a client: what both have, around the `details` of each. Bandwidth is the
// mean over `time`.
namespace lockhit::cli {

void print_participant_line(const MatchLog& log, const Traffic& traffic, Microseconds time,
                            std::string_view details);
void print_participant_json(const MatchLog& log, const Traffic& traffic, Microseconds time,
                            const nlohmann::ordered_json& details);

} // namespace lockhit::cli
