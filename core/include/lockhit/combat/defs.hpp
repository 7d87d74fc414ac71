#pragma once

#include "lockhit/combat/ids.hpp"
#include "lockhit/math/angle.hpp"
#include "lockhit/math/vec2.hpp"
#include "lockhit/state/command.hpp"

#include <optional>
#include <string>

// What a world and its units are made from.
namespace lockhit {

/// The most that a world holds. Zero stands for the format's own limit: 2^20 units, and 2^24 of the others.
/// Memory is taken as it is used. A full pool turns things away and says so with a `limit_reached` event.
struct Capacities {
    std::uint32_t units = 0;
    std::uint32_t casts = 0;
    std::uint32_t carriers = 0;
    std::uint32_t statuses = 0;
    std::uint32_t delayed_actions = 0;
    std::uint32_t displacements = 0;
    std::uint32_t memories = 0;
    /// Actions run, units that their areas pick and effects gathered in one tick.
    std::uint32_t hits = 0;
    /// In one tick.
    std::uint32_t events = 0;
};

struct WorldDef {
    std::uint64_t seed = 0;
    Capacities capacities{};
    /// What its replays ask for. Names that start with `lockhit.` are reserved. A game that derives from
    /// `World` must give its own, or a `Recorder` refuses it.
    std::string name = "lockhit.world";
    /// The game's own number, to raise when its code or columns change a tick. The version of lockhit's own
    /// combat is the rules' `combat_version`.
    std::uint32_t behaviour_version = 1;
};

struct UnitDef {
    UnitTypeId type = UnitTypeId::none;
    Team team{};
    /// Who may give it orders.
    Seat seat = no_seat;
    /// Where it starts and respawns.
    Vec2 position{};
    Angle heading{};
    /// Of the unit and, to begin with, each of its skills. From 1 to 255.
    int level = 1;
    /// With no other order, it walks to and fro between here and its start.
    std::optional<Vec2> patrol{};
    /// How long its skills take to become ready.
    std::uint32_t ready_in_ticks = 0;
    /// The game's own id for it.
    std::uint64_t game_id = 0;
    /// With no other order, it marches along this route from the nearer end. It cannot patrol too.
    RouteId route = RouteId::none;
};

} // namespace lockhit
