#pragma once

#include "lockhit/replay/reader.hpp"

#include <functional>
#include <string>

namespace lockhit {

/// A replay that can be read more than once.
struct ReplaySource {
    /// A file, which is named by its path.
    [[nodiscard]] static ReplaySource file(const std::filesystem::path& path);
    /// A replay in memory.
    [[nodiscard]] static ReplaySource bytes(std::string name, std::string bytes);

    /// For messages.
    std::string name;
    /// Gives a reader at the start, over a stream that can seek.
    std::function<Result<Reader>()> open;
};

} // namespace lockhit
