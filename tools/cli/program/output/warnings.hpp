#pragma once

#include "lockhit/combat/world.hpp"

#include <nlohmann/json.hpp>

#include <cstdint>
#include <map>
#include <mutex>
#include <string>
#include <tuple>
#include <vector>

namespace lockhit::cli {

/// The limits that a match reached and the formulas that failed in it, for its summary.
class Warnings {
public:
    /// Call after each step. Ticks may come from several threads, in any order and more than once.
    void add_tick(const World& world);

    /// A sentence for each limit and each formula.
    [[nodiscard]] std::vector<std::string> sentences() const;
    /// Those, a line each.
    [[nodiscard]] std::string to_text() const;
    /// Sets the keys `limits_reached` and `formulas_failed`.
    void add_to(nlohmann::ordered_json& summary) const;

private:
    struct Tally {
        std::uint64_t times = 0;
        Tick first_tick{};
    };
    /// The kind of event, the name of its limit or formula, and that of a runaway's skill.
    using Cause = std::tuple<EventKind, std::string, std::string>;

    std::mutex mutex_;
    /// The runs of ticks that have been counted, from the first of each to its last.
    std::map<Tick, Tick> counted_;
    std::map<Cause, Tally> tallies_;
};

} // namespace lockhit::cli
