#include "tie_judge.hpp"

#include <algorithm>

namespace lockhit::detail {

void TieJudge::add_tick(const Simulation& simulation) {
    // A relay tells of a tie at once. This allows for a game that passes it on much later.
    constexpr std::size_t most_hashes = 65'536;
    if (recent_hashes_.size() == most_hashes) {
        recent_hashes_.pop_front();
    }
    recent_hashes_.emplace_back(simulation.tick(), simulation.hash());
}

void TieJudge::add_desync(const Desync& desync) {
    const auto known = std::partition_point(recent_hashes_.begin(), recent_hashes_.end(),
                                            [&desync](const auto& each) { return each.first < desync.tick; });
    if (!desync.expected && known != recent_hashes_.end() && known->first == desync.tick) {
        Tie& tie = ties_.try_emplace(desync.tick, Tie{desync.tick}).first->second;
        (desync.actual == known->second ? tie.right : tie.wrong).push_back(desync.seat);
    }
}

std::vector<Tie> TieJudge::ties() const {
    std::vector<Tie> in_order;
    in_order.reserve(ties_.size());
    for (const auto& [tick, tie] : ties_) {
        in_order.push_back(tie);
    }
    return in_order;
}

} // namespace lockhit::detail
