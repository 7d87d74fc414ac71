#pragma once

#include "lockhit/combat/hit_test.hpp"
#include "lockhit/combat/order.hpp"
#include "lockhit/combat/ruleset.hpp"
#include "lockhit/geometry/body.hpp"
#include "lockhit/geometry/pose.hpp"
#include "lockhit/geometry/shape.hpp"

#include <cstdint>
#include <optional>
#include <vector>

// Copies of parts of a world, as they stood when asked for.
namespace lockhit {

/// A wind-up or a channel that is under way.
struct CastView {
    SkillId skill = SkillId::none;
    std::uint8_t slot = 0;
    Tick started_at{};
    /// The wind-up ends and any channel begins.
    Tick released_at{};
    Tick ends_at{};
};

struct UnitView {
    UnitId id{};
    std::uint64_t game_id = 0;
    UnitTypeId type = UnitTypeId::none;
    Team team{};
    Seat seat = no_seat;
    /// False while it waits to respawn.
    bool alive = false;
    /// Winding up or channelling.
    bool casting = false;
    /// Whether it may walk in this tick: not casting, stunned, rooted or being displaced.
    bool free_to_walk = false;
    Body body{};
    Angle heading{};
    /// Where it is walking to.
    std::optional<Vec2> goal{};
    Amount health{};
    Amount max_health{};
    Amount resource{};
    /// What its shields can still absorb.
    Amount shield{};
    /// Of a summon.
    UnitId owner{};
    int level = 1;
    /// How many more times it may learn a skill.
    int skill_points = 0;
    /// What it is doing, on a player's order or by itself. In an `attack_move` or a `hold`, the order's
    /// `target` is the unit that it is fighting.
    std::optional<Order> order{};
    std::optional<CastView> cast{};
    /// For one that is dead and will be back.
    std::optional<Tick> respawns_at{};
    RouteId route = RouteId::none;
    /// Where its move in the last tick began, under `World::keep_previous_poses`. A spawn or a teleport is no
    /// part of that move. After a restore, inside a tick, or if none are kept, they are the present ones.
    Vec2 previous_position{};
    Angle previous_heading{};

    /// What to draw at a fraction of the tick, from the previous pose at 0 to the present one at 1.
    [[nodiscard]] Vec2 position_at(Wide fraction) const;
    [[nodiscard]] Angle heading_at(Wide fraction) const;
};

/// How a match ended.
struct MatchEnd {
    Tick tick{};
    /// Nothing for a draw.
    std::optional<Team> winner{};
};

/// Square cells, row after row. Columns run along +x, and rows along +y.
struct VisionGrid {
    /// The corner of the first cell that has the lowest x and y.
    Vec2 origin{};
    Fixed cell_size = Fixed::from_int(1);
    /// The number of cells in a row.
    std::uint32_t width = 0;
};

/// One of a unit's skills.
struct SkillView {
    SkillId id = SkillId::none;
    int level = 0;
    Aim aim = Aim::none;
    bool passive = false;
    bool autocast = false;
    Amount range{};
    /// How many casts are ready, and the tick by which all are.
    std::uint32_t charges = 0;
    Tick recharged_at{};
};

struct StatusView {
    StatusId id = StatusId::none;
    UnitId source{};
    std::uint32_t stacks = 0;
    /// Nothing for one that lasts until it is removed.
    std::optional<Tick> ends_at{};
    Amount shield{};
};

/// A projectile, zone, aura or trap.
struct CarrierView {
    /// Never 0. Its events have this as their `carrier_id`.
    std::uint64_t id = 0;
    CarrierTypeId type = CarrierTypeId::none;
    UnitId caster{};
    Pose pose{};
    Shape area{};
    /// These four are as for a `UnitView`.
    Vec2 previous_position{};
    Angle previous_heading{};

    [[nodiscard]] Vec2 position_at(Wide fraction) const;
    [[nodiscard]] Angle heading_at(Wide fraction) const;
};

/// How a carrier's area moved, turned and grew in one tick, each at a steady rate.
struct AreaSweep {
    Shape first_shape{};
    /// The path of the point that it turns about. It ends where the carrier stopped.
    Vec2 from{};
    Vec2 to{};
    /// How far ahead of that point its anchor is.
    Fixed arm{};
    /// As the tick began.
    Angle heading{};
    Arc turn{};
};

/// An area that a tick tested units against, to draw for debugging.
struct AreaTest {
    UnitId caster{};
    SkillId skill = SkillId::none;
    CarrierTypeId carrier = CarrierTypeId::none;
    /// A carrier's as its sweep ended.
    Shape shape{};
    Pose pose{};
    /// Of the units that pass its filter: those that it touched, before any memory or selection, and those
    /// that it missed by up to 2.
    std::vector<UnitId> hit{};
    std::vector<UnitId> missed{};
    HitTestKind kind = HitTestKind::area;
    /// The carrier's `CarrierView::id`, or 0.
    std::uint64_t carrier_id = 0;
    std::optional<AreaSweep> sweep{};
};

/// The ground that the area covered in its tick, as loops that may overlap and that fill by the non-zero
/// rule.
[[nodiscard]] std::vector<std::vector<Vec2>> outline(const AreaTest& test, int segments_per_turn = 64);

/// What a cast would do if nobody moved.
struct Preview {
    /// Why the order would be dropped. The rest is filled in whenever the aim makes sense, also on cooldown.
    Refusal refusal = Refusal::none;
    /// Whom the skill's own areas and straight shots would hit, by id. A random pick lists all who could be
    /// picked. Hit memory is not followed from one run of an action to the next.
    std::vector<UnitId> hit{};
    /// Those areas and the shots' paths, as `outline` gives them.
    std::vector<std::vector<Vec2>> outline{};
};

} // namespace lockhit
