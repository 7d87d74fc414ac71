#pragma once

#include "lockhit/lockstep/client.hpp"
#include "lockstep/wire/connection.hpp"
#include "lockstep/wire/messages.hpp"

namespace lockhit::detail::lockstep {

/// A client's connection to the server. It asks for a session until it has one, and again whenever that ends.
class Uplink {
public:
    Uplink(const ClientDef& def, Transport& transport, const Simulation& simulation);

    /// Reads all that has arrived. It is an error to be denied, or to hear nothing for too long.
    Result<void> receive(Microseconds now);
    void flush(Microseconds now);
    void leave();

    /// Dropped when there is no session.
    void send(const ClientMessage& message);
    /// The present session's, if there is one.
    [[nodiscard]] Connection* connection() { return connection_ ? &*connection_ : nullptr; }
    [[nodiscard]] std::optional<Session> session() const;
    /// From now on its join requests are those of a returning client.
    void note_admission(Session first_session);

    /// What its next join requests say that it still has.
    void offer(std::optional<OwnTicks> own) { request_.own_ticks = own; }

    [[nodiscard]] Dropped& dropped() { return port_.dropped(); }
    [[nodiscard]] const Traffic& traffic() const { return port_.traffic(); }

private:
    void take(const Welcome& welcome);
    void take(const Denied& denied);
    void take(const Segment& segment);
    void take(const Fragment& fragment);
    void take(const Closed& closed);
    void take(const Hello& /*hello*/) { ++dropped().malformed; }

    /// The connection, if a packet of `session` belongs to it. Otherwise the packet is counted as stale.
    Connection* connection_for(Session session);
    /// The same for an answer to a hello.
    bool is_awaited(std::uint64_t attempt);

    Port port_;
    JoinRequest request_;
    Microseconds timeout_;
    Microseconds now_{};
    std::optional<Microseconds> last_heard_;
    /// The time at which it began to ask for a session, which no earlier attempt shares.
    std::optional<std::uint64_t> attempt_;
    Microseconds next_hello_{};
    std::optional<Connection> connection_;
    Result<void> outcome_;
};

} // namespace lockhit::detail::lockstep
