#pragma once

#include "net/datagram.hpp"

#include <algorithm>

namespace lockhit::detail::net {

/// How many reliable packets may be on their way. It shrinks as soon as they begin to queue in the network,
/// so that a match's other packets are neither late nor crowded out. Light loss alone does not shrink it,
/// since a radio link loses packets at any speed.
class Window {
public:
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] Time round_trip() const { return round_trip_; }

    void note_arrival() { ++round_.arrived; }
    void note_loss() { ++round_.lost; }

    /// Resizes it once in each round trip. It grows only if packets are waiting for room.
    void note_round_trip(Time sample, bool has_backlog, Time now) {
        round_trip_ = shortest_ == Time::max() ? sample : (3 * round_trip_ + sample) / 4;
        shortest_ = std::min(shortest_, sample);
        round_.shortest = std::min(round_.shortest, sample);
        if (now < round_.end) {
            return;
        }
        const bool is_queueing = round_.shortest - shortest_ > max_queueing;
        if (is_queueing && size_ == smallest) {
            // The delay is not of our making: the path has changed.
            shortest_ = round_.shortest;
        } else if (is_queueing || 2 * round_.lost > round_.arrived) {
            size_ = std::max(size_ * 3 / 4, smallest);
        } else if (has_backlog) {
            size_ = std::min(size_ + size_ / 4, largest);
        }
        round_ = {.end = now + round_trip_};
    }

private:
    static constexpr std::size_t smallest = 4;
    static constexpr std::size_t largest = 256;
    static constexpr Time max_queueing{50};

    struct Round {
        Time end{};
        Time shortest = Time::max();
        std::size_t arrived = 0;
        std::size_t lost = 0;
    };

    std::size_t size_ = 16;
    Time round_trip_{200};
    Time shortest_ = Time::max();
    Round round_;
};

} // namespace lockhit::detail::net
