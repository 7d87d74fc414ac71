#pragma once

#include "support/catch.hpp"
#include "support/command.hpp"

#include <nlohmann/json.hpp>

#include <vector>

namespace lockhit::test {

/// The objects that `--json` printed.
inline std::vector<nlohmann::json> objects_in(const std::string& out) {
    std::vector<nlohmann::json> objects;
    std::istringstream lines{out};
    for (std::string line; std::getline(lines, line);) {
        objects.push_back(nlohmann::json::parse(line));
    }
    return objects;
}

/// Writes `tiny.yaml`, and records two units that trade blows at two ticks a second, so that tick 60 has a
/// keyframe.
inline std::string tiny_replay(const Scratch& scratch, std::uint32_t ticks) {
    scratch.write("tiny.yaml", R"(
ticks_per_second: 2
skills: {jab: {aim: unit, range: 2, autocast: true, cooldown: 4s, actions: {damage: 10}}}
units: {boxer: {health: 500, radius: 0.5, skills: jab}}
scenarios: {bout: {bots: false, units: [{unit: boxer}, {unit: boxer, team: 1, at: (1 0)}]}}
)");
    REQUIRE(run_lockhit(scratch, "run tiny.yaml -o tiny.lhr --ticks " + std::to_string(ticks)).exit_code ==
            0);
    return scratch.read("tiny.lhr");
}

} // namespace lockhit::test
