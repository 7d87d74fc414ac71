#pragma once

#include "lockhit/replay/explain.hpp"
#include "scenarios/event_text.hpp"
#include "viewer/unit_track.hpp"

#include <nlohmann/json.hpp>

#include <map>

// A match as match_data.js reads it. Units, texts and outlines are lists, and all else refers to them by
// index.
//
// A frame is [carriers, tested areas, events]. The first two are lists of [outline, x, y, heading, team], and
// an area adds the units that it hit and missed. Events are a flat list of text, source and target. Lengths
// are in 1024ths and headings in 65,536ths of a turn, which is finer than any screen shows. Units' tracks are
// exact.
//
// What a wall blocks is a sum of 1 for walking, 2 for shots and 4 for sight, and a carrier that is a wall
// adds that. The map has a list of loops for each set of layers that have the same walls. A loop is a flat
// list of x and y, each point as its offset from the one before.
namespace lockhit::viewer {

class MatchData {
public:
    MatchData(Tick first, scenarios::UnitNames names) : first_{first}, names_{std::move(names)} {}

    /// Adds the world as it stands, for each tick that the match lacks up to `tick`. More than one is a gap.
    void add_frames_to(Tick tick, const World& world);
    void add_map(const Map& map);
    void add_desync(const DesyncFinding& finding, const Ruleset& rules);

    [[nodiscard]] nlohmann::ordered_json finish(const std::string& title, const std::string& verdict,
                                                bool is_in_sync, std::uint32_t ticks_per_second);

private:
    using Json = nlohmann::ordered_json;

    void add_units(Tick tick, const World& world);
    [[nodiscard]] Json frame_of(const World& world);
    [[nodiscard]] Json shape_entry(const World& world, const Shape& shape, const Pose& pose, UnitId caster);
    /// Null for a unit that the match does not have.
    [[nodiscard]] Json index_of(UnitId id) const;

    Tick first_;
    scenarios::UnitNames names_;
    StringTable texts_;
    std::vector<UnitTrack> tracks_;
    std::map<UnitId, std::size_t> track_of_;
    std::map<std::string, std::size_t> outline_of_;
    Json outlines_ = Json::array();
    Json frames_ = Json::array();
    Json map_;
    Json desync_;
};

} // namespace lockhit::viewer
