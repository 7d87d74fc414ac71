#include "lockstep/wire/streams.hpp"

namespace lockhit::detail::lockstep {
namespace {

constexpr std::size_t max_new_bytes_per_run = 12 * max_run_bytes;
constexpr std::size_t max_repeated_bytes_per_run = 4 * max_run_bytes;
constexpr std::size_t max_early_runs = 256;
/// A varint of this many bytes holds the length of any message.
constexpr std::size_t max_length_bytes = 4;

} // namespace

void OutgoingStream::append(Bytes message) {
    Encoder{bytes_}(message);
}

bool OutgoingStream::acknowledge(std::uint64_t offset) {
    if (offset > acknowledged_ + held()) {
        return false;
    }
    if (offset > acknowledged_) {
        bytes_.erase(bytes_.begin(), bytes_.begin() + static_cast<std::ptrdiff_t>(offset - acknowledged_));
        acknowledged_ = offset;
        sent_ = std::max(sent_, offset);
    }
    return true;
}

OutgoingStream::Run OutgoingStream::next_run(Microseconds now, std::size_t copies, Microseconds retry_after) {
    while (!sent_ranges_.empty() && sent_ranges_.front().end <= acknowledged_) {
        sent_ranges_.pop_front();
    }
    if (!sent_ranges_.empty() && now - sent_ranges_.front().time > retry_after) {
        sent_ranges_.clear();
        sent_ = acknowledged_;
    }
    const std::uint64_t end =
        std::min(sent_ + max_new_bytes_per_run, acknowledged_ + std::min(held(), stream_window));
    sent_ranges_.push_back({sent_, end, now});
    const std::uint64_t oldest =
        sent_ranges_[sent_ranges_.size() - std::min(copies, sent_ranges_.size())].begin;
    const std::uint64_t begin =
        std::max({oldest, acknowledged_, sent_ - std::min<std::uint64_t>(sent_, max_repeated_bytes_per_run)});
    sent_ = end;
    return {begin, Bytes{bytes_}.subspan(static_cast<std::size_t>(begin - acknowledged_),
                                         static_cast<std::size_t>(end - begin))};
}

bool IncomingStream::fits(std::uint64_t offset, Bytes bytes) const {
    const std::uint64_t first_unread = received_ - (bytes_.size() - read_);
    const std::uint64_t limit = first_unread + max_length_bytes + max_message_bytes_ + stream_window;
    return offset <= limit && bytes.size() <= limit - offset;
}

void IncomingStream::take(std::uint64_t offset, Bytes bytes) {
    bytes_.erase(bytes_.begin(), bytes_.begin() + static_cast<std::ptrdiff_t>(read_));
    read_ = 0;
    if (offset <= received_) {
        extend(offset, bytes);
    } else if (early_.size() < max_early_runs) {
        keep_early(offset, bytes);
    }
    while (!early_.empty() && early_.begin()->first <= received_) {
        extend(early_.begin()->first, early_.begin()->second);
        spare_runs_.remove(early_, early_.begin());
    }
}

void IncomingStream::extend(std::uint64_t offset, Bytes bytes) {
    if (const std::uint64_t known = received_ - offset; known < bytes.size()) {
        const Bytes fresh = bytes.subspan(static_cast<std::size_t>(known));
        bytes_.insert(bytes_.end(), fresh.begin(), fresh.end());
        received_ += fresh.size();
    }
}

void IncomingStream::keep_early(std::uint64_t offset, Bytes bytes) {
    const auto known = early_.find(offset);
    if (known == early_.end() || known->second.size() < bytes.size()) {
        Buffer& run = (known == early_.end() ? spare_runs_.add(early_, offset) : known)->second;
        run.reserve(max_run_bytes);
        run.assign(bytes.begin(), bytes.end());
    }
}

std::optional<Bytes> IncomingStream::next_message() {
    const Bytes unread = Bytes{bytes_}.subspan(read_);
    ByteReader reader{unread};
    const std::uint64_t length = reader.varint(max_message_bytes_);
    broken_ = !reader.ok() && unread.size() >= max_length_bytes;
    const Bytes message = reader.bytes(length);
    if (!reader.ok()) {
        return std::nullopt;
    }
    read_ = bytes_.size() - reader.left();
    return message;
}

} // namespace lockhit::detail::lockstep
