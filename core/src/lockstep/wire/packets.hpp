#pragma once

#include "lockstep/wire/codec.hpp"

// What goes in one packet of the transport. A client says `Hello` until it is welcomed into a session, and is
// admitted by its first `Segment`, which shows that it heard. From then on `Connection` does the talking.
namespace lockhit::detail::lockstep {

/// Raise it with any change to packets or messages. `Hello` and `Denied` keep their form in every version.
inline constexpr std::uint32_t protocol_version = 2;

/// One client's stay at the server. They count up from 1.
enum class Session : std::uint32_t {};

/// What two simulations must share to play together.
struct Identity {
    std::string name;
    std::uint32_t behaviour_version = 0;
    std::uint32_t ticks_per_second = 0;
    std::uint64_t rules_hash = 0;

    bool operator==(const Identity&) const = default;
    void fields(auto& io) { io(name, behaviour_version, ticks_per_second, rules_hash); }
};

/// What a client that lost its session still has.
struct OwnTicks {
    /// It can report the hash of every tick after this one.
    Tick hashes_after{};
    /// It has run the ticks up to the first of these, and has the commands up to the second.
    Tick confirmed{};
    Tick newest{};

    void fields(auto& io) { io(hashes_after, confirmed, newest); }
};

struct JoinRequest {
    Identity identity;
    Seat seat = no_seat;
    std::string token;
    /// The session in which this client first held the seat, if it has. It may come back only if no other
    /// has held the seat since, for their commands share one numbering.
    std::optional<Session> first_session{};
    /// The hash of the state that a newcomer has made for itself. If that is the match's, it needs no
    /// snapshot.
    std::optional<std::uint64_t> own_hash{};

    /// With these, it can run the ticks that it missed, and needs no snapshot either.
    std::optional<OwnTicks> own_ticks{};
    /// How long it goes on trying when it hears nothing.
    std::uint16_t timeout_seconds = 0;

    void fields(auto& io) { io(identity, seat, token, first_session, own_hash, own_ticks, timeout_seconds); }
};

struct Hello {
    std::uint32_t protocol = protocol_version;
    /// Ties the answer to the question.
    std::uint64_t attempt = 0;
    /// A `JoinRequest`, if the protocol is ours.
    Bytes request;

    void fields(auto& io) { io(protocol, attempt, request); }
};

/// How the reason of a `Denied` starts if the token has been revoked.
inline constexpr std::string_view kick_notice = "the server has kicked ";

struct Denied {
    std::uint64_t attempt = 0;
    /// Whether the client needs another build or other rules.
    bool unsupported = false;
    std::string reason;

    void fields(auto& io) { io(attempt, unsupported, reason); }
};

struct Welcome {
    std::uint64_t attempt = 0;
    Session session{};

    void fields(auto& io) { io(attempt, session); }
};

/// What each end tells the other, so that both can measure the link.
struct Probe {
    std::uint64_t sequence = 0;
    /// The sender's clock in milliseconds, and the last that it heard plus the time that it held it. They
    /// wrap.
    std::uint16_t stamp = 0;
    std::optional<std::uint16_t> echo{};
    /// How many times the sender wants each byte sent to it.
    std::uint8_t copies = 0;

    void fields(auto& io) { io(sequence, stamp, echo, copies); }
};

/// A run of the sender's stream of messages, and how much of the other stream it has.
struct Segment {
    Session session{};
    Probe probe;
    std::uint64_t acknowledged = 0;
    std::uint64_t offset = 0;
    Bytes bytes;

    void fields(auto& io) { io(session, probe, acknowledged, offset, bytes); }
};

/// The next part of something of `total` bytes, sent reliably.
struct Fragment {
    Session session{};
    std::uint32_t total = 0;
    Bytes bytes;

    void fields(auto& io) { io(session, total, bytes); }
};

/// From a client, that it is leaving. From the server, that it has no such session: join again.
struct Closed {
    Session session{};

    void fields(auto& io) { io(session); }
};

using Datagram = std::variant<Hello, Denied, Welcome, Segment, Fragment, Closed>;

/// What a `Segment` or a `Fragment` can carry, with every other field at its longest.
inline constexpr std::size_t max_run_bytes = max_packet_bytes - 50;

} // namespace lockhit::detail::lockstep
