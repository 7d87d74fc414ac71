#pragma once

#include "lockhit/base/result.hpp"

#include <string>
#include <vector>

namespace lockhit::cli {

/// Adds the file, or the replays in and under a folder by name.
Result<void> add_replays(const std::string& path, std::vector<std::string>& files);

} // namespace lockhit::cli
