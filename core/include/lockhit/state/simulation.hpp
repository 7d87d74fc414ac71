#pragma once

#include "lockhit/base/result.hpp"
#include "lockhit/state/command.hpp"
#include "lockhit/state/event_key.hpp"
#include "lockhit/state/trace.hpp"
#include "lockhit/state/walker.hpp"

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace lockhit {

namespace detail {
struct SimulationAccess;

struct TableLength {
    std::string_view table;
    std::uint32_t rows = 0;
};

/// Of no meaning between restores. It is kept so that a rollback allocates nothing.
struct RestoreRoom {
    std::vector<std::uint8_t> state_before;
    std::vector<TableLength> tables;
    /// Whether the state being written is of an earlier version.
    bool migrates = false;
    /// Whether it is one that a simulation of the same kind vouched for.
    bool is_vouched_for = false;
};
} // namespace detail

/// What two simulations must share, besides their state and commands, to stay identical.
struct SimulationInfo {
    /// Which program's rules of a tick these are, such as `lockhit.world`.
    std::string name{};
    /// Raised whenever the rules of a tick, or which columns are walked, change.
    std::uint32_t behaviour_version = 1;
    /// For showing times, and for how often a recorder flushes. From 1 to 1,000.
    std::uint32_t ticks_per_second = 30;
    /// The data that it runs on, in a form of its own choosing. Replays carry it.
    std::vector<std::uint8_t> rules{};
};

/// A game that can be hashed, saved, recorded and verified. Derive from it, and write `run_tick` and `walk`.
class Simulation {
public:
    virtual ~Simulation() = default;

    [[nodiscard]] const SimulationInfo& info() const { return info_; }
    /// XXH3-64 of `info().rules`.
    [[nodiscard]] std::uint64_t rules_hash() const { return rules_hash_; }
    /// The tick whose state this is. Inside `run_tick`, the one being made.
    [[nodiscard]] Tick tick() const { return tick_; }

    /// Runs one tick with its commands, in the order given.
    void step(std::span<const Command> commands);
    /// The same tick, much slower, with what it did added to `trace`.
    void step(std::span<const Command> commands, Trace& trace);

    /// For rules and states that are not trusted: from now on, a tick that would `spend` more than this is
    /// cut short. A tick within the limit is not changed by it.
    void limit_work(std::uint64_t most) { most_work_ = most; }
    /// Whether the last tick was cut short. Its state is then not the one that the rules lead to.
    [[nodiscard]] bool was_cut_short() const { return work_ > most_work_; }

    /// XXH3-64 of all that `walk` shows, the same on every machine. docs/replay-format.md gives the bytes.
    [[nodiscard]] std::uint64_t hash() const;

protected:
    explicit Simulation(SimulationInfo info);
    Simulation(const Simulation&) = default;
    Simulation(Simulation&&) = default;
    Simulation& operator=(const Simulation&) = default;
    Simulation& operator=(Simulation&&) = default;

    /// Where `run_tick` may note what it does, or null when nobody asked. Noting must change no result.
    [[nodiscard]] Trace* trace() const { return trace_; }
    /// Call from `run_tick` as each of its phases ends, so that a desync can be placed in one.
    void end_phase(std::string_view name) const {
        if (trace_ != nullptr) {
            note_phase(name);
        }
    }
    /// Counts work that `run_tick` is about to do, in units of about one hit test. On false, leave it undone.
    bool spend(std::uint32_t work) {
        work_ += work;
        return !was_cut_short();
    }

private:
    friend struct detail::SimulationAccess;

    /// Advances the state. It may depend on the state, the rules and the commands, and on nothing else.
    virtual void run_tick(std::span<const Command> commands) = 0;

    /// Shows `walker` all state that can affect a later tick, and changes nothing. The tick is shown for you.
    virtual void walk(StateWalker& walker) = 0;

    /// Called once a snapshot has been written into the columns. Rebuild caches here, and refuse a state that
    /// `run_tick` could not run safely. After a refusal the earlier state is put back.
    virtual Result<void> after_restore() { return {}; }

    /// Adds the key of each event of the last tick, so that a lockstep client can say which are predicted,
    /// confirmed or withdrawn.
    virtual void list_events(std::vector<EventKey>& /*keys*/) const {}

    // These four are for the library's own classes. A game must not override them.

    /// Whether its name stands for other code than its own. A recorder refuses it then.
    [[nodiscard]] virtual bool has_anothers_name() const { return false; }

    /// Whether the library's own checks would pass the state as it is now.
    [[nodiscard]] virtual bool vouches_for_its_state() const { return false; }
    /// Whether those are the only checks, so that a restore of such a state cannot fail.
    [[nodiscard]] virtual bool takes_any_vouched_state() const { return false; }

    /// Names the library's own class that this derives from, if any, so that tools can cast to it with no
    /// RTTI.
    [[nodiscard]] virtual std::string_view library_base() const { return {}; }

    void note_phase(std::string_view name) const;

    Trace* trace_ = nullptr;
    SimulationInfo info_;
    std::uint64_t rules_hash_;
    /// Of the same rules under earlier versions. A snapshot with one of these is migrated as it is restored.
    std::vector<std::uint64_t> earlier_rules_hashes_;
    Tick tick_{};
    std::uint64_t work_ = 0;
    std::uint64_t most_work_ = UINT64_MAX;
    detail::RestoreRoom restore_room_;
    /// Alive while a recorder, a server or a client has the simulation.
    mutable std::weak_ptr<const void> claim_;
};

/// A hash as 16 hexadecimal digits.
[[nodiscard]] std::string hash_text(std::uint64_t hash);

} // namespace lockhit
