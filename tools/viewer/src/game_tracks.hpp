#pragma once

#include "roster.hpp"
#include "tracks.hpp"

#include <map>
#include <string>
#include <vector>

namespace lockhit::viewer {

/// Writes the columns that a game adds to its `World`, with the texts that `dump` gives them.
///
/// A table that starts with `generation`, as a `UnitData` does, adds columns to the table `unit`. Lone values
/// and the fields of other small tables are each a column of the table `game`, which has one row.
class GameTracks final : StateWalker {
public:
    GameTracks(Tracks& tracks, Roster& roster) : tracks_{tracks}, roster_{roster} {}

    /// Call it after the roster has noted the tick's units.
    void add(const World& world);

private:
    void visit(const detail::ColumnView& column) override;
    void find_owners(const detail::ColumnView& generations);
    ColumnId column_called(const char* table, const std::string& name);

    Tracks& tracks_;
    Roster& roster_;
    std::map<std::string, ColumnId> columns_;

    // Of the walk that is going on.
    const World* world_ = nullptr;
    std::string table_;
    /// If the table is of units, each whose row it has.
    std::optional<std::vector<UnitId>> owners_;
};

} // namespace lockhit::viewer
