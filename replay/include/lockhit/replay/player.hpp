#pragma once

#include "lockhit/replay/source.hpp"
#include "lockhit/state/factory.hpp"

#include <memory>
#include <optional>

namespace lockhit {

/// Brings a simulation to any tick of a replay. Errors leave naming the file to the caller. After one, `seek`
/// can still go to another tick. A failed read, a lack of memory or an exception is an `io` error.
class ReplayPlayer {
public:
    /// It starts at the replay's first state.
    static Result<ReplayPlayer> open(ReplaySource source, const SimulationFactory& factory);

    /// A player that was moved from may only be assigned to or destroyed.
    ReplayPlayer(ReplayPlayer&& other) noexcept;
    ReplayPlayer& operator=(ReplayPlayer&& other) noexcept;
    ~ReplayPlayer();

    /// Goes forwards or backwards, simulating only from the nearest keyframe. A tick that the file does not
    /// hold is an error that names those that it does. The first call reads the whole file to find them.
    Result<void> seek(Tick tick);
    /// Runs the next tick, or takes the next resume. False at the end of a whole replay.
    Result<bool> step(Trace* trace = nullptr);

    /// The same object for as long as the player lasts. Changing its state makes the next hash mismatch.
    [[nodiscard]] Simulation& simulation();
    [[nodiscard]] const Simulation& simulation() const;
    /// Valid while the player is.
    [[nodiscard]] const ReplayHeader& header() const;
    /// Set if a hash has not matched since the player last started from a stored state in `open` or `seek`.
    /// The state is then this machine's, and may not be the recorded one.
    [[nodiscard]] std::optional<Tick> first_bad_tick() const;

private:
    struct Impl;
    explicit ReplayPlayer(std::unique_ptr<Impl> impl);

    std::unique_ptr<Impl> impl_;
};

} // namespace lockhit
