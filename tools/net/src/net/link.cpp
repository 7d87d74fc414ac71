#include "net/link.hpp"

namespace lockhit::detail::net {
namespace {

/// An end that only listens must still show that it is there, and where.
constexpr Time keep_alive_interval{250};
/// A head start for the last answer to a peer that is dropped.
constexpr Time linger{250};
/// Room for the largest snapshot.
constexpr std::size_t max_queued_bytes = std::size_t{80} << 20;
constexpr int goodbye_copies = 3;

static_assert(Cipher::added_bytes + 1 + reliable_header_bytes + max_packet_bytes <= max_datagram_bytes);

} // namespace

Link::Link(const Cipher& cipher, Address address, const Transmit& transmit, Time now)
    : cipher_{cipher}, address_{address}, transmit_{transmit}, last_heard_{now}, last_sent_{now}, last_used_{
                                                                                                      now} {}

void Link::send(Bytes packet, Delivery delivery, Time now) {
    if (dropped_) {
        return;
    }
    last_used_ = now;
    if (packet.size() > max_packet_bytes || sender_.bytes_held() > max_queued_bytes) {
        end(now);
    } else if (delivery == Delivery::reliable) {
        sender_.push(packet);
    } else {
        send_frame(Frame::unreliable, packet, now);
    }
}

std::optional<std::vector<Buffer>> Link::take(Address from, Bytes datagram, Time now) {
    const std::uint32_t newest = cipher_.newest();
    const std::optional<Buffer> frame = cipher_.open(datagram);
    if (!frame) {
        return std::nullopt;
    }
    if (cipher_.newest() != newest) {
        address_ = from;
        last_heard_ = now;
    }
    const Frame kind{frame->front()};
    const Bytes body = Bytes{*frame}.subspan(1);
    std::vector<Buffer> packets;
    if (kind == Frame::goodbye) {
        has_ended_ = true;
    } else if (kind == Frame::receipt) {
        sender_.take_receipt(body, now);
    } else if (kind == Frame::piece && !dropped_) {
        packets = receiver_.take_piece(body);
    } else if (kind == Frame::unreliable && !dropped_) {
        packets.emplace_back(body.begin(), body.end());
    }
    return packets;
}

void Link::update(Time now) {
    if (const std::optional<Buffer> receipt = receiver_.next_receipt()) {
        send_frame(Frame::receipt, *receipt, now);
    }
    if (has_undelivered()) {
        last_used_ = now;
        sender_.send_due(now, [&](Bytes piece) { send_frame(Frame::piece, piece, now); });
    }
    if (now - last_sent_ >= keep_alive_interval) {
        send_frame(Frame::keep_alive, {}, now);
    }
    if (now - last_heard_ > max_idle || now - dropped_.value_or(now) > linger || cipher_.is_spent()) {
        end(now);
    }
}

void Link::drop(Time now) {
    dropped_ = dropped_.value_or(now);
}

void Link::end(Time now) {
    for (int copy = 0; copy < goodbye_copies; ++copy) {
        send_frame(Frame::goodbye, {}, now);
    }
    has_ended_ = true;
}

void Link::send_frame(Frame kind, Bytes body, Time now) {
    if (!has_ended_) {
        Buffer frame(1 + body.size(), static_cast<std::uint8_t>(kind));
        std::copy(body.begin(), body.end(), frame.begin() + 1);
        transmit_(address_, cipher_.seal(frame));
        last_sent_ = now;
    }
}

} // namespace lockhit::detail::net
