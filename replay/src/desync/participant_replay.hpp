#pragma once

#include "lockhit/replay/evidence.hpp"
#include "lockhit/replay/explain.hpp"
#include "lockhit/replay/verify.hpp"

namespace lockhit::detail {

/// A tick as one machine ran it, as far as that can be known.
struct TickResult {
    std::optional<Snapshot> state{};
    /// Empty if not known.
    Trace trace{};
};

/// One machine's replay of a match, reduced to each tick's hash and commands, and its desync evidence.
class ParticipantReplay {
public:
    struct Entry {
        Tick tick{};
        std::uint64_t hash = 0;
        /// A digest of its commands. A state that came from a snapshot has none.
        std::optional<std::uint64_t> commands{};
        /// If false, the file has no hash for the tick, and `hash` is the one that this build gives it.
        bool is_agreed = true;
    };

    /// Reads up to the first fault in the file. `source` and `factory` must outlast the replay.
    static Result<ParticipantReplay> read(const ReplaySource& source, const SimulationFactory& factory);

    /// Safe to print.
    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const ReplaySource& source() const { return *source_; }
    [[nodiscard]] const ReplayHeader& header() const { return header_; }
    [[nodiscard]] const std::optional<Error>& fault() const { return fault_; }
    /// One for each tick that it has, in order. A repair does not replace the state that it repairs.
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    [[nodiscard]] const Entry* at(Tick tick) const;
    [[nodiscard]] const std::vector<Evidence>& evidence() const { return evidence_; }
    /// Evidence of that tick. If there are several, one about this machine's own hash is preferred.
    [[nodiscard]] const Evidence* evidence_of(Tick tick) const;
    /// Whether the evidence says that this machine diverged, and not another.
    [[nodiscard]] bool is_blamed_by(const Evidence& evidence) const;

    /// The first tick at which it was told that its own hash is not the agreed one.
    [[nodiscard]] std::optional<Tick> first_blamed() const;

    // These read the file again.

    [[nodiscard]] Verification verify() const;
    [[nodiscard]] std::vector<Command> commands_of(Tick tick) const;
    /// The tick as this build runs it from the file's start.
    [[nodiscard]] TickResult replayed(Tick tick) const;
    /// The tick with the hash that the file has, from the evidence or else from a re-simulation.
    [[nodiscard]] TickResult recorded(Tick tick) const;
    /// The first state after that tick that its evidence holds, or else the next keyframe.
    [[nodiscard]] std::optional<Snapshot> later_state(Tick tick) const;
    /// The first keyframe from that tick on, unless the state was replaced before it.
    [[nodiscard]] std::optional<Snapshot> next_keyframe(Tick tick) const;

private:
    ParticipantReplay(const ReplaySource& source, const SimulationFactory& factory, ReplayHeader header);

    /// Gives a hash to each entry that has none, or drops the entry if it cannot be simulated.
    void replay_unagreed_ticks();

    const ReplaySource* source_;
    const SimulationFactory* factory_;
    std::string name_;
    ReplayHeader header_;
    std::vector<Entry> entries_;
    std::vector<Evidence> evidence_;
    std::optional<Error> fault_;
};

} // namespace lockhit::detail
