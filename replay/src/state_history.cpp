#include "state_history.hpp"

#include "base/propagate.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace lockhit::detail {

std::uint64_t StateHistory::Entry::bytes() const {
    std::uint64_t total = sizeof(Entry) + (state ? state->size_in_bytes() : 0) +
                          (changed_before_step ? changed_before_step->size_in_bytes() : 0);
    for (const Command& command : commands) {
        total += sizeof(Command) + command.bytes().size();
    }
    return total;
}

void StateHistory::take_state(const Snapshot& state) {
    checked_ = has_seen_change_ = false;
    changed_.reset();
    if (most_ticks_ != 0) {
        keep({.state = state, .tick = state.tick(), .hash = state.hash(), .is_anchor = true});
    }
}

void StateHistory::before_step(const Simulation& simulation) {
    checked_ = !entries_.empty() && entries_.back().tick == simulation.tick();
    if (checked_ && simulation.hash() != entries_.back().hash) {
        changed_.emplace(simulation);
    }
}

void StateHistory::after_step(std::span<const Command> commands, const Simulation& simulation,
                              std::uint64_t hash) {
    if (most_ticks_ == 0) {
        return;
    }
    if (spare_) {
        spare_->capture(simulation);
    } else {
        spare_.emplace(simulation);
    }
    Entry entry{std::exchange(spare_, std::nullopt), simulation.tick(), hash};
    entry.is_step = !entries_.empty() && entries_.back().tick + 1 == entry.tick;
    entry.commands.assign(commands.begin(), commands.end());
    entry.checked_before_step = std::exchange(checked_, false);
    entry.changed_before_step = std::exchange(changed_, std::nullopt);
    const bool is_first_change = entry.changed_before_step && !std::exchange(has_seen_change_, true);
    entry.is_anchor = !entry.is_step || is_first_change || count(entry.tick) % (most_ticks_ / 2 + 1) == 0;
    keep(std::move(entry));
}

void StateHistory::forget() noexcept {
    entries_.clear();
    spare_.reset();
    bytes_ = 0;
}

void StateHistory::keep(Entry entry) {
    bytes_ += entry.bytes();
    entries_.push_back(std::move(entry));
    while (drop_oldest(most_ticks_)) {
    }
    while (bytes_ > most_bytes_ && thin_out()) {
    }
}

void StateHistory::drop_state(Entry& entry) {
    bytes_ -= entry.bytes();
    if (entry.state) {
        spare_ = std::exchange(entry.state, std::nullopt);
    }
    entry.checked_before_step = entry.checked_before_step && !entry.changed_before_step;
    entry.changed_before_step.reset();
    bytes_ += entry.bytes();
}

bool StateHistory::drop_oldest(std::uint64_t least_ticks) {
    const auto next = std::find_if(entries_.begin() + 1, entries_.end(),
                                   [](const Entry& entry) { return entry.state.has_value(); });
    if (static_cast<std::uint64_t>(entries_.end() - next) < least_ticks) {
        return false;
    }
    std::for_each(entries_.begin(), next, [this](Entry& entry) {
        drop_state(entry);
        bytes_ -= entry.bytes();
    });
    entries_.erase(entries_.begin(), next);
    return true;
}

// A tick that divides by 2^N keeps its state 2^N times as long as an odd one, so the spacing grows with age.
bool StateHistory::thin_out() {
    constexpr std::size_t most_anchors = 6;
    Entry* victim = nullptr;
    std::uint64_t highest = 0;
    std::size_t anchors = 0;
    std::uint64_t age = entries_.size();
    for (Entry& entry : entries_) {
        --age;
        anchors += entry.is_anchor ? 1 : 0;
        const std::uint64_t score = age << 32 >> std::countr_zero(count(entry.tick));
        if (entry.state && !entry.is_anchor && &entry != &entries_.front() && score > highest) {
            victim = &entry;
            highest = score;
        }
    }
    if (victim == nullptr) {
        return anchors > most_anchors && drop_oldest(1);
    }
    drop_state(*victim);
    return true;
}

bool StateHistory::reach(const Place& entry, Simulation& simulation) {
    Place at = entry;
    while (!at->state) {
        --at;
    }
    if (const std::optional<Snapshot>& start = at->state; !start || !start->restore_into(simulation)) {
        return false;
    }
    while (at != entry) {
        simulation.step((++at)->commands);
    }
    return simulation.hash() == entry->hash;
}

void StateHistory::rerun(const Place& bad, Simulation& simulation, Evidence& evidence) {
    if (!reach(bad - 1, simulation)) {
        return;
    }
    if (!bad[-1].state) {
        evidence.states.emplace(evidence.states.begin(), simulation);
    }
    simulation.step(bad->commands, evidence.rerun);
    evidence.rerun_hash = simulation.hash();
    if (!bad->state && evidence.rerun_hash == bad->hash) {
        evidence.states.emplace(evidence.states.begin() + 1, simulation);
    }
}

Result<Evidence> StateHistory::make_evidence(const Desync& desync, Simulation& simulation) const {
    Evidence evidence{desync};
    const auto bad = std::find_if(entries_.begin(), entries_.end(),
                                  [&desync](const Entry& entry) { return entry.tick == desync.tick; });
    if (bad == entries_.end()) {
        return evidence;
    }
    const auto add_state = [&evidence](const Entry& entry) {
        if (entry.state) {
            evidence.states.push_back(*entry.state);
        }
    };
    const bool has_before = bad != entries_.begin() && bad->is_step;
    std::for_each(bad - (has_before ? 1 : 0), bad + 1, add_state);
    if (const auto after =
            std::find_if(bad + 1, entries_.end(), [](const Entry& entry) { return entry.state.has_value(); });
        after != entries_.end() && after->is_step) {
        add_state(*after);
    }
    evidence.checked_before_step = bad->checked_before_step;
    evidence.changed_before_step = bad->changed_before_step;

    // A state that has gone wrong may be one that the simulation would refuse to take back. Restoring it
    // first finds that out while nothing can be lost.
    const Snapshot now{simulation};
    if (has_before && now.restore_into(simulation)) {
        try {
            rerun(bad, simulation, evidence);
        } catch (...) {
            // The states are evidence still, and the game must get its own back.
            evidence.rerun.clear();
        }
        LOCKHIT_RETURN_IF_ERROR(now.restore_into(simulation));
    }
    return evidence;
}

} // namespace lockhit::detail
