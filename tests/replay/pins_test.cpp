#include "replay/toy_match.hpp"

using namespace lockhit;
using namespace lockhit::test;

namespace {

Verification verify_pinned(const std::string& replay, const Pins& pins) {
    return verify_bytes(replay, Toy::make, {.pins = pins});
}

void check_fails_pin(const std::string& replay, const Pins& pins, PinFailure failure, std::uint32_t tick) {
    REQUIRE(verify_bytes(replay).status == ReplayStatus::ok);
    const Verification verdict = verify_pinned(replay, pins);
    CHECK(verdict.status == ReplayStatus::desync);
    CHECK(verdict.failed_pin == failure);
    CHECK(verdict.first_bad_tick == Tick{tick});
    CHECK(!verdict.final_hash);
}

void check_unproved(const std::string& replay, const Pins& pins) {
    const Verification verdict = verify_pinned(replay, pins);
    CHECK(verdict.status == ReplayStatus::incomplete);
    CHECK(verdict.failed_pin == PinFailure::unproved);
    CHECK((!verdict.first_bad_tick && !verdict.final_hash));
}

/// Ten ticks that a cheat could record, from any toy.
std::string own_match(Toy toy) {
    std::ostringstream stream;
    Recorder recorder = *Recorder::create(stream, toy);
    while (toy.tick() < Tick{10}) {
        REQUIRE(play_tick(toy, recorder));
    }
    REQUIRE(recorder.finish());
    return stream.str();
}

Pins true_pins() {
    return {XXH3_64bits("\1", 1), Toy{}.hash(), toy_at(10).hash()};
}

} // namespace

TEST_CASE("a consistent match with other rules, another start or another end fails that pin") {
    const Pins pins = true_pins();
    CHECK(verify_pinned(toy_replay(), pins).status == ReplayStatus::ok);
    CHECK(!verify_pinned(toy_replay(), pins).failed_pin);

    check_fails_pin(own_match(Toy{{.name = "toy", .rules = {2}}}), pins, PinFailure::rules, 0);
    Toy rich;
    rich.total = 1000;
    check_fails_pin(own_match(rich), pins, PinFailure::start, 0);
    check_fails_pin(toy_replay(0, 9), pins, PinFailure::final_hash, 9);
    CHECK(verify_pinned(toy_replay(0, 9), pins).message ==
          "the hash of its last state is " + hash_text(toy_at(9).hash()) + ", and " +
              hash_text(toy_at(10).hash()) + " was expected");
}

TEST_CASE("the rules and the start are pinned before anything is simulated, and not by the file's word") {
    Toy rich;
    rich.total = 1000;
    ReplayParts parts{own_match(rich)};
    std::string& header = parts.chunks[0].payload;
    header.replace(header.find(bytes_of(rich.hash(), 8)), 8, bytes_of(Toy{}.hash(), 8));
    const auto never = [](const SimulationInfo&) -> Result<std::unique_ptr<Simulation>> {
        return Error{"it was made"};
    };
    CHECK(verify_bytes(parts.sealed(), never, {.pins = true_pins()}).failed_pin == PinFailure::start);
}

TEST_CASE(
    "with any pin, a snapshot passes only if the file's own ticks reached it or it is the pinned start") {
    const Pins all = true_pins();
    for (const Pins& pins : {Pins{.rules_hash = all.rules_hash}, Pins{.start_hash = all.start_hash},
                             Pins{.final_hash = all.final_hash}}) {
        check_unproved(resumed_toy_replay(3, 7, 10), pins);
        check_unproved(toy_replay(10, 10), pins);
        CHECK(verify_pinned(resumed_toy_replay(3, 3, 10), pins).status == ReplayStatus::ok);
    }
    CHECK(verify_pinned(toy_replay(4, 10), {.start_hash = toy_at(4).hash()}).status == ReplayStatus::ok);

    std::ostringstream stream;
    Toy toy;
    Recorder recorder = *Recorder::create(stream, toy);
    toy.total = 1000;
    REQUIRE(recorder.resume({Snapshot{toy}, ResumeReason::repaired}));
    REQUIRE(recorder.finish());
    check_unproved(stream.str(), {.start_hash = all.start_hash});
}

TEST_CASE("a cut or damage never fails a pin, and never passes one") {
    const std::string replay = toy_replay();
    for (std::size_t at = 0; at < replay.size(); ++at) {
        CAPTURE(at);
        std::string damaged = replay;
        damaged[at] ^= 1;
        REQUIRE(verify_pinned(replay.substr(0, at), true_pins()).status == ReplayStatus::incomplete);
        REQUIRE(verify_pinned(damaged, true_pins()).status == ReplayStatus::corrupt);
    }
}
