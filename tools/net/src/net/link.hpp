#pragma once

#include "lockhit/lockstep/transport.hpp"
#include "net/cipher.hpp"
#include "net/reliable.hpp"

namespace lockhit::detail::net {

/// A link ends after this long with nothing heard, or at a server with nothing to carry.
inline constexpr Time max_idle{30'000};

/// One connection, after its handshake. It is the same at both ends.
class Link {
public:
    /// `transmit` must outlive it.
    Link(const Cipher& cipher, Address address, const Transmit& transmit, Time now);

    void send(Bytes packet, Delivery delivery, Time now);
    /// The packets that the datagram delivers, or nothing if it is not a new one from the other end. The link
    /// follows the newest datagram to its address.
    std::optional<std::vector<Buffer>> take(Address from, Bytes datagram, Time now);
    /// Sends what is due, and ends the link if its time has come.
    void update(Time now);

    /// Takes no more packets to send and delivers none, and ends soon.
    void drop(Time now);
    /// Tells the other end, which may not hear.
    void end(Time now);

    [[nodiscard]] ConnectionId id() const { return cipher_.id(); }
    [[nodiscard]] Time last_heard() const { return last_heard_; }
    /// When it last had a packet to carry.
    [[nodiscard]] Time last_used() const { return last_used_; }
    [[nodiscard]] bool has_undelivered() const { return sender_.bytes_held() != 0; }
    [[nodiscard]] bool has_ended() const { return has_ended_; }

private:
    /// The first byte of what is sealed.
    enum class Frame : std::uint8_t { keep_alive, unreliable, piece, receipt, goodbye };

    void send_frame(Frame kind, Bytes body, Time now);

    Cipher cipher_;
    Address address_;
    const Transmit& transmit_;
    ReliableSender sender_;
    ReliableReceiver receiver_;
    Time last_heard_;
    Time last_sent_;
    Time last_used_;
    std::optional<Time> dropped_;
    bool has_ended_ = false;
};

} // namespace lockhit::detail::net
