#pragma once

#include "net/window.hpp"

#include <deque>
#include <map>
#include <optional>

// A piece is a packet's number, the low 16 bits of the time at which it was sent, and the packet. A receipt
// is the number of the first packet that is missing, the time from the last piece to arrive, and a bit for
// each packet from the missing one on.
namespace lockhit::detail::net {

inline constexpr std::size_t reliable_header_bytes = 6;
/// The sender never goes further than this past a missing packet, so the receiver always has room for it.
inline constexpr std::uint32_t max_packets_ahead = 1024;

class ReliableSender {
public:
    void push(Bytes packet);
    /// Calls `send` with each piece that is due.
    void send_due(Time now, const std::function<void(Bytes piece)>& send);
    void take_receipt(Bytes receipt, Time now);

    /// Of the packets that are not known to have arrived, with their headers.
    [[nodiscard]] std::size_t bytes_held() const { return bytes_held_; }

private:
    enum class Stage : std::uint8_t { waiting, on_its_way, arrived };

    struct Outgoing {
        Buffer packet;
        Stage stage = Stage::waiting;
        Time sent{};
    };

    std::deque<Outgoing> queue_;
    /// The number of the queue's first packet.
    std::uint32_t first_ = 0;
    std::size_t on_their_way_ = 0;
    std::size_t bytes_held_ = 0;
    Time last_sent_{};
    Window window_;
};

class ReliableReceiver {
public:
    /// Gives the packets that are now next in order.
    std::vector<Buffer> take_piece(Bytes piece);
    /// One, if a piece has come since the last.
    std::optional<Buffer> next_receipt();

private:
    std::map<std::uint32_t, Buffer> early_;
    std::uint32_t missing_ = 0;
    std::optional<std::uint16_t> stamp_;
};

} // namespace lockhit::detail::net
