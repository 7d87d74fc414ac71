#pragma once

#include "lockhit/combat/world.hpp"

#include <span>

namespace lockhit::detail {

/// What our own tools read from a world. Each span is valid until the next step or restore.
struct WorldAccess {
    /// The last tick's `formula_failed` and `limit_reached` events, without the cost of listing the others.
    static std::span<const Event> warnings(const World& world);
    /// Its `damage`, `death` and `spawn` events that a full pool turned away. They are no part of the state.
    static std::span<const Event> unlisted_events(const World& world);
    /// Shows the game's own columns to a walker that only reads.
    static void read_game(const World& world, StateWalker& walker) {
        const_cast<World&>(world).walk_game(walker);
    }
};

} // namespace lockhit::detail
