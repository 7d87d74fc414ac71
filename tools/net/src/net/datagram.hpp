#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

// ENet gives us its sockets, and not its protocol: it has no way to encrypt what it sends, so anyone who
// listened could forge its acknowledgements and its disconnections.
namespace lockhit::detail::net {

using Bytes = std::span<const std::uint8_t>;
using Buffer = std::vector<std::uint8_t>;
/// On a clock that never steps.
using Time = std::chrono::milliseconds;

/// What fits a path of 1,280 bytes after the headers of UDP and IP, even where a carrier makes it IPv6.
inline constexpr std::size_t max_datagram_bytes = 1232;

struct Address {
    std::uint32_t host = 0;
    std::uint16_t port = 0;
};

/// Sends a datagram, or loses it.
using Transmit = std::function<void(Address to, Bytes datagram)>;

inline void append(Buffer& to, Bytes bytes) {
    to.insert(to.end(), bytes.begin(), bytes.end());
}

/// Numbers go low byte first.
template <class Whole>
void append_whole(Buffer& to, Whole number) {
    for (std::size_t byte = 0; byte < sizeof(Whole); ++byte) {
        to.push_back(static_cast<std::uint8_t>(number >> (8 * byte)));
    }
}

/// The caller has checked that the bytes are there.
template <class Whole>
Whole whole_at(Bytes bytes, std::size_t offset) {
    Whole number = 0;
    for (std::size_t byte = 0; byte < sizeof(Whole); ++byte) {
        number |= static_cast<Whole>(Whole{bytes[offset + byte]} << (8 * byte));
    }
    return number;
}

} // namespace lockhit::detail::net
