#pragma once

#include "net/cipher.hpp"

// One round trip. The client sends a new public key. The server answers with its lasting key and a new one,
// and `crypto_kx` is run with each. The first proves who the server is. The second makes the connection's
// keys new even if the greeting is a replay, and keeps a recording secret if the lasting key is later stolen.
namespace lockhit::detail::net {

/// Both datagrams have this length, so a greeting with a forged sender gains its forger nothing.
inline constexpr std::size_t handshake_bytes = 5 + 2 * sizeof(Key) + Cipher::added_bytes + 1;

/// A client's half.
class Greeting {
public:
    struct Accepted {
        /// The server has proved that it holds the secret half.
        Key server_key;
        Cipher cipher;
    };

    /// `current` is the connection that the client has, or 0. A server that has it too does not answer.
    explicit Greeting(ConnectionId current);

    [[nodiscard]] Bytes datagram() const { return datagram_; }
    /// Nothing unless it is a sound answer to this greeting.
    [[nodiscard]] std::optional<Accepted> accept(Bytes answer) const;

private:
    KeyPair keys_ = KeyPair::random();
    Buffer datagram_;
};

/// The `current` of a greeting, or nothing if the datagram is no greeting.
std::optional<ConnectionId> read_greeting(Bytes datagram);

struct Answer {
    Buffer datagram;
    Cipher cipher;
};

/// A server's half, for a datagram that `read_greeting` has passed. Nothing if the client's key is unusable.
std::optional<Answer> answer_greeting(Bytes greeting, const KeyPair& server, ConnectionId id);

} // namespace lockhit::detail::net
