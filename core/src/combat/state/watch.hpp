#pragma once

#include "combat/state/scratch.hpp"
#include "lockhit/combat/views.hpp"

#include <vector>

namespace lockhit::detail {

/// What ties a hit test to the hit and the effects that follow from it.
struct TestLink {
    std::uint32_t cast = no_row;
    std::uint32_t carrier = no_row;
    std::uint32_t status = no_row;
    /// The same unit's test before this one.
    std::uint32_t earlier = no_row;
    std::uint32_t effects = 0;
    /// The unit has been picked, and its outcome is still to be told.
    bool is_open = false;
};

/// What a tick records under `keep_area_tests`. It is no part of the state.
struct Watch {
    std::vector<AreaTest> areas;
    std::vector<HitTest> tests;
    /// One for each test.
    std::vector<TestLink> links;
    /// By unit, its newest test.
    std::vector<std::uint32_t> newest;
    /// The area of the carrier that is sweeping now, and the last unit that it met.
    std::uint32_t sweep = no_row;
    Pick last_contact{};

    void clear() {
        areas.clear();
        tests.clear();
        links.clear();
        newest.clear();
        sweep = no_row;
    }

    [[nodiscard]] std::uint32_t newest_of(std::uint32_t unit) const {
        return unit < newest.size() ? newest[unit] : no_row;
    }
};

} // namespace lockhit::detail
