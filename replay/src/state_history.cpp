#include "state_history.hpp"

#include <algorithm>
#include <utility>

namespace lockhit::detail {

std::uint64_t Witness::Seen::bytes() const {
    std::uint64_t total = sizeof(Seen) + state.size_in_bytes() +
                          (changed_before_step ? changed_before_step->size_in_bytes() : 0);
    for (const Command& command : commands) {
        total += sizeof(Command) + command.bytes().size();
    }
    return total;
}

void Witness::take_state(const Snapshot& state) {
    checked_ = false;
    changed_.reset();
    keep({state, state.tick(), state.hash()});
}

void Witness::before_step(const Simulation& simulation) {
    checked_ = !seen_.empty() && seen_.back().tick == simulation.tick();
    if (checked_ && simulation.hash() != seen_.back().hash) {
        changed_.emplace(simulation);
    }
}

void Witness::after_step(std::span<const Command> commands, const Simulation& simulation,
                         std::uint64_t hash) {
    if (most_ticks_ == 0 || most_bytes_ == 0) {
        return;
    }
    if (spare_) {
        spare_->state.capture(simulation);
    }
    Seen seen = spare_ ? *std::exchange(spare_, std::nullopt) : Seen{Snapshot{simulation}};
    seen.tick = simulation.tick();
    seen.hash = hash;
    seen.is_step = !seen_.empty() && seen_.back().tick + 1 == seen.tick;
    seen.commands.assign(commands.begin(), commands.end());
    seen.checked_before_step = std::exchange(checked_, false);
    seen.changed_before_step = std::exchange(changed_, std::nullopt);
    keep(std::move(seen));
}

void Witness::keep(Seen seen) {
    bytes_ += seen.bytes();
    seen_.push_back(std::move(seen));
    while (seen_.size() > most_ticks_ || bytes_ > most_bytes_) {
        bytes_ -= seen_.front().bytes();
        spare_ = std::move(seen_.front());
        seen_.pop_front();
    }
}

Result<Evidence> Witness::testify(const Desync& desync, Simulation& simulation) const {
    Evidence evidence{desync};
    const auto bad = std::find_if(seen_.begin(), seen_.end(),
                                  [&desync](const Seen& seen) { return seen.tick == desync.tick; });
    if (bad == seen_.end()) {
        return evidence;
    }
    const bool has_before = bad != seen_.begin() && bad->is_step;
    const bool has_after = bad + 1 != seen_.end() && bad[1].is_step;
    std::for_each(bad - (has_before ? 1 : 0), bad + (has_after ? 2 : 1),
                  [&evidence](const Seen& seen) { evidence.states.push_back(seen.state); });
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
        if (const Result<void> restored = now.restore_into(simulation); !restored) {
            return restored.error();
        }
    }
    return evidence;
}

} // namespace lockhit::detail
