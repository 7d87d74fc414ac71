#pragma once

#include "lockhit/replay/evidence.hpp"
#include "lockhit/replay/explain.hpp"
#include "lockhit/replay/verify.hpp"

namespace lockhit::detail {

/// A tick as one machine ran it, as far as that can be known.
struct Version {
    std::optional<Snapshot> state{};
    /// Empty if not known.
    Trace trace{};
};

/// One machine's account of a match: what its replay says of each tick, and its evidence.
class Account {
public:
    struct Entry {
        Tick tick{};
        std::uint64_t hash = 0;
        /// A digest of its commands. A state that was handed over has none.
        std::optional<std::uint64_t> commands{};
    };

    /// Reads as far as the file is sound. `source` and `factory` must outlast the account.
    static Result<Account> read(const ReplaySource& source, const SimulationFactory& factory);

    /// Safe to print.
    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const ReplayHeader& header() const { return header_; }
    [[nodiscard]] const std::optional<Error>& fault() const { return fault_; }
    /// One for each tick that it has, in order. A repair does not replace the state that it repairs.
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    [[nodiscard]] const Entry* at(Tick tick) const;
    [[nodiscard]] const std::vector<Evidence>& evidence() const { return evidence_; }
    /// Evidence of that tick, by choice such as is about this machine's own hash.
    [[nodiscard]] const Evidence* evidence_of(Tick tick) const;
    /// Whether the evidence finds fault with this machine, and not with another.
    [[nodiscard]] bool is_blamed_by(const Evidence& evidence) const;

    /// The first tick at which it was told that its own hash is not the agreed one.
    [[nodiscard]] std::optional<Tick> first_blamed() const;

    // These read the file again.

    [[nodiscard]] Verification verify() const;
    [[nodiscard]] std::vector<Command> commands_of(Tick tick) const;
    /// The tick as this build runs it from the file's start.
    [[nodiscard]] Version replayed(Tick tick) const;
    /// The tick with the hash that the file has, from the evidence or else from a re-simulation.
    [[nodiscard]] Version real(Tick tick) const;
    /// The first keyframe from that tick on, unless the state was replaced before it.
    [[nodiscard]] std::optional<Snapshot> next_keyframe(Tick tick) const;

private:
    Account(const ReplaySource& source, const SimulationFactory& factory, ReplayHeader header);

    const ReplaySource* source_;
    const SimulationFactory* factory_;
    std::string name_;
    ReplayHeader header_;
    std::vector<Entry> entries_;
    std::vector<Evidence> evidence_;
    std::optional<Error> fault_;
};

} // namespace lockhit::detail
