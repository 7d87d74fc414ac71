#include "buffers.hpp"
#include "lockhit/geometry/spatial_index.hpp"
#include "shapes.hpp"
#include "values.hpp"

#include <mutex>

using namespace lockhit;
using namespace lockhit::c;

struct LockhitIndex {
    explicit LockhitIndex(Fixed cell_size) : index{cell_size} {}

    /// Calls `query` with a list to fill. It is the index's own, which has stopped allocating, unless another
    /// thread has that.
    template <class Item, class Query>
    void with_list(const Query& query) const {
        const std::unique_lock lock{lists_in_use, std::try_to_lock};
        std::vector<Item> spare;
        query(lock ? std::get<std::vector<Item>>(lists) : spare);
    }

    SpatialIndex index;
    std::vector<IndexEntry> entries;
    mutable std::mutex lists_in_use;
    mutable std::tuple<std::vector<std::uint64_t>, std::vector<Neighbour>, std::vector<Contact>> lists;
};

LockhitResult lockhit_index_create(LockhitFixed cell_size, LockhitIndex** index) {
    return guarded(__func__, [&] {
        LockhitIndex*& handle = need(index, "index");
        handle = new LockhitIndex{Fixed::from_raw(within(cell_size, "cell_size", 1, INT32_MAX))};
    });
}

void lockhit_index_destroy(LockhitIndex* index) {
    delete index;
}

LockhitResult lockhit_index_rebuild(LockhitIndex* index, const LockhitIndexEntry* entries,
                                    uint32_t entry_count) {
    return guarded(__func__, [&] {
        std::vector<IndexEntry>& copies = need(index, "index").entries;
        copies.clear();
        for (const LockhitIndexEntry& entry :
             read_array(entries, within<std::size_t>(entry_count, "entry_count", 0, 1 << 28), "entries")) {
            if (entry.groups == 0) {
                refuse("entry " + std::to_string(copies.size()) +
                       " is in no group, so nothing could find it");
            }
            const Body body{read_vec2(entry.body.position, "an entry's position"),
                            Fixed::from_raw(entry.body.radius)};
            copies.push_back({entry.id, body, read_vec2(entry.moved, "an entry's moved"), entry.groups});
        }
        value_of(index->index.rebuild(copies));
    });
}

LockhitResult lockhit_index_find_hits(const LockhitIndex* index, const LockhitShape* shape,
                                      const LockhitPose* pose, uint32_t groups, uint64_t* found,
                                      uint32_t capacity, uint32_t* count) {
    return guarded(__func__, [&] {
        need(index, "index").with_list<std::uint64_t>([&](std::vector<std::uint64_t>& ids) {
            index->index.find_hits(need(shape, "shape").shape, read_pose(pose), ids, groups);
            write_list(ids, found, capacity, count);
        });
    });
}

LockhitResult lockhit_index_find_nearest(const LockhitIndex* index, const LockhitVec2* from,
                                         LockhitAmount range, uint32_t most, uint32_t groups,
                                         LockhitNeighbour* found, uint32_t capacity, uint32_t* count) {
    return guarded(__func__, [&] {
        need(index, "index").with_list<Neighbour>([&](std::vector<Neighbour>& nearest) {
            index->index.find_nearest(read_point(need(from, "from"), "from"),
                                      read_number<Amount>(range, "range"), most, nearest, groups);
            write_list(nearest, found, capacity, count, [](const Neighbour& one) {
                return LockhitNeighbour{one.id, one.distance.raw()};
            });
        });
    });
}

LockhitResult lockhit_index_find_contacts(const LockhitIndex* index, const LockhitMovingBody* disc,
                                          uint32_t groups, LockhitContact* found, uint32_t capacity,
                                          uint32_t* count) {
    return guarded(__func__, [&] {
        need(index, "index").with_list<Contact>([&](std::vector<Contact>& contacts) {
            index->index.find_contacts(read_moving_body(disc, "disc"), contacts, groups);
            write_list(contacts, found, capacity, count, [](const Contact& one) {
                return LockhitContact{one.id, one.time.raw()};
            });
        });
    });
}
