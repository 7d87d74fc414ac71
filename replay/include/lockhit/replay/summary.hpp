#pragma once

#include "lockhit/replay/reader.hpp"

#include <cstdint>
#include <optional>

namespace lockhit {

/// What a replay's intact chunks hold. Nothing was simulated, so its hashes are only what the file claims.
struct ReplaySummary {
    /// The last tick that can be read, or the starting tick.
    Tick last_tick{};
    /// The hash stored for `last_tick`, unless it has none or the reader had already passed it.
    std::optional<std::uint64_t> last_hash;
    /// How many commands were read.
    std::uint64_t commands = 0;
    /// Why reading stopped, if the replay is not whole.
    std::optional<Error> fault;
};

/// Reads all that `reader` has left, testing its checksums.
[[nodiscard]] ReplaySummary summary_of(Reader& reader);

} // namespace lockhit
