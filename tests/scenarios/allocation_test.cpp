// A program of its own, since it replaces operator new, which the sanitizers watch in the other tests.
#include "lockhit/geometry/hit.hpp"
#include "lockhit/geometry/shape_text.hpp"
#include "lockhit/geometry/spatial_index.hpp"
#include "lockhit/geometry/sweep.hpp"
#include "lockhit/math/literals.hpp"
#include "lockhit/state/snapshot.hpp"
#include "match.hpp"

#include <cstdlib>
#include <new>

using namespace lockhit;
using namespace lockhit::literals;

namespace {

std::size_t allocation_count = 0;

void* counted_allocation(std::size_t size) {
    ++allocation_count;
    return std::malloc(size == 0 ? 1 : size);
}

template <class Work>
std::size_t allocations_in(const Work& work) {
    const std::size_t before = allocation_count;
    work();
    return allocation_count - before;
}

/// The commands of the match's next ticks, which it plays.
std::vector<std::vector<Command>> played(test::BotMatch& match, std::size_t ticks) {
    std::vector<std::vector<Command>> script;
    while (script.size() < ticks) {
        const std::span<const Command> commands = match.step();
        script.emplace_back(commands.begin(), commands.end());
    }
    return script;
}

} // namespace

void* operator new(std::size_t size) {
    void* const memory = counted_allocation(size);
    return memory != nullptr ? memory : throw std::bad_alloc{};
}
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    return counted_allocation(size);
}
void operator delete(void* memory) noexcept {
    std::free(memory);
}
void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

TEST_CASE("an allocation inside the library is counted") {
    const test::BotMatch match{{.source = "battle", .units = 2}};
    CHECK(allocations_in([&] { static_cast<void>(match.world.units()); }) > 0);
}

TEST_CASE("ticks that are no busier than earlier ones allocate nothing, nor do their hashes and events") {
    for (const scenarios::Choice& choice :
         {scenarios::Choice{.source = "arena"}, scenarios::Choice{.source = "battle", .units = 300}}) {
        CAPTURE(choice.source);
        test::BotMatch match{choice};
        World& world = match.world;
        const Snapshot start{world};
        const std::vector<std::vector<Command>> script = played(match, 600);
        const std::uint64_t last_hash = world.hash();
        std::uint64_t hash = 0;
        std::size_t events = 0;
        const auto play_again = [&] {
            for (const std::vector<Command>& commands : script) {
                world.step(commands);
                hash = world.hash();
                events += world.events().size();
            }
        };
        REQUIRE(start.restore_into(world));
        play_again();
        REQUIRE(start.restore_into(world));
        CHECK(allocations_in(play_again) == 0);
        CHECK(hash == last_hash);
        CHECK(events > 10'000);
    }
}

TEST_CASE("a rollback to a state no larger than an earlier one allocates nothing") {
    test::BotMatch confirmed{{.source = "arena"}};
    played(confirmed, 300);
    World predicted{confirmed.setup.rules};
    const Snapshot fallback{confirmed.world};
    Snapshot snapshot{confirmed.world};
    const Snapshot start{confirmed.world};
    const std::vector<std::vector<Command>> script = played(confirmed, 60);
    bool restored = true;
    const auto roll_back_each_tick = [&] {
        restored = restored && start.restore_into(confirmed.world);
        for (const std::vector<Command>& commands : script) {
            confirmed.world.step(commands);
            snapshot.capture(confirmed.world);
            restored = restored && snapshot.restore_into(predicted, fallback) &&
                       snapshot.restore_into(predicted) && snapshot.tick() == predicted.tick() &&
                       snapshot.hash() == predicted.hash();
        }
    };
    roll_back_each_tick();
    CHECK(allocations_in(roll_back_each_tick) == 0);
    CHECK(restored);
}

TEST_CASE("a hit test allocates nothing, and nor does an index that has been as full before") {
    std::vector<Shape> shapes;
    for (const char* text :
         {"circle radius=5", "ring inner=2 radius=5", "sector radius=9 angle=60", "rect length=9 width=4",
          "capsule length=9 radius=1", "triangle points=(0 0)(9 0)(0 9)",
          "polygon points=(0 0)(6 0)(6 2)(2 2) + circle radius=20 at=(3 0)"}) {
        shapes.push_back(test::required(parse_shape(text)));
    }
    Rng rng{1};
    std::vector<IndexEntry> entries;
    std::vector<Fixed> x;
    std::vector<Fixed> y;
    while (entries.size() < 500) {
        x.push_back(rng.between(-20_fx, 20_fx));
        y.push_back(rng.between(-20_fx, 20_fx));
        entries.push_back({entries.size(), {{x.back(), y.back()}, 1_fx}, {0.1_fx, 0_fx}});
    }
    const std::vector<Fixed> radius(entries.size(), 1_fx);
    std::vector<std::uint32_t> rows(entries.size());
    const Pose pose = Pose::facing({1_fx, 2_fx}, 30_deg);

    std::size_t single = 0;
    std::size_t batched = 0;
    std::size_t swept = 0;
    CHECK(allocations_in([&] {
              for (const Shape& shape : shapes) {
                  for (const IndexEntry& entry : entries) {
                      single += hits(shape, pose, entry.body) ? 1U : 0U;
                      swept += first_contact(shape, pose, {{}, entry.body.position, 1_fx}) ? 1U : 0U;
                  }
                  batched += find_hits(shape, pose, {x, y, radius}, rows);
              }
          }) == 0);
    CHECK(batched == single);
    CHECK(swept > single);

    SpatialIndex index;
    std::vector<std::uint64_t> ids;
    std::vector<Neighbour> neighbours;
    std::vector<Contact> contacts;
    std::size_t indexed = 0;
    const auto search = [&] {
        indexed = 0;
        static_cast<void>(index.rebuild(entries));
        for (const Shape& shape : shapes) {
            index.find_hits(shape, pose, ids);
            indexed += ids.size();
        }
        index.find_nearest({}, 9_amt, 5, neighbours);
        index.find_contacts({{}, {9_fx, 0_fx}, 1_fx}, contacts);
    };
    search();
    CHECK(allocations_in(search) == 0);
    CHECK(indexed == single);
}
