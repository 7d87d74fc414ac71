#include "combat/state/status_lists.hpp"

#include <utility>

namespace lockhit::detail {

void StatusLists::unlink() {
    const Statuses& statuses = state_.statuses;
    for (std::uint32_t row = 0, rows = statuses.size(); row < rows; ++row) {
        lists_[statuses.holder[row]] = {};
    }
}

void StatusLists::unlink_all() {
    std::fill(lists_.begin(), lists_.end(), List{});
    forget_stats();
}

void StatusLists::link() {
    const Statuses& statuses = state_.statuses;
    next_.resize(statuses.size());
    for (std::uint32_t row = statuses.size(); row-- > 0;) {
        List& list = lists_[statuses.holder[row]];
        next_[row] = list.first;
        list = {row, list.count == 0 ? row : list.last, list.count + 1};
    }
}

void StatusLists::append() {
    const std::uint32_t row = count_of(next_);
    next_.push_back(no_row);
    List& list = lists_[state_.statuses.holder[row]];
    (list.count == 0 ? list.first : next_[list.last]) = row;
    list.last = row;
    ++list.count;
}

std::uint64_t StatusLists::key_of(std::uint32_t unit, StatusId type, UnitId caster) const {
    // Units' rows have 20 bits. Any other caster shares a chain, which does no harm.
    const bool by_caster = rules_.statuses[number_of(type)].stack_by == StackBy::caster;
    return key_of(unit, number_of(type)) << 21 | (by_caster ? caster.index & 0x1F'FFFF : 0);
}

void StatusLists::file_new_rows() {
    const Statuses& statuses = state_.statuses;
    if (groups_.follow(statuses)) {
        totals_.clear();
        groups_of_holder_.forget();
        alike_.forget();
        shields_.assign(rules_.statuses.size(), false);
    }
    for (std::uint32_t row = groups_.rows(); row < statuses.size(); ++row) {
        const std::uint32_t holder = statuses.holder[row];
        const StatusId type = statuses.type[row];
        const std::uint32_t group = groups_.add(row, key_of(holder, number_of(type)));
        if (group == totals_.size()) {
            totals_.emplace_back();
            groups_of_holder_.add(group, holder);
        }
        count_row(row, 1);
        alike_.add(row, key_of(holder, type, state_.casts.caster[statuses.cast[row]]));
        if (statuses.shield[row] != Amount{}) {
            shields_[number_of(type)] = true;
        }
    }
}

std::uint32_t StatusLists::next_alike(std::uint32_t row) {
    if (!is_long(state_.statuses.holder[row])) {
        return next_[row];
    }
    file_new_rows();
    return alike_.next(row);
}

void StatusLists::count_row(std::uint32_t row, std::int64_t sign) {
    const Statuses& statuses = state_.statuses;
    if (row < groups_.rows() && statuses.stacks[row] != 0 && !groups_.follow(statuses)) {
        Totals& totals = totals_[groups_.find(key_of(statuses.holder[row], number_of(statuses.type[row])))];
        totals = {totals.stacks + sign * statuses.stacks[row],
                  totals.shield + Int128{statuses.shield[row].raw()} * sign};
    }
}

void StatusLists::set_stacks(std::uint32_t row, std::uint32_t stacks) {
    count_row(row, -1);
    state_.statuses.stacks[row] = stacks;
    count_row(row, 1);
    forget_stats();
}

void StatusLists::set_shield(std::uint32_t row, Amount shield) {
    if (shield != Amount{} && !shields_.empty()) {
        shields_[number_of(state_.statuses.type[row])] = true;
    }
    count_row(row, -1);
    state_.statuses.shield[row] = shield;
    count_row(row, 1);
}

void StatusLists::set_end(std::uint32_t row, FineTime end) {
    count_row(row, 0);
    state_.statuses.ends_at.set(row, end);
    forget_stats();
}

Tick StatusLists::last_end(std::uint32_t unit, StatusId type) {
    const Statuses& statuses = state_.statuses;
    const auto find = [&] {
        Tick end{};
        for (const std::uint32_t row :
             StatusScan{*this, unit, [type](StatusId each) { return each == type; }, {}}) {
            end = statuses.type[row] == type ? std::max(end, statuses.ends_at.tick[row]) : end;
        }
        return end;
    };
    if (!is_long(unit) || stacks_in_long(unit, type) == 0) {
        return find();
    }
    std::optional<Tick>& known = totals_[groups_.find(key_of(unit, number_of(type)))].last_end;
    known = known ? *known : find();
    return *known;
}

std::int64_t StatusLists::stacks_in_long(std::uint32_t unit, StatusId type) {
    file_new_rows();
    const std::uint32_t group = groups_.find(key_of(unit, number_of(type)));
    return group == no_row ? 0 : totals_[group].stacks;
}

Amount StatusLists::shield_in_long(std::uint32_t unit) {
    file_new_rows();
    Int128 sum{};
    for (const std::uint32_t group : groups_on(unit)) {
        sum = sum + totals_[group].shield;
    }
    return Amount::from_raw(static_cast<std::int64_t>(std::min(sum, Int128{INT64_MAX}).low));
}

void StatusLists::add_cursor(std::uint32_t group, std::optional<UnitId> caster) {
    const Statuses& statuses = state_.statuses;
    RowChains& chains = caster ? alike_ : groups_;
    const std::uint32_t any = groups_[group].first;
    const std::uint32_t number =
        caster ? alike_.find(key_of(statuses.holder[any], statuses.type[any], *caster)) : group;
    if (number == no_row) {
        return;
    }
    // A row that has no stacks never gets any again, so no later scan need see it.
    cursors_.push_back(
        chains.trim(number, [&statuses](std::uint32_t row) { return statuses.stacks[row] == 0; }));
}

std::uint32_t StatusLists::take_lowest(std::size_t base, bool is_of_caster) {
    const auto lowest =
        std::min_element(cursors_.begin() + static_cast<std::ptrdiff_t>(base), cursors_.end());
    if (lowest == cursors_.end() || *lowest == no_row) {
        return no_row;
    }
    return std::exchange(*lowest, (is_of_caster ? alike_ : groups_).next(*lowest));
}

std::optional<Precise> StatusLists::recall(std::uint32_t unit, std::uint16_t stat) const {
    const std::uint32_t place = stat_places_.find(key_of(unit, stat));
    return place == no_row ? std::nullopt : std::optional{stats_[place]};
}

void StatusLists::remember(std::uint32_t unit, std::uint16_t stat, Precise value) {
    stat_places_.add(count_of(stats_), key_of(unit, stat));
    stats_.push_back(value);
}

void StatusLists::forget_stats() {
    stat_places_.forget();
    stats_.clear();
}

} // namespace lockhit::detail
