#pragma once

#include "lockhit/combat/ruleset.hpp"
#include "lockhit/rules/scenario.hpp"

#include <span>
#include <string>
#include <string_view>
#include <vector>

// Rules files, which docs/rules-files.md describes, to a `Ruleset`.
namespace lockhit {

struct LoadOptions {
    /// The game's own code. Rules that name a missing hook are refused.
    Hooks hooks{};
    /// An iconv name such as `gbk` for all tables, or `FILE=NAME` for one file of any kind; several go on a
    /// line each. Other files are UTF-8, and a byte-order mark outranks both.
    std::string encoding{};
    /// For files that state no `combat_version`. Zero stands for the newest.
    std::uint32_t default_combat_version = 0;
};

/// A rules file in memory. Its name stands in errors, and ends in `.yaml`, `.yml` or `.json`, for a table
/// in `.csv`, `.tsv`, `.txt` or `.xlsx`, and for a map in `.map` or `.obj`.
struct RulesSource {
    std::string_view name;
    std::string_view bytes;
};

/// What a set of rules files holds.
struct RulesFiles {
    Ruleset rules;
    /// In the order of their names. They are no part of the rules' hash.
    std::vector<Scenario> scenarios{};
};

/// Reads files as one set of rules, whatever their order. A folder stands for the rules files in it.
///
/// The returned error is the first of all that were found, with a count of the rest. If `errors` is given, it
/// is set to all of them, by file and line, and is empty on success.
Result<RulesFiles> load_rules(const std::vector<std::string>& paths, const LoadOptions& options = {},
                              std::vector<Error>* errors = nullptr);

/// The same for files in memory, which need not outlive the call.
Result<RulesFiles> parse_rules(std::span<const RulesSource> sources, const LoadOptions& options = {},
                               std::vector<Error>* errors = nullptr);

/// Reads the map alone from such files, which may be one `.map` or `.obj` file. They need no units, and the
/// other entries that they have are read but not linked, so no hooks are needed. Having no map is an error.
Result<Map> load_map(const std::vector<std::string>& paths, const LoadOptions& options = {},
                     std::vector<Error>* errors = nullptr);

/// The same for files in memory.
Result<Map> parse_map(std::span<const RulesSource> sources, const LoadOptions& options = {},
                      std::vector<Error>* errors = nullptr);

} // namespace lockhit
