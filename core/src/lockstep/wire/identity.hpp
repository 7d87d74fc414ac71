#pragma once

#include "lockhit/base/text.hpp"
#include "lockstep/wire/packets.hpp"
#include "state/hash.hpp"

namespace lockhit::detail::lockstep {

inline Identity identity_of(const SimulationInfo& info) {
    return {info.name, info.behaviour_version, info.ticks_per_second, hash_bytes(info.rules)};
}

inline std::string describe(const Identity& identity) {
    return in_quotes(identity.name) + " version " + std::to_string(identity.behaviour_version) + " at " +
           std::to_string(identity.ticks_per_second) + " ticks a second with rules " +
           hash_text(identity.rules_hash);
}

} // namespace lockhit::detail::lockstep
