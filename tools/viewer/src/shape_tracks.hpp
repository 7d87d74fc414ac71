#pragma once

#include "lockhit/combat/hit_test.hpp"
#include "roster.hpp"
#include "tracks.hpp"
#include "viewer/map_drawing.hpp"

#include <map>
#include <set>
#include <utility>

namespace lockhit::viewer {

/// Writes the tables `carrier` and `area`, which are the carriers in the world and the areas that a tick
/// tested. They are only drawn, so they are kept no finer than a screen shows.
///
/// Each has a key, counted from 1. A carrier keeps its key for life, and its areas share it.
class ShapeTracks {
public:
    ShapeTracks(Tracks& tracks, Roster& roster) : tracks_{tracks}, roster_{roster} {}

    void add(const World& world);

    /// The key of the area or the carrier that made a test of the tick that was last added, or else 0.
    [[nodiscard]] std::uint32_t key_of(const HitTest& test) const;

    /// The loops of each shape, as `loops_entry` gives them. The column `outline` is an index into these.
    [[nodiscard]] nlohmann::json outlines() const;
    /// Each sum of layers that some carrier has blocked.
    [[nodiscard]] const std::set<int>& raised_walls() const { return raised_walls_; }
    [[nodiscard]] std::size_t size_bytes() const { return size_bytes_; }

private:
    struct ShapeColumns {
        ShapeColumns(Tracks& tracks, const std::string& table);

        ColumnId outline;
        ColumnId x;
        ColumnId y;
        /// In turns.
        ColumnId heading;
        ColumnId team;
        ColumnId key;
        /// A unit's number.
        ColumnId caster;
        ColumnId skill;
        ColumnId carrier;
    };
    /// Where a shape came from.
    struct Source {
        std::uint32_t key = 0;
        UnitId caster{};
        SkillId skill = SkillId::none;
        CarrierTypeId carrier = CarrierTypeId::none;
    };
    /// One of `outlines_`, and where it stands.
    struct Placed {
        std::size_t outline = 0;
        Pose pose{};
        bool is_sweep = false;
    };
    struct SeenCarrier {
        std::uint32_t key = 0;
        SkillId skill = SkillId::none;
        Tick tick{};
    };

    const SeenCarrier& note_carrier(std::uint64_t id, SkillId skill, Tick tick);
    /// Areas that differ only in where they stand and which way they point share an outline.
    Placed place(const Shape& shape, const Pose& pose, std::optional<AreaSweep> sweep);
    void add_shape(const ShapeColumns& columns, std::uint32_t row, const Placed& placed, const Source& source,
                   const Ruleset& rules);

    Tracks& tracks_;
    Roster& roster_;
    ShapeColumns carrier_{tracks_, "carrier"};
    ColumnId blocks_ = tracks_.add_column({"carrier", "blocks"});
    ShapeColumns area_{tracks_, "area"};
    /// Whether it is a sweep that is made of several loops, which may overlap.
    ColumnId is_pieced_ = tracks_.add_column({"area", "is_pieced"});

    std::uint32_t last_key_ = 0;
    std::map<std::uint64_t, SeenCarrier> carriers_;
    /// Of each area of the last tick.
    std::vector<std::uint32_t> area_keys_;
    /// By key, and place among that key's areas of a tick. Keeping its row stores an area's motion as one
    /// track.
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> area_rows_;
    std::uint32_t next_area_row_ = 0;
    StringTable shapes_;
    std::vector<Loops> outlines_;
    std::set<int> raised_walls_;
    std::size_t size_bytes_ = 0;
};

} // namespace lockhit::viewer
