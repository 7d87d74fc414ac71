#include "lockstep/server/pause.hpp"

#include <algorithm>

namespace lockhit::detail::lockstep {

void Pause::set(bool wanted) {
    is_held_ = wanted;
    if (wanted != is_on()) {
        switch_over();
    } else if (!progress_.asking.empty()) {
        // There and back, which makes every request lapse.
        switch_over();
        switch_over();
    }
}

void Pause::hear_seats(Roster& roster, ServerStatus status) {
    progress_.has_started = status != ServerStatus::waiting;
    std::vector<Seat>& asking = progress_.asking;
    asking.clear();
    for (const auto& [peer, member] : roster.members()) {
        if (member.asks_after == progress_.switches &&
            roster.seats()[static_cast<std::size_t>(member.seat)].taken) {
            asking.push_back(member.seat);
        }
    }
    std::sort(asking.begin(), asking.end());
    if (status == ServerStatus::playing && !is_held_ && !asking.empty() &&
        asking.size() == roster.seats_taken()) {
        switch_over();
    }
}

void Pause::switch_over() {
    ++progress_.switches;
    progress_.asking.clear();
}

} // namespace lockhit::detail::lockstep
