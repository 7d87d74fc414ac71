#include "net/reliable.hpp"

#include <utility>

namespace lockhit::detail::net {
namespace {

Buffer reliable_header(std::uint32_t number, std::uint16_t stamp) {
    Buffer header;
    append_whole(header, number);
    append_whole(header, stamp);
    return header;
}

} // namespace

void ReliableSender::push(Bytes packet) {
    queue_.push_back({{packet.begin(), packet.end()}});
    bytes_held_ += reliable_header_bytes + packet.size();
}

void ReliableSender::send_due(Time now, const std::function<void(Bytes)>& send) {
    const auto send_at = [&](std::uint32_t index) {
        Outgoing& outgoing = queue_[index];
        on_their_way_ += outgoing.stage == Stage::waiting ? 1U : 0U;
        outgoing.stage = Stage::on_its_way;
        outgoing.sent = last_sent_ = now;
        Buffer piece = reliable_header(first_ + index, static_cast<std::uint16_t>(now.count()));
        append(piece, outgoing.packet);
        send(piece);
    };
    const std::size_t reach = std::min<std::size_t>(queue_.size(), max_packets_ahead);
    for (std::uint32_t index = 0; index < reach && on_their_way_ < window_.size(); ++index) {
        if (queue_[index].stage == Stage::waiting) {
            send_at(index);
        }
    }
    // When receipts stop, one piece asks for another, which then shows all that was lost.
    if (reach != 0 && now - last_sent_ > std::clamp(window_.round_trip() * 3 / 2, Time{20}, Time{1000})) {
        send_at(0);
    }
}

void ReliableSender::take_receipt(Bytes receipt, Time now) {
    if (receipt.size() < reliable_header_bytes) {
        return;
    }
    const auto missing = whole_at<std::uint32_t>(receipt, 0);
    const Time round_trip{static_cast<std::uint16_t>(now.count() - whole_at<std::uint16_t>(receipt, 4))};
    const Bytes bits = receipt.subspan(reliable_header_bytes);
    // A piece is lost if it was overtaken by more than jitter explains.
    const Time lost_before = now - round_trip - window_.round_trip() / 4;
    const std::size_t reach = std::min<std::size_t>(queue_.size(), max_packets_ahead);
    for (std::uint32_t index = 0; index < reach; ++index) {
        Outgoing& outgoing = queue_[index];
        const std::uint32_t bit = first_ + index - missing;
        const bool was_on_its_way = outgoing.stage == Stage::on_its_way;
        if (first_ + index < missing || (bit / 8 < bits.size() && (bits[bit / 8] >> (bit % 8) & 1) != 0)) {
            outgoing.stage = Stage::arrived;
        } else if (was_on_its_way && outgoing.sent < lost_before) {
            outgoing.stage = Stage::waiting;
        }
        if (was_on_its_way && outgoing.stage != Stage::on_its_way) {
            --on_their_way_;
            outgoing.stage == Stage::arrived ? window_.note_arrival() : window_.note_loss();
        }
    }
    for (; !queue_.empty() && queue_.front().stage == Stage::arrived; queue_.pop_front(), ++first_) {
        bytes_held_ -= reliable_header_bytes + queue_.front().packet.size();
    }
    window_.note_round_trip(round_trip, !queue_.empty() && queue_.back().stage == Stage::waiting, now);
}

std::vector<Buffer> ReliableReceiver::take_piece(Bytes piece) {
    std::vector<Buffer> ready;
    if (piece.size() < reliable_header_bytes) {
        return ready;
    }
    stamp_ = whole_at<std::uint16_t>(piece, 4);
    if (const auto number = whole_at<std::uint32_t>(piece, 0); number - missing_ < max_packets_ahead) {
        early_.try_emplace(number, piece.begin() + reliable_header_bytes, piece.end());
    }
    while (auto next = early_.extract(missing_)) {
        ready.push_back(std::move(next.mapped()));
        ++missing_;
    }
    return ready;
}

std::optional<Buffer> ReliableReceiver::next_receipt() {
    if (!stamp_) {
        return std::nullopt;
    }
    Buffer receipt = reliable_header(missing_, *std::exchange(stamp_, std::nullopt));
    for (const auto& [number, packet] : early_) {
        const std::uint32_t bit = number - missing_;
        receipt.resize(reliable_header_bytes + bit / 8 + 1);
        receipt.back() |= static_cast<std::uint8_t>(1U << (bit % 8));
    }
    return receipt;
}

} // namespace lockhit::detail::net
