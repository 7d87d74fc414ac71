#pragma once

#include "lockhit/base/result.hpp"
#include "lockhit/lockstep/microseconds.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

namespace lockhit {

/// A transport's name for the other end of a connection. A connection that is made again gets a new one at
/// the server.
enum class Peer : std::uint64_t {};

/// What a client's transport calls its server.
inline constexpr Peer server_peer{0};

/// No packet is longer, so none is fragmented on the way.
inline constexpr std::size_t max_packet_bytes = 1200;

enum class Delivery : std::uint8_t {
    unreliable, ///< It may be lost, repeated or overtaken. Ticks, commands and hashes go this way.
    reliable,   ///< It arrives once and in order, for as long as the connection lasts. Snapshots go this way.
};

struct Packet {
    Peer from{};
    /// Valid until the transport's next `receive`.
    std::span<const std::uint8_t> bytes;
};

/// Carries packets for one `Server` or `Client`. No call may block.
class Transport {
public:
    virtual ~Transport() = default;

    /// Copies the bytes. A packet for a peer that is gone is dropped.
    virtual void send(Peer to, std::span<const std::uint8_t> bytes, Delivery delivery) = 0;
    /// The next packet that has arrived, if there is one.
    virtual std::optional<Packet> receive() = 0;
    /// Called after a batch of sends, for a transport that gathers them.
    virtual void flush() {}
    /// The server has turned this peer away, or lost it. A transport with connections should end this one,
    /// once the last packet sent has had time to arrive. The client may connect again.
    virtual void drop(Peer /*peer*/) {}
    /// Why a client's transport will never reach its server, if it knows. The client fails with this error.
    [[nodiscard]] virtual std::optional<Error> fatal_error() const { return std::nullopt; }

protected:
    Transport() = default;
    Transport(const Transport&) = default;
    Transport& operator=(const Transport&) = default;
};

} // namespace lockhit
