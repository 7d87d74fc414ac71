#pragma once

#include "scenes.hpp"

#include <map>

// The promises of a map, each tried on one scene against the oracle.
namespace lockhit::test {

/// In steps.
inline constexpr Real band = 16;

struct Findings {
    /// What was broken, with the query.
    std::vector<std::string> faults;
    /// How often each case came up, so that a test can tell that it tried something.
    std::map<std::string, int> counts;
    /// Of each path's length over the shortest, where the band leaves no doubt about that.
    std::vector<Real> length_ratios;

    void expect(bool holds, const char* promise, Vec2 from, Vec2 to) {
        ++counts[promise];
        if (!holds) {
            faults.push_back(std::string{promise} + ": from " + text_of(from) + " to " + text_of(to));
        }
    }
};

void try_paths(Scene& scene, Findings& findings);
void try_free_places(Scene& scene, Findings& findings);
void try_sweeps(Scene& scene, Findings& findings);
void try_slides(Scene& scene, Findings& findings);
/// Mirrors the scene, and reorders its walls.
void try_fairness(Scene& scene, Findings& findings);

} // namespace lockhit::test
