#pragma once

#include "lockstep/wire/connection.hpp"
#include "lockstep/wire/messages.hpp"

namespace lockhit::detail::lockstep {

/// An admitted client, as the server sees it: a player or a spectator, for the length of one session.
struct Member {
    enum class Stage : std::uint8_t {
        needs_state, ///< It has just come, or was found wrong.
        loading,     ///< A state transfer is on its way to it.
        in_step,     ///< Its hashes are being compared.
        finished,    ///< It has been told so, and only has to leave.
    };

    Connection connection;
    Seat seat = no_seat;
    Microseconds last_heard{};

    /// The hash of the state that it came with, until its first state transfer.
    std::optional<std::uint64_t> own_hash{};

    Stage stage = Stage::needs_state;
    /// Whether it is sent ticks, which it is from its first state transfer on.
    bool follows = false;
    /// Whether it has ever been in step. Only then does it hold its seat.
    bool has_played = false;
    /// While it needs a state: since when, and the oldest that would do.
    Microseconds in_need_since{};
    Tick oldest_useful{};

    /// The last tick for which it owes no hash, and its hashes from the next on that are not yet compared.
    Tick checked{};
    Queue<std::uint64_t> hashes{};

    /// The number of its seat's last command, and those that are not yet in a tick.
    std::uint32_t last_number = 0;
    Queue<ScheduledCommand> submits{};
    Tick ready_until{};

    /// A relay's request for its state, and the answer until its tick has an agreed hash.
    bool owes_snapshot = false;
    std::optional<Snapshot> offered{};

    void send(const ServerMessage& message) { connection.send(message); }
    /// Takes in its messages, and counts those that make no sense. `present` is the server's tick.
    void read(Tick present, Dropped& dropped);
    void need_state(Tick oldest, Tick present, Microseconds now);

    [[nodiscard]] Tick reported() const { return checked + static_cast<std::uint32_t>(hashes.size()); }
    [[nodiscard]] bool votes() const { return seat != no_seat && stage == Stage::in_step; }
};

using Members = std::map<Peer, Member>;

} // namespace lockhit::detail::lockstep
