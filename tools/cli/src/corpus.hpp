#pragma once

#include "cli/replay_files.hpp"

#include <string>
#include <vector>

namespace lockhit::cli {

/// One of several shares of a corpus, counted from 1.
struct Shard {
    std::uint32_t number = 1;
    std::uint32_t of = 1;
};

/// From `K/N`.
Result<Shard> parse_shard(std::string_view text);

/// The shard's share of files, folders and, for `-`, the paths on standard input. A file's shard depends on
/// nothing but its path as given, or its path within a folder that was given.
ReplayFiles gather_corpus(const std::vector<std::string>& paths, Shard shard);

} // namespace lockhit::cli
