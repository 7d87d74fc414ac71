#pragma once

#include "lockhit/state/dump.hpp"
#include "lockhit/state/factory.hpp"

#include <deque>
#include <optional>
#include <string>

namespace lockhit {

/// Which check a simulation failed.
enum class SyncCheck : std::uint8_t {
    between_ticks, ///< Its state changed after one step and before the next.
    restore,       ///< A snapshot did not give back the state that it was taken of.
    fresh_object,  ///< A new object, given the last snapshot, ran the tick differently.
    rollback,      ///< A second object, rolled back and run forward again, came to another state.
};

/// The enumerator's name.
[[nodiscard]] std::string_view to_string(SyncCheck check);

struct SyncFault {
    Tick tick{};
    SyncCheck check = SyncCheck::fresh_object;
    /// What is `expected` is the state of the simulation under test.
    std::vector<FieldDifference> fields{};
};

/// Finds state that is missing from the snapshot, on one machine. Step the game through it.
class SyncTest {
public:
    /// `simulation` is never restored, and must outlast the test. `factory` makes the objects that are.
    SyncTest(Simulation& simulation, SimulationFactory factory, std::uint32_t rollback_ticks = 8);

    /// Steps the simulation and checks the tick. It is an error if the factory fails or a restore is refused.
    /// After a fault or an error, later ticks prove nothing.
    Result<std::optional<SyncFault>> step(std::span<const Command> commands);

private:
    struct Past {
        Snapshot before;
        std::vector<Command> commands;
    };

    /// Restores `other` to `ticks` ago, runs it up to now, and compares.
    Result<std::optional<SyncFault>> repeat(Simulation& other, std::size_t ticks, SyncCheck check) const;

    Simulation* simulation_;
    SimulationFactory factory_;
    std::size_t rollback_ticks_;
    Snapshot now_;
    std::deque<Past> past_;
    std::unique_ptr<Simulation> rolled_back_;
};

} // namespace lockhit
