#include "state_history.hpp"

#include "base/propagate.hpp"

#include <algorithm>
#include <utility>

namespace lockhit::detail {

std::uint64_t StateHistory::Entry::bytes() const {
    std::uint64_t total = sizeof(Entry) + state.size_in_bytes() +
                          (changed_before_step ? changed_before_step->size_in_bytes() : 0);
    for (const Command& command : commands) {
        total += sizeof(Command) + command.bytes().size();
    }
    return total;
}

void StateHistory::take_state(const Snapshot& state) {
    checked_ = false;
    changed_.reset();
    keep({state, state.tick(), state.hash()});
}

void StateHistory::before_step(const Simulation& simulation) {
    checked_ = !entries_.empty() && entries_.back().tick == simulation.tick();
    if (checked_ && simulation.hash() != entries_.back().hash) {
        changed_.emplace(simulation);
    }
}

void StateHistory::after_step(std::span<const Command> commands, const Simulation& simulation,
                              std::uint64_t hash) {
    if (most_ticks_ == 0 || most_bytes_ == 0) {
        return;
    }
    if (spare_) {
        spare_->state.capture(simulation);
    }
    Entry entry = spare_ ? *std::exchange(spare_, std::nullopt) : Entry{Snapshot{simulation}};
    entry.tick = simulation.tick();
    entry.hash = hash;
    entry.is_step = !entries_.empty() && entries_.back().tick + 1 == entry.tick;
    entry.commands.assign(commands.begin(), commands.end());
    entry.checked_before_step = std::exchange(checked_, false);
    entry.changed_before_step = std::exchange(changed_, std::nullopt);
    keep(std::move(entry));
}

void StateHistory::keep(Entry entry) {
    bytes_ += entry.bytes();
    entries_.push_back(std::move(entry));
    while (entries_.size() > most_ticks_ || bytes_ > most_bytes_) {
        bytes_ -= entries_.front().bytes();
        spare_ = std::move(entries_.front());
        entries_.pop_front();
    }
}

Result<Evidence> StateHistory::make_evidence(const Desync& desync, Simulation& simulation) const {
    Evidence evidence{desync};
    const auto bad = std::find_if(entries_.begin(), entries_.end(),
                                  [&desync](const Entry& entry) { return entry.tick == desync.tick; });
    if (bad == entries_.end()) {
        return evidence;
    }
    const bool has_before = bad != entries_.begin() && bad->is_step;
    const bool has_after = bad + 1 != entries_.end() && bad[1].is_step;
    std::for_each(bad - (has_before ? 1 : 0), bad + (has_after ? 2 : 1),
                  [&evidence](const Entry& entry) { evidence.states.push_back(entry.state); });
    evidence.checked_before_step = bad->checked_before_step;
    evidence.changed_before_step = bad->changed_before_step;

    // A state that has gone wrong may be one that the simulation would refuse to take back. Restoring it
    // first finds that out while nothing can be lost.
    const Snapshot now{simulation};
    if (has_before && now.restore_into(simulation) && bad[-1].state.restore_into(simulation)) {
        try {
            simulation.step(bad->commands, evidence.rerun);
            evidence.rerun_hash = simulation.hash();
        } catch (...) {
            // The states are evidence still, and the game must get its own back.
            evidence.rerun.clear();
        }
        LOCKHIT_RETURN_IF_ERROR(now.restore_into(simulation));
    }
    return evidence;
}

} // namespace lockhit::detail
