#pragma once

#include "combat/state/row_chains.hpp"
#include "combat/state/state.hpp"

namespace lockhit::detail {

/// The statuses on each unit, in the order applied. A long list, such as that of a boss in a raid, is also
/// filed by type and by caster, so that a question about a few of them does not read them all.
class StatusLists {
public:
    StatusLists(const Rules& rules, State& state) : rules_{rules}, state_{state} {}

    [[nodiscard]] std::uint32_t first(std::uint32_t unit) const { return lists_[unit].first; }
    /// The holder's next.
    [[nodiscard]] std::uint32_t next(std::uint32_t row) const { return next_[row]; }
    [[nodiscard]] bool is_long(std::uint32_t unit) const { return lists_[unit].count > 32; }
    /// The same as `next`, but it may pass over those that do not stack with this one.
    [[nodiscard]] std::uint32_t next_alike(std::uint32_t row);

    void fit_to_units() { lists_.resize(state_.units.size()); }
    /// Empties the lists, as before rows move. The second form also does so once the table has been replaced.
    void unlink();
    void unlink_all();
    /// Makes the lists, which are empty, from the table.
    void link();
    /// Adds the table's last row.
    void append();

    /// Every change to a status's stacks, shield or end goes through here.
    void set_stacks(std::uint32_t row, std::uint32_t stacks);
    void set_shield(std::uint32_t row, Amount shield);
    void set_end(std::uint32_t row, FineTime end);
    /// When the last of the unit's statuses of a type ends, or tick 0 if it has none.
    [[nodiscard]] Tick last_end(std::uint32_t unit, StatusId type);
    /// For a long list: its stacks of a type, all its shields, and whether a status of a type may hold one.
    [[nodiscard]] std::int64_t stacks_in_long(std::uint32_t unit, StatusId type);
    [[nodiscard]] Amount shield_in_long(std::uint32_t unit);
    [[nodiscard]] bool may_shield(StatusId type) const { return shields_[number_of(type)]; }

    /// A stat of a unit with a long list, as `remember` was told it since `forget_stats`. `set_stacks` and
    /// `set_end` forget too, since an application is weighed before its holder is marked as stale.
    [[nodiscard]] std::optional<Precise> recall(std::uint32_t unit, std::uint16_t stat) const;
    void remember(std::uint32_t unit, std::uint16_t stat, Precise value);
    void forget_stats();

private:
    friend class StatusScan;

    struct List {
        std::uint32_t first = no_row;
        std::uint32_t last = no_row;
        std::uint32_t count = 0;
    };

    /// Of a group's rows that have stacks. The end is worked out when it is asked for.
    struct Totals {
        std::int64_t stacks = 0;
        Int128 shield{};
        std::optional<Tick> last_end{};
    };

    /// Adds the row to the totals of its group if it is filed, or with a `sign` of -1 takes it out.
    void count_row(std::uint32_t row, std::int64_t sign);
    static std::uint64_t key_of(std::uint32_t unit, std::uint16_t kind) {
        return std::uint64_t{unit} << 16 | kind;
    }
    [[nodiscard]] std::uint64_t key_of(std::uint32_t unit, StatusId type, UnitId caster) const;
    void file_new_rows();
    /// For a long list, once its rows are filed.
    [[nodiscard]] RowChains::Range groups_on(std::uint32_t unit) const {
        return {groups_of_holder_, groups_of_holder_[groups_of_holder_.find(unit)].first};
    }
    /// Adds to `cursors_` the first live row of the type, or with `caster` of those that stack with its own.
    void add_cursor(std::uint32_t group, std::optional<UnitId> caster);
    /// Takes the lowest row from the cursors past `base`, and moves that one on.
    std::uint32_t take_lowest(std::size_t base, bool is_of_caster);

    const Rules& rules_;
    State& state_;
    std::vector<List> lists_;
    std::vector<std::uint32_t> next_;

    /// A group is the statuses of one type on one holder.
    RowChains groups_;
    std::vector<Totals> totals_;
    RowChains groups_of_holder_;
    RowChains alike_;
    std::vector<bool> shields_;
    /// A stack, since one scan may lead to another.
    std::vector<std::uint32_t> cursors_;
    RowChains stat_places_;
    std::vector<Precise> stats_;
};

/// The rows of a unit's statuses that have stacks, in the order applied, for a `for` loop. It may pass over
/// those whose type is not `wanted`, and with `caster` those that stack by caster and are another's. No
/// status may be added while it is read.
class StatusScan {
public:
    template <class Wanted>
    StatusScan(StatusLists& lists, std::uint32_t unit, const Wanted& wanted, std::optional<UnitId> caster)
        : lists_{lists}, row_{lists.first(unit)} {
        if (lists.is_long(unit)) [[unlikely]] {
            lists.file_new_rows();
            base_ = lists.cursors_.size();
            is_of_caster_ = caster.has_value();
            for (const std::uint32_t group : lists.groups_on(unit)) {
                if (wanted(lists.state_.statuses.type[lists.groups_[group].first])) {
                    lists.add_cursor(group, caster);
                }
            }
            step();
        }
        pass_ended();
    }
    StatusScan(const StatusScan&) = delete;
    StatusScan& operator=(const StatusScan&) = delete;
    ~StatusScan() {
        if (base_ != short_list) {
            lists_.cursors_.resize(base_);
        }
    }

    struct Iterator {
        StatusScan* scan;

        std::uint32_t operator*() const { return scan->row_; }
        void operator++() const {
            scan->step();
            scan->pass_ended();
        }
        bool operator!=(std::uint32_t end) const { return scan->row_ != end; }
    };
    Iterator begin() { return {this}; }
    static std::uint32_t end() { return no_row; }

private:
    static constexpr std::size_t short_list = SIZE_MAX;

    void step() { row_ = base_ == short_list ? lists_.next(row_) : lists_.take_lowest(base_, is_of_caster_); }
    void pass_ended() {
        while (row_ != no_row && lists_.state_.statuses.stacks[row_] == 0) {
            step();
        }
    }

    StatusLists& lists_;
    std::uint32_t row_;
    std::size_t base_ = short_list;
    bool is_of_caster_ = false;
};

} // namespace lockhit::detail
