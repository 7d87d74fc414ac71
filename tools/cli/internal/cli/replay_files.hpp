#pragma once

#include "lockhit/base/result.hpp"

#include <string>
#include <vector>

namespace lockhit::cli {

struct ReplayFiles {
    std::vector<std::string> files;
    /// Of the folders, links and lists that could not be read, or were empty.
    std::vector<Error> errors;
};

/// Adds the file, or by name the replays in and under a folder. Links are followed, and a folder that can be
/// reached in several ways is listed once.
void add_replays(const std::string& path, ReplayFiles& found);

} // namespace lockhit::cli
