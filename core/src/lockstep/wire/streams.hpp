#pragma once

#include "lockstep/queue.hpp"
#include "lockstep/spare_nodes.hpp"
#include "lockstep/wire/packets.hpp"

#include <map>

// The two halves of an ordered stream of messages over packets that may be lost. Offsets count its bytes from
// the start of the session, and each message follows its length.
namespace lockhit::detail::lockstep {

/// The most bytes that are sent past the last one acknowledged.
inline constexpr std::size_t stream_window = 128 * 1024;

class OutgoingStream {
public:
    struct Run {
        std::uint64_t offset = 0;
        Bytes bytes;
    };

    void append(Bytes message);
    /// False if `offset` is past all that was appended.
    bool acknowledge(std::uint64_t offset);

    /// What to send now: new bytes, after those of the last `copies - 1` runs that are not acknowledged.
    /// Bytes that have gone unacknowledged for `retry_after` count as new again. Valid until the stream is
    /// changed.
    Run next_run(Microseconds now, std::size_t copies, Microseconds retry_after);

    [[nodiscard]] bool has_unsent() const { return sent_ < acknowledged_ + std::min(held(), stream_window); }
    [[nodiscard]] std::size_t held() const { return bytes_.size(); }

private:
    /// The bytes that one run sent for the first time.
    struct SentRange {
        std::uint64_t begin = 0;
        std::uint64_t end = 0;
        Microseconds time{};
    };

    /// From `acknowledged_` on.
    Buffer bytes_;
    std::uint64_t acknowledged_ = 0;
    std::uint64_t sent_ = 0;
    Queue<SentRange> sent_ranges_;
};

class IncomingStream {
public:
    explicit IncomingStream(std::size_t max_message_bytes) : max_message_bytes_{max_message_bytes} {}

    /// Whether a run lies within what the stream has room for.
    [[nodiscard]] bool fits(std::uint64_t offset, Bytes bytes) const;
    /// Takes a run that fits.
    void take(std::uint64_t offset, Bytes bytes);
    /// The next whole message. Valid until the next `take`.
    std::optional<Bytes> next_message();

    /// How many bytes have come with no gap.
    [[nodiscard]] std::uint64_t received() const { return received_; }
    /// Whether a message was too long, after which no other can be found.
    [[nodiscard]] bool broken() const { return broken_; }

private:
    void extend(std::uint64_t offset, Bytes bytes);
    void keep_early(std::uint64_t offset, Bytes bytes);

    std::size_t max_message_bytes_;
    /// Up to `received_`. The first `read_` of them have been given out.
    Buffer bytes_;
    std::size_t read_ = 0;
    std::uint64_t received_ = 0;
    /// Runs past a gap, by offset.
    std::map<std::uint64_t, Buffer> early_;
    SpareNodes<decltype(early_)> spare_runs_;
    bool broken_ = false;
};

} // namespace lockhit::detail::lockstep
