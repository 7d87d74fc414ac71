#pragma once

#include "lockhit/replay/verify.hpp"

#include <deque>
#include <map>

namespace lockhit::detail {

/// Compares the hash that each seat of a tie had with the one that re-simulating gave.
class TieJudge {
public:
    /// Call after each tick that has no hash in the file.
    void add_tick(const Simulation& simulation);
    /// Call with each desync that the file has evidence of.
    void add_desync(const Desync& desync);

    [[nodiscard]] std::vector<Tie> ties() const;

private:
    std::deque<std::pair<Tick, std::uint64_t>> recent_hashes_;
    std::map<Tick, Tie> ties_;
};

} // namespace lockhit::detail
