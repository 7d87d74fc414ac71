#pragma once

#include "lockhit/base/result.hpp"
#include "lockhit/lockstep/transport.hpp"

#include <filesystem>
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
    /// Keeps the server's secret key, so that `server_key` is the same in every run. A file that does not
    /// exist is made. With none, each run has a new key.
    std::optional<std::filesystem::path> key_file{};
};

/// A transport over UDP and IPv4. Every packet is encrypted and authenticated, and a client keeps its
/// connection when its address changes.
class EnetTransport final : public Transport {
public:
    /// A server's end. It drops a peer after 30 s with nothing sent or nothing heard, or when 80 MiB is
    /// waiting to go.
    static Result<EnetTransport> listen(const ListenDef& def = {});
    /// A client's end. It waits only to look up a host name: it connects as it is used, and again at the
    /// first `send` after the connection is lost. It sends packets only to a server that proves that it has
    /// `server_key`. With none, it trusts the first server that answers, and holds it to that one's key.
    static Result<EnetTransport> connect(const std::string& address, std::uint16_t port,
                                         const std::optional<std::string>& server_key = std::nullopt);

    /// A transport that was moved from may only be assigned to or destroyed.
    EnetTransport(EnetTransport&& other) noexcept;
    EnetTransport& operator=(EnetTransport&& other) noexcept;
    ~EnetTransport() override;

    /// A packet of over `max_packet_bytes` ends the connection.
    void send(Peer to, std::span<const std::uint8_t> bytes, Delivery delivery) override;
    std::optional<Packet> receive() override;
    void flush() override;
    /// Ignores the peer from now on, and ends its connection a quarter of a second later.
    void drop(Peer peer) override;
    /// At a client, that for two seconds only a server with another key has answered.
    [[nodiscard]] std::optional<Error> fatal_error() const override;

    /// The local port.
    [[nodiscard]] std::uint16_t port() const;
    /// The server's public key, as 64 hexadecimal digits. It is no secret. It is empty at a client that was
    /// given none, until it has connected.
    [[nodiscard]] std::string server_key() const;
    /// Sleeps until a packet comes, for at most `time`. For a loop that has no frames to draw.
    void wait(Microseconds time);
    /// Ends every connection for good, and waits up to `time` for what was sent reliably to arrive.
    void close(Microseconds time);

private:
    struct Host;
    explicit EnetTransport(std::unique_ptr<Host> host);

    std::unique_ptr<Host> host_;
};

} // namespace lockhit
