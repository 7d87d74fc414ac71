#include "lockhit/replay/explain.hpp"
#include "replay/toy_match.hpp"

using namespace lockhit;
using namespace lockhit::test;

namespace {

/// Runs out of memory in one of its ticks or walks: the one that counts `fuse` down to zero.
class Fragile final : public Simulation {
public:
    explicit Fragile(int& fuse) : Simulation{Toy::usual_info()}, fuse_{fuse} {}

    static SimulationFactory factory(int& fuse) {
        return [&fuse](const SimulationInfo&) {
            return std::unique_ptr<Simulation>{std::make_unique<Fragile>(fuse)};
        };
    }

private:
    void burn() const {
        if (--fuse_ == 0) {
            throw std::bad_alloc{};
        }
    }
    void run_tick(std::span<const Command> /*commands*/) override {
        burn();
        ++steps_;
    }
    void walk(StateWalker& walker) override {
        burn();
        walker.value("steps", steps_);
    }

    int& fuse_;
    std::uint32_t steps_ = 0;
};

/// Six ticks with a keyframe at the fourth. As that one is recorded, the fuse is set to `fuse_at_keyframe`.
std::string fragile_replay(int fuse_at_keyframe = 0) {
    int fuse = 0;
    Fragile game{fuse};
    std::ostringstream stream;
    Recorder recorder = *Recorder::create(stream, game, {}, {.keyframe_seconds = 1});
    while (game.tick() < Tick{6}) {
        game.step({});
        fuse = game.tick() == Tick{4} ? fuse_at_keyframe : 0;
        REQUIRE(recorder.record({}, game));
        REQUIRE(fuse <= 0);
    }
    REQUIRE(recorder.finish());
    return stream.str();
}

/// Calls `use` with a factory whose simulations fail at their first chance, then their second, and so on.
template <class Use>
void for_each_failure(const Use& use) {
    for (int length = 1;; ++length) {
        CAPTURE(length);
        int fuse = length;
        const auto check = use(Fragile::factory(fuse));
        if (fuse > 0) {
            REQUIRE(length > 6);
            return;
        }
        CHECK(check);
    }
}

} // namespace

TEST_CASE("wherever memory runs short, a sound replay is unchecked") {
    const std::string replay = fragile_replay();
    for_each_failure([&](const SimulationFactory& factory) {
        const Verification verdict = verify_bytes(replay, factory);
        return verdict.status == ReplayStatus::unchecked && verdict.message == "out of memory";
    });
}

TEST_CASE("wherever memory runs short, a desync is not explained from what is left") {
    const std::vector files{ReplaySource::bytes("a", with_changed_hash(fragile_replay(), Tick{6}))};
    for_each_failure([&](const SimulationFactory& factory) {
        return explain_desync(files, factory).error().code == ErrorCode::io;
    });
}

TEST_CASE("a player that ran short of memory finds no false desync, and can seek again") {
    int fuse = 0;
    ReplayPlayer player = player_at(fragile_replay(), 1, Fragile::factory(fuse)).or_throw();
    fuse = 1;
    CHECK(player.step().error().code == ErrorCode::io);
    CHECK(!player.step());
    REQUIRE(player.seek(Tick{3}));
    CHECK(!player.first_bad_tick());
}

TEST_CASE("a recording goes on when there is no memory for evidence or a keyframe") {
    // The first walk is for the hash.
    for (const int walk : {2, 3}) {
        int fuse = 0;
        CHECK(verify_bytes(fragile_replay(walk), Fragile::factory(fuse)).hashes_checked == 6);
    }
}
