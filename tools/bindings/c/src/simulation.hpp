#pragma once

#include "lifetimes.hpp"
#include "lockhit/state/snapshot.hpp"

/// The side that a world and a game made of callbacks both show to C.
struct LockhitSimulation : lockhit::c::Counted {
    /// Which kind of callback of its own is running.
    enum class Inside : std::uint8_t { nothing, reading, changing };

    [[nodiscard]] virtual lockhit::Simulation& simulation() = 0;
    [[nodiscard]] const lockhit::Simulation& simulation() const {
        return const_cast<LockhitSimulation&>(*this).simulation();
    }
    [[nodiscard]] virtual bool is_world() const = 0;

    /// Keep what this returns while a callback runs.
    [[nodiscard]] lockhit::c::Scoped<Inside> calling(Inside kind) const { return {inside, kind}; }
    /// Runs a `walk` callback, if there is one. Throws if it, or the last tick, failed.
    void show(void (*walk)(void*, LockhitWalker*), void* user, lockhit::StateWalker& walker) const;
    /// Runs an `after_restore` callback, if there is one.
    lockhit::Result<void> ask_after_restore(LockhitResult (*after_restore)(void*), void* user) const;

    void refuse_if_failed() const {
        if (!failure.empty()) {
            throw lockhit::c::Failure{lockhit::Error{failure}};
        }
    }

    mutable Inside inside = Inside::nothing;
    /// Why the state is that of a tick which was only half run, or else empty.
    mutable std::string failure;
    /// A referee, a client or a replay runs it.
    std::atomic<bool> is_claimed{false};
    /// A factory made it, so it is the library's to destroy.
    bool is_taken_over = false;
};

struct LockhitSnapshot final : lockhit::c::Counted {
    explicit LockhitSnapshot(lockhit::Snapshot state) : snapshot{std::move(state)} {}

    lockhit::Snapshot snapshot;
    std::optional<lockhit::Snapshot> spare;
};

namespace lockhit::c {

/// Holds a simulation that is not inside one of its own callbacks.
template <class Handle>
Hold<Handle> hold_idle(Handle* handle, const char* name = "simulation") {
    if (need(handle, name).inside != LockhitSimulation::Inside::nothing) {
        refuse("this cannot be done to a simulation from inside one of its own callbacks");
    }
    return Hold<Handle>{handle};
}

/// Refuses to let the caller change, between ticks, a simulation that something else runs.
inline void refuse_if_claimed(const LockhitSimulation& simulation) {
    if (simulation.is_claimed && simulation.inside == LockhitSimulation::Inside::nothing) {
        refuse("a server, a client or a replay runs this simulation, and a change from outside would be a "
               "desync");
    }
}

/// As `hold_idle`, for an object that goes on holding it.
inline Hold<LockhitSimulation> keep(LockhitSimulation* handle, const char* name = "simulation") {
    if (need(handle, name).is_taken_over) {
        refuse("a simulation that a factory made belongs to its replay");
    }
    return hold_idle(handle, name);
}

} // namespace lockhit::c
