#pragma once

#include "roster.hpp"
#include "tracks.hpp"
#include "viewer/map_drawing.hpp"

#include <set>
#include <tuple>
#include <utility>

namespace lockhit::viewer {

/// Writes the tables `carrier` and `area`, which are the carriers in the world and the areas that a tick
/// tested. They are only drawn, so they are kept no finer than a screen shows.
class ShapeTracks {
public:
    ShapeTracks(Tracks& tracks, Roster& roster) : tracks_{tracks}, roster_{roster} {}

    void add(const World& world);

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
    };
    /// Gives a thing the row that it had in the tick before, so that its motion is stored as one track.
    template <class Key>
    struct Rows {
        std::map<Key, std::uint32_t> before;
        std::map<Key, std::uint32_t> now;
        std::uint32_t next = 0;

        std::uint32_t of(const Key& key) {
            const auto known = before.find(key);
            return now[key] = known == before.end() ? next++ : known->second;
        }
        void end_tick() { before = std::exchange(now, {}); }
    };
    /// The last part tells apart the areas of a tick that are otherwise alike.
    using AreaKey = std::tuple<UnitId, SkillId, CarrierTypeId, std::uint32_t>;

    void add_shape(const ShapeColumns& columns, std::uint32_t row, const Shape& shape, const Pose& pose,
                   UnitId caster);
    void add_units(ColumnId column, std::uint32_t row, const std::vector<UnitId>& units);

    Tracks& tracks_;
    Roster& roster_;
    ShapeColumns carrier_{tracks_, "carrier"};
    ColumnId blocks_ = tracks_.add_column({"carrier", "blocks"});
    ShapeColumns area_{tracks_, "area"};
    // Units' numbers, with spaces between them.
    ColumnId hit_ = tracks_.add_column({"area", "hit", text_steps});
    ColumnId missed_ = tracks_.add_column({"area", "missed", text_steps});

    Rows<std::uint64_t> carrier_rows_;
    Rows<AreaKey> area_rows_;
    StringTable shapes_;
    std::vector<Loops> outlines_;
    std::set<int> raised_walls_;
    std::size_t size_bytes_ = 0;
};

} // namespace lockhit::viewer
