#pragma once

#include <iterator>
#include <utility>
#include <vector>

namespace lockhit::detail::lockstep {

/// Keeps the nodes that leave a `std::map` or `std::multimap` for its next entries, so that it stops
/// allocating.
template <class Map>
class SpareNodes {
public:
    using Entry = typename Map::iterator;

    /// Adds an entry after any others of its key. Its value is new, or is what an earlier entry left.
    Entry add(Map& map, const typename Map::key_type& key) {
        if (nodes_.empty()) {
            return map.emplace_hint(map.upper_bound(key), key, typename Map::mapped_type{});
        }
        typename Map::node_type node = std::move(nodes_.back());
        nodes_.pop_back();
        node.key() = key;
        return map.insert(map.upper_bound(key), std::move(node));
    }

    /// Gives the entry after it.
    Entry remove(Map& map, Entry entry) {
        const auto next = std::next(entry);
        nodes_.push_back(map.extract(entry));
        return next;
    }

private:
    std::vector<typename Map::node_type> nodes_;
};

} // namespace lockhit::detail::lockstep
