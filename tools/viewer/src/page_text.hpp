#pragma once

#include <string>
#include <vector>

namespace lockhit::viewer {

/// A match as page/data/match.js reads it. Each text is `packed`.
struct PackedMatch {
    /// JSON, with all that is neither a track nor an event.
    std::string head;
    std::vector<std::string> event_lists;
    std::vector<std::string> blocks;
};

/// The whole page, with its style, its scripts and the match inside it.
[[nodiscard]] std::string page_text(const PackedMatch& match);

} // namespace lockhit::viewer
