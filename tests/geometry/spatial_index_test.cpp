#include "geometry/kernel.hpp"
#include "lockhit/geometry/spatial_index.hpp"
#include "lockhit/math/literals.hpp"

#include "geometry/cases.hpp"
#include "math/samples.hpp"
#include "support/catch.hpp"

#include <tuple>

namespace lockhit::test {
namespace {

using namespace literals;
using Entries = std::vector<IndexEntry>;
using Ids = std::vector<std::uint64_t>;

/// Bodies that all but touch the shape, with others near and far, so that the table of cells wraps around.
Entries any_entries(Rng& rng, const Case& placed) {
    const Fixed usual_radius = any_length(rng, max_body_radius);
    const Fixed usual_speed = any_length(rng, 100_fx);
    const bool alike = rng.chance(30_pct);
    const Real spread = any_length(rng, Fixed::max()).raw();
    // Small ids take another path, and the smallest of these limits makes some equal.
    const std::uint64_t id_limit =
        std::array{std::uint64_t{900}, detail::small_id_limit, detail::small_id_limit + 9'000'000,
                   UINT64_MAX}[static_cast<std::size_t>(rng.below(4))];
    Entries entries(static_cast<std::size_t>(rng.between(0, 300)));
    for (IndexEntry& entry : entries) {
        const bool unusual = rng.chance(20_pct) && !alike;
        const Fixed radius = any_length(rng, unusual ? max_body_radius : usual_radius);
        const Real speed = any_length(rng, unusual ? Fixed::max() : usual_speed).raw();
        const bool close = rng.chance(50_pct);
        entry.body = {clamp_to_world(body_near(rng, placed, radius, close ? 20 : spread).position), radius};
        entry.moved = point_at(speed * any_direction(rng));
        entry.id = rng.below(id_limit);
        entry.groups = static_cast<std::uint32_t>(rng.below(8)) << 29;
    }
    return entries;
}

/// The same entries in indexes of several cell sizes, each given them in another order.
class Indexes {
public:
    Indexes() {
        for (const Fixed cell_size : {0_fx, 0.7_fx, 8_fx, 300_fx, Fixed::max()}) {
            indexes_.emplace_back(cell_size);
        }
    }

    void rebuild(Rng& rng, Entries entries) {
        for (SpatialIndex& index : indexes_) {
            for (std::size_t left = entries.size(); left > 1; --left) {
                std::swap(entries[left - 1], entries[static_cast<std::size_t>(rng.below(left))]);
            }
            REQUIRE_SAMPLE(static_cast<bool>(index.rebuild(entries)), entries.size());
        }
    }

