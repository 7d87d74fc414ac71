#pragma once

#include "combat/fight/state.hpp"
#include "combat/ruleset/schema.hpp"

// The names of the state's enums, which dumps show and restores hold values to. The numbers are hashed, so
// each list and its enum is append-only.
namespace lockhit::detail {

template <>
inline constexpr auto words_of<Life> = words("vacant", "alive", "dead", "corpse");
template <>
inline constexpr auto words_of<Gait> = words("standing", "setting_off", "walking");
template <>
inline constexpr auto words_of<Stage> = words("winding_up", "released", "channelling", "over", "interrupted");
template <>
inline constexpr auto words_of<Source> = words("timeline", "follow_on", "status");
template <>
inline constexpr auto words_of<Outcome> = words("unknown", "survived", "killed");
template <>
inline constexpr auto words_of<Owner> = words("cast", "carrier", "status");
template <>
inline constexpr auto words_of<Topic> = words("hit", "last_hit", "hit_total", "inside", "trigger_cooldown",
                                              "captured_stat");
template <>
inline constexpr auto
    words_of<EventKind> = words("seat_joined", "seat_left", "command_dropped", "cast_started",
                                "cast_released", "cast_interrupted", "hit", "damage", "absorbed", "heal",
                                "status_added", "status_removed", "status_resisted", "carrier_started",
                                "carrier_ended", "displaced", "death", "spawn", "signal", "limit_reached");
template <>
inline constexpr auto words_of<Limit> = words("units", "casts", "carriers", "statuses", "delayed_actions",
                                              "displacements", "memories", "hits", "events", "trigger_depth");
template <>
inline constexpr auto words_of<Refusal> = words("none", "malformed", "stale_unit", "not_yours", "dead_unit",
                                                "no_such_skill", "blocked", "busy", "cooling_down",
                                                "cannot_pay", "bad_target", "out_of_range", "world_full");

/// None for a type that is not an enum with names.
template <class T>
constexpr Labels labels_of() {
    if constexpr (requires { words_of<T>.size(); }) {
        return words_of<T>;
    } else {
        return {};
    }
}

} // namespace lockhit::detail
