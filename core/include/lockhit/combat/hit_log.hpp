#pragma once

#include "lockhit/combat/hit_test.hpp"

#include <cstddef>
#include <map>
#include <tuple>
#include <vector>

namespace lockhit {

/// Joins the hit tests of many ticks, so that a carrier's pass by a unit reads as one thing.
///
/// A pass lasts while a sweep or a hold tests the unit in every tick. If it only ever misses, it is one miss
/// with its least gap. Otherwise its misses are left out, and so is `already_hit` while it is still touching
/// the unit that it hit. Ticks in a row with the same outcome are one entry, unless they made a hit.
class HitLog {
public:
    /// Add them in the order in which the world lists them. Those of other units may be left out.
    void add(const HitTest& test);

    /// By tick. A miss may yet be replaced, if its pass was still going on.
    [[nodiscard]] std::vector<HitTest> entries() const;

private:
    struct Pass {
        /// Its newest entry.
        std::size_t entry = 0;
        Tick last_tick{};
        /// Whether it has missed since that entry.
        bool has_left = false;
    };

    std::vector<HitTest> entries_;
    std::map<std::tuple<std::uint64_t, UnitId, HitTestKind>, Pass> passes_;
};

} // namespace lockhit