    /// Whether `query(index, found)` replaces what was in `found` with `expected`, in every index.
    template <class Found, class Query>
    [[nodiscard]] bool all_find(const std::vector<Found>& expected, const Query& query) const {
        return std::all_of(indexes_.begin(), indexes_.end(), [&](const SpatialIndex& index) {
            std::vector<Found> found(1);
            query(index, found);
            return found == expected;
        });
    }

private:
    std::vector<SpatialIndex> indexes_;
};

/// Calls `check(placed, wanted, groups, indexes)` for seeded scenes. `wanted` are the entries in `groups`.
template <class Check>
void for_each_scene(Rng& rng, int count, const Check& check) {
    Indexes indexes;
    for (int i = 0; i < count; ++i) {
        const Case placed = any_case(rng);
        Entries entries = any_entries(rng, placed);
        indexes.rebuild(rng, entries);
        const std::uint32_t groups = i % 2 == 0 ? all_groups : static_cast<std::uint32_t>(rng.below(8)) << 29;
        std::erase_if(entries, [groups](const IndexEntry& entry) { return (entry.groups & groups) == 0; });
        check(placed, entries, groups, indexes);
    }
}

/// The least whole number of steps within which the body is in range, found by halving.
Amount least_range(Vec2 from, Body body) {
    std::int64_t short_of = -1;
    std::int64_t enough = (100'000_amt).raw();
    while (enough - short_of > 1) {
        const std::int64_t middle = (short_of + enough) / 2;
        (in_range(from, Amount::from_raw(middle), body) ? enough : short_of) = middle;
    }
    return Amount::from_raw(enough);
}

TEST_CASE("an area query finds what testing every body finds, whatever the cell size and order") {
    Rng rng{1};
    Tally tally;
    for_each_scene(
        rng, samples(1'000),
        [&](const Case& placed, const Entries& wanted, std::uint32_t groups, const Indexes& indexes) {
            Ids expected;
            for (const IndexEntry& entry : wanted) {
                const bool hit = hits(placed.shape, placed.pose, entry.body);
                tally.add(hit);
                if (hit) {
                    expected.push_back(entry.id);
                }
            }
            std::sort(expected.begin(), expected.end());
            const auto query = [&](const SpatialIndex& index, Ids& found) {
                index.find_hits(placed.shape, placed.pose, found, groups);
            };
            REQUIRE_SAMPLE(indexes.all_find(expected, query), placed.text);
        });
    CHECK(tally.is_mixed());
}

TEST_CASE("a lone body, which no neighbour widens the search for, is found anywhere in the band") {
    Rng rng{8};
    Tally tally;
    SpatialIndex index;
    Ids found;
    for (int i = 0; i < samples(1'500); ++i) {
        const Case placed = any_case(rng);
        for (int j = 0; j < 16; ++j) {
            const Fixed radius = any_length(rng, max_body_radius);
            const Body body{clamp_to_world(body_near(rng, placed, radius, 14).position), radius};
            REQUIRE_SAMPLE(static_cast<bool>(index.rebuild(Entries{{1, body}})), body);
            index.find_hits(placed.shape, placed.pose, found);
            tally.add(!found.empty());
            REQUIRE_SAMPLE(found.empty() != hits(placed.shape, placed.pose, body), placed.text, body);
        }
    }
    CHECK(tally.is_mixed());
}

TEST_CASE("the nearest bodies are those that measuring every body finds, by distance and then by id") {
    Rng rng{2};
    Tally tally;
    for_each_scene(
        rng, samples(400),
        [&](const Case& placed, const Entries& wanted, std::uint32_t groups, const Indexes& indexes) {
            const Real spread = any_length(rng, Fixed::max()).raw();
            const Vec2 from = body_near(rng, placed, 0_fx, spread).position;
            std::vector<Neighbour> all;
            for (const IndexEntry& entry : wanted) {
                all.push_back({entry.id, least_range(from, entry.body)});
            }
            std::sort(all.begin(), all.end(), [](const Neighbour& a, const Neighbour& b) {
                return std::tie(a.distance, a.id) < std::tie(b.distance, b.id);
            });
            const Amount edge =
                all.empty() ? 0_amt : all[static_cast<std::size_t>(rng.below(all.size()))].distance;
            for (const Amount range : {edge, edge - Amount::from_raw(1), Amount::max()}) {
                for (const std::size_t count : std::array<std::size_t, 4>{0, 1, 7, SIZE_MAX}) {
                    std::vector<Neighbour> expected = all;
                    std::erase_if(expected, [range](const Neighbour& one) { return one.distance > range; });
                    tally.add(expected.size() > count);
                    expected.resize(std::min(expected.size(), count));
                    const auto query = [&](const SpatialIndex& index, std::vector<Neighbour>& found) {
                        index.find_nearest(from, range, count, found, groups);
                    };
                    REQUIRE_SAMPLE(indexes.all_find(expected, query), placed.text, from, range, count);
                }
            }
        });
    CHECK(tally.is_mixed());
}

TEST_CASE("a swept query finds what sweeping every body finds, by time and then by id") {
    Rng rng{3};
    Tally tally;
    for_each_scene(
        rng, samples(500),
        [&](const Case& placed, const Entries& wanted, std::uint32_t groups, const Indexes& indexes) {
            for (std::size_t i = 0; i < 6; ++i) {
                const Fixed radius = any_length(rng, 1200_fx);
                MovingBody disc = path_near(rng, placed, radius, 20);
                // Some start on the very edge of where a body was, which may be far from where it is.
                if (i % 2 == 0 && i < wanted.size()) {
                    const Vec2 was = wanted[i].body.position - wanted[i].moved;
                    disc.from =
                        was + point_at(Real{1} * (radius + wanted[i].body.radius).raw() * any_direction(rng));
                    disc.to = disc.from;
                }
                std::vector<Contact> expected;
                for (const IndexEntry& entry : wanted) {
                    const Body body = entry.body;
                    const auto time =
                        first_contact(disc, {body.position - entry.moved, body.position, body.radius});
                    tally.add(time.has_value());
                    if (time) {
                        expected.push_back({entry.id, *time});
                    }
                }
                std::sort(expected.begin(), expected.end(), [](const Contact& a, const Contact& b) {
                    return std::tie(a.time, a.id) < std::tie(b.time, b.id);
                });
                const auto query = [&](const SpatialIndex& index, std::vector<Contact>& found) {
                    index.find_contacts(disc, found, groups);
                };
                REQUIRE_SAMPLE(indexes.all_find(expected, query), placed.text, disc);
            }
        });
    CHECK(tally.is_mixed());
}

/// Whether every index says that a circle hits just these.
bool circle_finds(const Indexes& indexes, Vec2 centre, Fixed radius, const Ids& expected) {
    return indexes.all_find(expected, [&](const SpatialIndex& index, Ids& found) {
        index.find_hits(Circle{radius}, {centre}, found);
    });
}

TEST_CASE("a boss among small units is found from its rim") {
    Entries entries{{5000, {{-1000_fx, 0_fx}, 1000_fx}}};
    for (std::uint32_t id = 0; id < 2500; ++id) {
        entries.push_back({id, {{Fixed::from_int(id % 50 * 4), Fixed::from_int(id / 50 * 4)}, 0.5_fx}});
    }
    Rng rng{4};
    Indexes indexes;
    indexes.rebuild(rng, entries);
    CHECK(circle_finds(indexes, {2_fx, 0_fx}, 2_fx, {0, 1, 5000}));
    CHECK(circle_finds(indexes, {2_fx, 0_fx}, 1.99998_fx, {0, 1}));
}

TEST_CASE("bodies that share a cell of the table, but are far apart, are each found once") {
    Entries entries;
    Ids within_8000;
    for (std::uint32_t id = 0; id < 31; ++id) {
        const Fixed x = Fixed::from_int(id) * 1024 - 15360_fx;
        entries.push_back({id, {{x, 0_fx}}});
        if (abs(x) <= 8000_fx) {
            within_8000.push_back(id);
        }
    }
    Rng rng{5};
    Indexes indexes;
    indexes.rebuild(rng, entries);
    CHECK(circle_finds(indexes, {1024_fx, 0_fx}, 1_fx, {16}));
    CHECK(circle_finds(indexes, {}, 8000_fx, within_8000));
}

TEST_CASE("a crowd on one spot is all found, and the lowest ids are the nearest") {
    const Vec2 corner{16000_fx, -16000_fx};
    Entries entries;
    Ids everyone;
    for (std::uint64_t id = 0; id < 5000; ++id) {
        entries.push_back({id, {corner, 1_fx}});
        everyone.push_back(id);
    }
    Rng rng{6};
    Indexes indexes;
    indexes.rebuild(rng, entries);
    CHECK(circle_finds(indexes, corner, 0_fx, everyone));
    CHECK(indexes.all_find(std::vector<Neighbour>{{0, 4_amt}, {1, 4_amt}},
                           [&](const SpatialIndex& index, std::vector<Neighbour>& found) {
                               index.find_nearest(corner + Vec2{3_fx, 4_fx}, 4_amt, 2, found);
                           }));
}

TEST_CASE("any number of hits come in rising order, and entries that share an id are each found") {
    Rng rng{7};
    Indexes indexes;
    for (const std::uint64_t id_count : {std::uint64_t{200}, UINT64_MAX}) {
        Entries entries;
        Ids expected;
        while (entries.size() < 2 * detail::most_sorted_ids + 2) {
            const Fixed x = rng.between(-9_fx, 9_fx);
            const std::uint64_t id = rng.below(id_count);
            entries.push_back({id, {{x, 0_fx}}});
            expected.insert(std::upper_bound(expected.begin(), expected.end(), id), id);
            indexes.rebuild(rng, entries);
            REQUIRE_SAMPLE(circle_finds(indexes, {}, 9_fx, expected), id_count, entries.size());
        }
    }
}

TEST_CASE("a query skips the entries that share no group with it, whichever groups all entries share") {
    for (const std::uint32_t shared : {0U, 8U}) {
        SpatialIndex index;
        REQUIRE(
            index.rebuild(Entries{{1, {}, {}, 1 | shared}, {2, {}, {}, shared}, {3, {}, {}, 3 | shared}}));
        const auto found_in = [&index](std::uint32_t groups) {
            Ids found;
            index.find_hits(Circle{1_fx}, {}, found, groups);
            return found;
        };
        CHECK(found_in(1) == Ids{1, 3});
        CHECK(found_in(6) == Ids{3});
        CHECK(found_in(0).empty());
        CHECK(found_in(all_groups) == (shared == 0 ? Ids{1, 3} : Ids{1, 2, 3}));
    }
}

TEST_CASE("an index that is new or emptied finds nothing") {
    SpatialIndex fresh;
    SpatialIndex emptied;
    REQUIRE(emptied.rebuild(Entries{{1, {{}, 5_fx}}}));
    REQUIRE(emptied.rebuild({}));
    for (const SpatialIndex* index : {&fresh, &emptied}) {
        Ids ids(1);
        std::vector<Neighbour> neighbours(1);
        std::vector<Contact> contacts(1);
        index->find_hits(Circle{8000_fx}, {}, ids);
        index->find_nearest({}, Amount::max(), 5, neighbours);
        index->find_contacts({{-9_fx, 0_fx}, {9_fx, 0_fx}, 1_fx}, contacts);
        CHECK(ids.empty());
        CHECK(neighbours.empty());
        CHECK(contacts.empty());
    }
}

TEST_CASE("a refused rebuild names the entry and leaves the index as it was") {
    SpatialIndex index;
    REQUIRE(index.rebuild(Entries{{1, {{}, 5_fx}}}));
    CHECK_CONTAINS(index.rebuild(Entries{{2, {{}, 900_fx}}, {3, {{16001_fx, 0_fx}}}}).error().message,
                   "the entry with id 3: 16001,0 is outside the world");
    CHECK_CONTAINS(index.rebuild(Entries{{4, {{}, -1_fx}}}).error().message, "id 4: body radius -1");
    for (const Body body : {Body{{0_fx, -16001_fx}}, Body{{}, 1001_fx}, Body{{}, -1_fx}}) {
        CHECK_CONTAINS(index.rebuild(Entries{{5, {}}, {6, body}, {7, {}}}).error().message, "id 6: ");
    }
    Ids found;
    index.find_hits(Circle{1_fx}, {}, found);
    CHECK(found == Ids{1});
}

} // namespace
} // namespace lockhit::test
