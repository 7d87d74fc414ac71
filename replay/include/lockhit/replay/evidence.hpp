#pragma once

#include "lockhit/state/desync.hpp"
#include "lockhit/state/snapshot.hpp"

#include <optional>
#include <vector>

namespace lockhit {

/// What one machine really had around a desync. Its text comes from the file: show it through `printable`.
struct Evidence {
    /// As this machine was told of it. It may be about another seat.
    Desync desync{};
    /// In order, those that it had or could work out: of the tick before, the bad tick, and the next that it
    /// kept.
    std::vector<Snapshot> states{};
    /// Whether the state was checked just before the bad tick ran, and what it was if it had changed by then.
    bool checked_before_step = false;
    std::optional<Snapshot> changed_before_step{};
    /// The hash that running the bad tick again from the state before it gave, and what that run did. A trace
    /// that was too large to store is empty.
    std::optional<std::uint64_t> rerun_hash{};
    Trace rerun{};
};

} // namespace lockhit
