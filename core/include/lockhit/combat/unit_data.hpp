#pragma once

#include "lockhit/combat/ids.hpp"
#include "lockhit/state/walker.hpp"

#include <vector>

namespace lockhit {

/// A `Row` of the game's own for each unit. A new unit starts with `Row{}`, also where it takes the slot of
/// one that was removed. Show it from `walk_game`, and a field's path is then such as `hero[17].rage` for
/// `unit[17]`.
template <class Row>
class UnitData {
public:
    /// The columns of one walk.
    class Table {
    public:
        template <class Value>
        void field(std::string_view name, Value Row::*member, Labels labels = {}) const {
            table_.field(
                name, data_->entries_, [member](Entry& entry) -> Value& { return entry.row.*member; },
                labels);
        }

    private:
        friend UnitData;
        Table(UnitData& data, StateWalker::Table table) : data_{&data}, table_{table} {}

        UnitData* data_;
        StateWalker::Table table_;
    };

    /// `Row{}` for a unit whose row was never edited. It changes nothing, so it may be called at any time.
    [[nodiscard]] Row get(UnitId id) const {
        const bool is_known = id.index < entries_.size() && entries_[id.index].generation == id.generation;
        return is_known ? entries_[id.index].row : Row{};
    }

    /// The row to change, until the next call. This changes the state, so call it only inside a tick or while
    /// setting up. What is written for `no_unit`, or for a unit whose slot has passed to another, goes
    /// nowhere.
    Row& edit(UnitId id) {
        if (id.index >= most_units ||
            (id.index < entries_.size() && id.generation < entries_[id.index].generation)) {
            return spare_ = Row{};
        }
        entries_.resize(std::max<std::size_t>(entries_.size(), id.index + 1));
        Entry& entry = entries_[id.index];
        if (entry.generation != id.generation) {
            entry = {id.generation};
        }
        return entry.row;
    }

    /// Starts the table. `name` must outlast it.
    [[nodiscard]] Table walk(StateWalker& walker, std::string_view name) {
        const StateWalker::Table table = walker.table(name, most_units);
        table.field("generation", entries_, &Entry::generation);
        return {*this, table};
    }

private:
    static constexpr std::uint32_t most_units = 1U << 20;

    struct Entry {
        std::uint32_t generation = 0;
        Row row{};
    };

    std::vector<Entry> entries_;
    Row spare_{};
};

} // namespace lockhit
