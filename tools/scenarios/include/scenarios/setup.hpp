#pragma once

#include "lockhit/rules/scenario.hpp"

#include <optional>
#include <string>
#include <vector>

// The scenarios that the command, the tests and the benchmark share.
namespace lockhit::scenarios {

/// Which scenario is wanted, as a command line says it.
struct Choice {
    /// `moba`, `arena`, `battle`, a rules file or a folder of them.
    std::string source{};
    /// More rules files to load with it.
    std::vector<std::string> rules{};
    /// Which scenario, if the files have several.
    std::optional<std::string> name{};
    std::string encoding{};
    /// Hooks of the game's to stand in for.
    std::vector<std::string> hooks{};
    std::optional<std::uint64_t> seed{};
    /// For `battle`.
    std::optional<std::uint32_t> units{};

    [[nodiscard]] std::vector<std::string> paths() const {
        std::vector<std::string> all = rules;
        all.push_back(source);
        return all;
    }
};

/// A scenario, with the chosen seed in it, and its rules.
struct Setup {
    Ruleset rules;
    Scenario scenario;
};

/// A replay can hold the state of this many.
inline constexpr std::uint32_t max_battle_units = 300'000;

/// False if a folder of that name holds rules files.
[[nodiscard]] bool is_built_in(std::string_view source);

Result<Setup> load_setup(const Choice& choice);

/// The hash of a built-in scenario's rules, and then those that earlier releases gave them.
Result<std::vector<std::uint64_t>> hashes_of_built_in(const std::string& source);

/// Each name as every kind of hook, giving false or zero and changing nothing.
[[nodiscard]] Hooks stand_in_hooks(const std::vector<std::string>& names);

} // namespace lockhit::scenarios
