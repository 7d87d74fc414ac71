#pragma once

#include "lockhit/math/rng.hpp"
#include "net/datagram.hpp"

#include <algorithm>
#include <map>

namespace lockhit::test {

using detail::net::Buffer;
using detail::net::Bytes;
using detail::net::Time;

struct PathDef {
    Time delay{};
    Time jitter{};
    std::uint32_t loss_percent = 0;
    /// 0 is no limit. What would wait longer than `max_wait` for its turn is dropped.
    std::int64_t bits_per_second = 0;
    Time max_wait{1000};
};

/// One direction of a network, on any clock.
class Path {
public:
    Path(const PathDef& path, std::uint64_t seed) : def{path}, rng_{seed} {}

    void push(Bytes datagram, Time now) {
        const std::chrono::microseconds start = std::max<std::chrono::microseconds>(busy_until_, now);
        if (start - now > def.max_wait) {
            return;
        }
        const auto bits = static_cast<std::int64_t>(8 * (datagram.size() + 28));
        busy_until_ = start + std::chrono::microseconds{
                                  def.bits_per_second == 0 ? 0 : bits * 1'000'000 / def.bits_per_second};
        if (rng_.below(100) >= def.loss_percent) {
            const Time jitter{rng_.below(static_cast<std::uint32_t>(def.jitter.count()) + 1)};
            on_the_way_.emplace(busy_until_ + def.delay + jitter, Buffer{datagram.begin(), datagram.end()});
        }
    }

    void deliver(Time now, const std::function<void(Bytes)>& arrive) {
        while (!on_the_way_.empty() && on_the_way_.begin()->first <= now) {
            arrive(on_the_way_.extract(on_the_way_.begin()).mapped());
        }
    }

    PathDef def;

private:
    Rng rng_;
    std::chrono::microseconds busy_until_{};
    std::multimap<std::chrono::microseconds, Buffer> on_the_way_;
};

} // namespace lockhit::test
