// Plays a short match from a rules file, records it and verifies the record.
#include <lockhit/combat/world.hpp>
#include <lockhit/math/decimal.hpp>
#include <lockhit/math/literals.hpp>
#include <lockhit/replay/recorder.hpp>
#include <lockhit/replay/verify.hpp>
#include <lockhit/rules/load.hpp>

#include <iostream>

using namespace lockhit;
using namespace lockhit::literals;

namespace {

int fail(const Error& error) {
    std::cerr << error.message << '\n';
    return 1;
}

} // namespace

int main() {
    const Result<RulesFiles> files = load_rules({"first_skill.yaml"});
    if (!files) {
        return fail(files.error());
    }
    const Ruleset& rules = files->rules;

    World world{rules, {.seed = 7}};
    const Result<UnitId> mage = world.spawn({rules.find_unit_type("mage"), Team{0}, Seat{0}});
    const Result<UnitId> dummy = world.spawn({rules.find_unit_type("dummy"), Team{1}, no_seat, {6_fx, 0_fx}});
    Result<Recorder> recorder = Recorder::create("match.lhr", world);
    if (!mage || !dummy || !recorder) {
        return fail(!mage ? mage.error() : (!dummy ? dummy.error() : recorder.error()));
    }

    std::vector<Command> commands{to_command(Seat{0}, 0, Order::cast(*mage, 0, *dummy))};
    while (world.tick() < Tick{90}) {
        world.step(commands);
        for (const Event& event : world.events()) {
            if (event.kind == EventKind::damage) {
                std::cout << to_string(event.amount) << " damage in tick " << count(world.tick()) << '\n';
            }
        }
        if (const Result<void> recorded = recorder->record(commands, world); !recorded) {
            return fail(recorded.error());
        }
        commands.clear();
    }
    if (const Result<void> finished = recorder->finish(); !finished) {
        return fail(finished.error());
    }

    const Verification verdict = verify("match.lhr", make_world);
    std::cout << to_string(verdict.status) << ", " << verdict.hashes_checked << " hashes checked\n";

    // 80 + 50% of 40, and two burns of 10.
    return verdict.status == ReplayStatus::ok && world.unit(*dummy)->health == 880_amt ? 0 : 1;
}
