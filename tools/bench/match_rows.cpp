#include "lockhit/replay/recorder.hpp"
#include "lockhit/replay/verify.hpp"
#include "row.hpp"
#include "scenarios/bots.hpp"
#include "scenarios/setup.hpp"

#include <sstream>

namespace lockhit::bench {
namespace {

/// A whole match of `moba`, verified from its replay, against the time that it takes to play.
class VerifyingMoba : public Contest {
public:
    VerifyingMoba() {
        const scenarios::Setup setup = scenarios::load_setup({.source = "moba"}).or_throw();
        World world = start_world(setup.rules, setup.scenario).or_throw();
        std::ostringstream stream;
        Recorder recorder = Recorder::create(stream, world, {}, {.evidence_bytes = 0}).or_throw();
        for (scenarios::Players players{setup.scenario};
             !world.match_end() && world.tick() < Tick{setup.scenario.ticks};) {
            const std::span<const Command> commands = players.commands_for(world);
            world.step(commands);
            recorder.record(commands, world).or_throw();
        }
        recorder.finish().or_throw();
        expect(world.match_end().has_value(), "the match has no ending");
        replay_ = ReplaySource::bytes("moba", stream.str());
        ticks_ = count(world.tick());
        real_time_ns_ = 1e9 * ticks_ / setup.rules.ticks_per_second();
    }

    void ours() override { verdict_ = verify(replay_, make_world, {.jobs = 1}); }
    void baseline() override {}
    [[nodiscard]] std::optional<double> fixed_baseline_ns() const override { return real_time_ns_; }
    void compare() override {
        ours();
        expect(verdict_.status == ReplayStatus::ok && verdict_.hashes_checked == ticks_,
               "it does not verify: " + verdict_.message);
    }

private:
    ReplaySource replay_;
    Verification verdict_;
    std::uint32_t ticks_ = 0;
    double real_time_ns_ = 0;
};

} // namespace

std::vector<Row> match_rows() {
    return {{"moba", "match", 1, "real time", contest<VerifyingMoba>()}};
}

} // namespace lockhit::bench
