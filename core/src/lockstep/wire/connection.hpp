#pragma once

#include "lockstep/tick_rate.hpp"
#include "lockstep/wire/link_meter.hpp"
#include "lockstep/wire/port.hpp"
#include "lockstep/wire/streams.hpp"

namespace lockhit::detail::lockstep {

/// One end of a session. Messages arrive once and in order: they go unreliably, and each rides along in
/// several packets, so that a loss costs no round trip. Snapshots go beside them, in bulk and reliably.
class Connection {
public:
    /// `max_message_bytes` limits what comes in.
    Connection(Port& port, Peer peer, Session session, TickRate rate, std::size_t max_message_bytes);

    /// Each queues a message for `flush`.
    template <class Message>
    void send(const Message& message) {
        send_encoded(encode_into(encoded_, message));
    }
    void send_encoded(Bytes message) { outgoing_.append(message); }
    void send_bulk(Bytes bytes);
    /// Sends if there is something new, or if it is time to repeat and acknowledge.
    void flush(Microseconds now);

    /// False for a segment that was dropped, which is then no sign of life.
    bool take(const Segment& segment, Microseconds now);
    void take(const Fragment& fragment);

    /// Reads the next valid message, if there is one. Its views last until the next `take`.
    template <class Message>
    bool receive(Message& message) {
        while (const std::optional<Bytes> bytes = incoming_.next_message()) {
            if (decode_into(message, *bytes)) {
                return true;
            }
            ++port_.dropped().malformed;
        }
        return false;
    }
    /// What was sent in bulk, once it is whole.
    std::optional<Buffer> receive_bulk();

    /// How much of that has come.
    [[nodiscard]] std::size_t bulk_received() const { return bulk_.size(); }
    [[nodiscard]] Session session() const { return session_; }
    [[nodiscard]] const LinkMeter& link() const { return link_; }
    [[nodiscard]] std::size_t bytes_held() const { return outgoing_.held(); }
    /// Whether the other end sent something too long, after which the connection is of no use.
    [[nodiscard]] bool broken() const { return incoming_.broken() || bulk_broken_; }

private:
    Port& port_;
    Peer peer_;
    Session session_;
    /// The usual time between packets.
    Microseconds interval_;
    std::optional<Microseconds> last_flush_;
    LinkMeter link_;
    OutgoingStream outgoing_;
    IncomingStream incoming_;
    Buffer encoded_;
    Buffer bulk_;
    bool bulk_whole_ = false;
    bool bulk_broken_ = false;
};

} // namespace lockhit::detail::lockstep
