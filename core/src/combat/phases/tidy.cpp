#include "combat/phases/phases.hpp"

#include "combat/fight/stats.hpp"

namespace lockhit::detail {
namespace {

/// Which rows of a table stay, and then where each has gone.
class RowMoves {
public:
    RowMoves(Fight& fight, Owner owner, std::size_t size) : rows_{fight.scratch.new_rows[number_of(owner)]} {
        rows_.assign(size, no_row);
    }

    void keep(std::uint32_t row) {
        if (row != no_row) {
            rows_[row] = row;
        }
    }

    /// Keeps the rows that were named, and those that `is_live`.
    template <class Row, class IsLive>
    void close_gaps(std::vector<Row>& table, const IsLive& is_live) {
        std::uint32_t kept = 0;
        for (std::uint32_t row = 0; row < row_count(table); ++row) {
            if (rows_[row] != no_row || is_live(table[row])) {
                table[kept] = table[row];
                rows_[row] = kept++;
            }
        }
        table.resize(kept);
    }

    void follow(std::uint32_t& row) const {
        if (row != no_row) {
            row = rows_[row];
        }
    }

private:
    std::vector<std::uint32_t>& rows_;
};

void drop_what_cannot_happen(State& state) {
    std::erase_if(state.delayed, [&state](const Delayed& delayed) {
        const Occasion& occasion = delayed.occasion;
        return (delayed.bound_to != no_unit && !state.units.is_alive(delayed.bound_to)) ||
               (occasion.source == Source::timeline &&
                state.casts[occasion.cast].stage == Stage::interrupted);
    });
    std::erase_if(state.displacements,
                  [&state](const Displacement& move) { return state.units.life[move.unit] != Life::alive; });
}

void tidy_statuses(Fight& fight) {
    std::vector<HeldStatus>& statuses = fight.state.statuses;
    for (const HeldStatus& status : statuses) {
        fight.first_status[status.holder] = no_row;
    }
    RowMoves{fight, Owner::status, statuses.size()}.close_gaps(
        statuses, [](const HeldStatus& status) { return status.stacks != 0; });
    link_statuses(fight);
}

/// An ended carrier stays while an action of its own is waiting, or a unit has yet to leave it.
void tidy_carriers(Fight& fight) {
    State& state = fight.state;
    RowMoves moves{fight, Owner::carrier, state.carriers.size()};
    for (const Delayed& delayed : state.delayed) {
        moves.keep(delayed.occasion.carrier);
    }
    for (const Note& note : state.ledger.notes) {
        moves.keep(note.key.topic == Topic::inside && note.value != has_left ? note.key.row : no_row);
    }
    moves.close_gaps(state.carriers, [](const Carrier& carrier) { return !carrier.ended; });
    for (Delayed& delayed : state.delayed) {
        moves.follow(delayed.occasion.carrier);
    }
}

void tidy_casts(Fight& fight) {
    State& state = fight.state;
    RowMoves moves{fight, Owner::cast, state.casts.size()};
    const auto for_each_reference = [&state](const auto& use) {
        for (Delayed& delayed : state.delayed) {
            use(delayed.occasion.cast);
        }
        for (Carrier& carrier : state.carriers) {
            use(carrier.cast);
        }
        for (HeldStatus& status : state.statuses) {
            use(status.cast);
        }
    };
    for_each_reference([&moves](std::uint32_t row) { moves.keep(row); });
    moves.close_gaps(state.casts, [](const Cast& cast) { return cast.stage < Stage::over; });
    for_each_reference([&moves](std::uint32_t& row) { moves.follow(row); });
    for (std::uint32_t& row : state.units.cast) {
        moves.follow(row);
    }
}

bool is_spent(const Fight& fight, const Note& note) {
    const NoteKey& key = note.key;
    const bool is_timer = key.topic == Topic::hit || key.topic == Topic::trigger_cooldown;
    return key.row == no_row || (key.unit != no_unit && !fight.state.units.exists(key.unit)) ||
           (is_timer && note.value <= count(fight.now)) ||
           (key.topic == Topic::inside && note.value == has_left);
}

void tidy_ledger(Fight& fight) {
    Ledger& ledger = fight.state.ledger;
    for (Note& note : ledger.notes) {
        note.key.row = fight.scratch.new_rows[number_of(note.key.owner)][note.key.row];
    }
    std::erase_if(ledger.notes, [&fight](const Note& note) { return is_spent(fight, note); });
    ledger.forget_places();
}

} // namespace

void tidy(Fight& fight) {
    drop_what_cannot_happen(fight.state);
    tidy_statuses(fight);
    tidy_carriers(fight);
    tidy_casts(fight);
    tidy_ledger(fight);
}

} // namespace lockhit::detail
