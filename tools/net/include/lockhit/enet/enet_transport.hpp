#pragma once

#include "lockhit/base/result.hpp"
#include "lockhit/lockstep/transport.hpp"

#include <memory>
#include <string>

namespace lockhit {

struct ListenDef {
    /// An IPv4 address or a host name. `0.0.0.0` is every interface.
    std::string address = "127.0.0.1";
    /// 0 picks a free one.
    std::uint16_t port = 0;
    /// Connections at a time, from 1 to 4,095. Leave room for clients that reconnect.
    std::uint32_t max_peers = 512;
};

/// A transport over UDP and IPv4, through ENet. Nothing is encrypted.
class EnetTransport final : public Transport {
public:
    /// A server's end. It drops a peer to which nothing has been sent for 30 s, or 80 MiB is waiting to go.
    static Result<EnetTransport> listen(const ListenDef& def = {});
    /// A client's end. It waits only to look up a host name: it connects as it is used, and again at the
    /// first `send` after the connection is lost.
    static Result<EnetTransport> connect(const std::string& address, std::uint16_t port);

    /// A transport that was moved from may only be assigned to or destroyed.
    EnetTransport(EnetTransport&& other) noexcept;
    EnetTransport& operator=(EnetTransport&& other) noexcept;
    ~EnetTransport() override;

    void send(Peer to, std::span<const std::uint8_t> bytes, Delivery delivery) override;
    std::optional<Packet> receive() override;
    void flush() override;
    /// Ignores the peer from now on, and ends its connection a quarter of a second later.
    void drop(Peer peer) override;

    /// The local port.
    [[nodiscard]] std::uint16_t port() const;
    /// Sleeps until a packet comes, for at most `time`. For a loop that has no frames to draw.
    void wait(Microseconds time);
    /// Ends every connection for good, and waits up to `time` for what was sent reliably to arrive.
    void close(Microseconds time);

private:
    class Host;
    explicit EnetTransport(std::unique_ptr<Host> host);

    std::unique_ptr<Host> host_;
};

} // namespace lockhit
