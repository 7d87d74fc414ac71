#pragma once

#include "net/datagram.hpp"
#include "net/keys.hpp"

#include <bitset>

namespace lockhit::detail::net {

/// The server's number for a connection, with which each of its datagrams starts. A handshake's start with 0.
using ConnectionId = std::uint32_t;

inline ConnectionId connection_of(Bytes datagram) {
    return datagram.size() < sizeof(ConnectionId) ? 0 : whole_at<ConnectionId>(datagram, 0);
}

/// Seals one connection's datagrams with ChaCha20-Poly1305. Each is the id, a count that serves as the nonce,
/// the encrypted frame, and a tag over all three.
class Cipher {
public:
    static constexpr std::size_t header_bytes = 8;
    static constexpr std::size_t added_bytes = header_bytes + 16;

    Cipher(ConnectionId id, const Key& receiving, const Key& sending)
        : id_{id}, receiving_{receiving}, sending_{sending} {}

    /// Empty once it is spent, since a nonce must never be used twice.
    Buffer seal(Bytes frame);
    /// The frame, unless the datagram is forged, was opened before, or is too old to tell.
    std::optional<Buffer> open(Bytes datagram);

    [[nodiscard]] ConnectionId id() const { return id_; }
    [[nodiscard]] bool is_spent() const { return sealed_ == UINT32_MAX; }
    /// The highest count that it has opened.
    [[nodiscard]] std::uint32_t newest() const { return newest_; }

private:
    ConnectionId id_;
    Key receiving_;
    Key sending_;
    std::uint32_t sealed_ = 0;
    std::uint32_t newest_ = 0;
    /// Bit N stands for the count that is N below the newest.
    std::bitset<1024> opened_;
};

} // namespace lockhit::detail::net
