#pragma once

#include "lockhit/lockstep/listener.hpp"
#include "lockstep/wire/packets.hpp"

// What the two ends of a session say to each other. Each message arrives once and in order.
namespace lockhit::detail::lockstep {

/// A seat's next command. Numbers count up from 1 through the whole match.
struct Submit {
    std::uint32_t number = 0;
    Tick target{};
    Bytes order;

    void fields(auto& io) { io(number, target, order); }
};

/// A `Submit` as either end keeps it.
struct ScheduledCommand {
    Command command;
    Tick target{};
};

/// The hash of the client's next confirmed tick.
struct HashReport {
    Tick tick{};
    std::uint64_t hash = 0;

    void fields(auto& io) { io(tick, hash); }
};

/// The seat has sent all its commands for the ticks up to this one.
struct Ready {
    Tick tick{};

    void fields(auto& io) { io(tick); }
};

/// The client has taken the state transfer and brought it to this tick and hash. Its reports count again.
struct Resumed {
    Tick tick{};
    std::uint64_t hash = 0;

    void fields(auto& io) { io(tick, hash); }
};

/// So much of a state transfer has come.
struct Loading {
    std::uint64_t bytes = 0;

    void fields(auto& io) { io(bytes); }
};

/// The seat asks to pause or to resume, or takes that back.
struct Ask {
    /// The `Progress::switches` that it has seen. The request lapses with the next.
    std::optional<std::uint32_t> switches{};

    void fields(auto& io) { io(switches); }
};

using ClientMessage = std::variant<Submit, HashReport, Ready, Resumed, Loading, Ask>;

/// The server's first message.
struct Admitted {
    Session first_session{};
    bool waits_for_all = false;
    /// The seat's commands up to this number were put into ticks, but for those in `refused`.
    std::uint32_t settled = 0;
    std::vector<std::uint32_t> refused{};

    void fields(auto& io) { io(first_session, waits_for_all, settled, refused); }
};

/// The `StateTransfer` of this tick is on its way. The ticks that follow go on from it.
struct TransferBegins {
    Tick tick{};

    void fields(auto& io) { io(tick); }
};

/// In place of a state transfer, for a client that came with `OwnTicks`. The ticks that follow go on from its
/// newest.
struct CatchUp {
    /// Its hashes are wanted for every tick after this one.
    Tick reported{};

    void fields(auto& io) { io(reported); }
};

struct NextTick {
    std::vector<Command> commands;

    void fields(auto& io) { io(commands); }
};

struct Refused {
    std::uint32_t number = 0;

    void fields(auto& io) { io(number); }
};

struct Mismatch {
    Desync desync;

    void fields(auto& io) { io(desync.tick, desync.seat, desync.actual, desync.expected); }
};

/// A relay asks for the client's confirmed state, in bulk.
struct SnapshotWanted {
    void fields(auto& /*io*/) {}
};

struct LastTick {
    Tick tick{};

    void fields(auto& io) { io(tick); }
};

/// The client's hashes have been compared up to the last tick.
struct Finished {
    void fields(auto& /*io*/) {}
};

/// Whether ticks are being made. It is sent with each change, so a pause comes right after its last tick.
struct Progress {
    bool has_started = false;
    /// How many pauses and resumes there have been. Declining the seats' requests counts as one of each.
    std::uint32_t switches = 0;
    std::vector<Seat> asking{};

    [[nodiscard]] bool is_paused() const { return switches % 2 == 1; }
    bool operator==(const Progress&) const = default;
    void fields(auto& io) { io(has_started, switches, asking); }
};

using ServerMessage = std::variant<Admitted, TransferBegins, NextTick, Refused, Mismatch, SnapshotWanted,
                                   LastTick, Finished, CatchUp, Progress>;

/// A state, sent in bulk: a saved snapshot, and one `NextTick` after another to bring it up to date. With
/// no snapshot, the newcomer's own state is right.
struct StateTransfer {
    Bytes snapshot;
    Bytes ticks;

    void fields(auto& io) { io(snapshot, ticks); }
};

} // namespace lockhit::detail::lockstep
