#pragma once

#include "base/characters.hpp"

#include <filesystem>

namespace lockhit::detail {

/// Whether the path ends in `.lhr`, in any letter case.
[[nodiscard]] inline bool has_replay_extension(const std::filesystem::path& path) {
    return lowered(path.extension().string()) == ".lhr";
}

} // namespace lockhit::detail
