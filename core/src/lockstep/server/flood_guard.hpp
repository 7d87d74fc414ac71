#pragma once

#include "lockhit/lockstep/transport.hpp"
#include "lockstep/spare_nodes.hpp"

#include <map>

namespace lockhit::detail::lockstep {

/// Limits the packets that each peer may send in a second, in bounded memory.
class FloodGuard {
public:
    bool allows(Peer peer, bool is_member, Microseconds now) {
        if (now - second_began_ >= Microseconds::seconds(1)) {
            second_began_ = now;
            while (!packets_.empty()) {
                spare_.remove(packets_, packets_.begin());
            }
        }
        auto entry = packets_.find(peer);
        if (entry == packets_.end()) {
            if (!is_member && packets_.size() >= max_peers) {
                return false;
            }
            entry = spare_.add(packets_, peer);
            entry->second = 0;
        }
        return ++entry->second <= (is_member ? member_packets : stranger_packets);
    }

private:
    static constexpr std::size_t max_peers = 4096;
    static constexpr std::uint64_t member_packets = 1000;
    static constexpr std::uint64_t stranger_packets = 100;

    Microseconds second_began_{};
    std::map<Peer, std::uint64_t> packets_;
    SpareNodes<decltype(packets_)> spare_;
};

} // namespace lockhit::detail::lockstep
