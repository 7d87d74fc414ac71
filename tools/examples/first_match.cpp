#include <lockhit/math/literals.hpp>
#include <lockhit/replay/recorder.hpp>
#include <lockhit/replay/verify.hpp>
#include <lockhit/rules/load.hpp>
using namespace lockhit;
using namespace lockhit::literals;

int main() {
    const Ruleset rules = load_rules({"duel.yaml"}).or_throw().rules;
    const UnitTypeId knight = rules.find_unit_type("knight");
    World world{rules, {.seed = 7}};
    const UnitId hero = world.spawn({knight, Team{0}, Seat{0}}).or_throw();
    const UnitId foe = world.spawn({knight, Team{1}, Seat{1}, {3_fx, 0_fx}}).or_throw();

    Recorder recorder = Recorder::create("duel.lhr", world).or_throw();
    for (std::uint32_t number = 0; number < 90; ++number) { // three seconds, with the key held down
        const std::array commands{to_command(Seat{0}, number, Order::cast(hero, 0, foe))};
        world.step(commands);
        recorder.record(commands, world).or_throw();
    }
    recorder.finish().or_throw();

    const bool verified = verify("duel.lhr", make_world).status == ReplayStatus::ok;
    return verified && world.unit(foe)->health == 10_amt ? 0 : 1; // three hits of 30
}
