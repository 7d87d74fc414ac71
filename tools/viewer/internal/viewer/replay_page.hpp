#pragma once

#include "lockhit/replay/explain.hpp"

#include <optional>
#include <string>
#include <vector>

namespace lockhit::viewer {

struct PageRequest {
    /// A replay of a `World`, or two of one match.
    std::vector<ReplaySource> replays{};
    SimulationFactory factory{};
    /// By default the whole replay, or the moments around its desync.
    std::optional<std::uint32_t> from{};
    std::optional<std::uint32_t> to{};
};

struct ReplayPage {
    /// The name of the replay that it is about.
    std::string replay;
    DesyncFinding finding;
    /// The finding in a few words.
    std::string verdict;
    std::string html;
};

/// Plays the match again, and writes it as one web page. An error names the replay.
Result<ReplayPage> page_of(const PageRequest& request);

} // namespace lockhit::viewer
