// A game that derives from World, in which unit 1 is hidden from sight. With no arguments, it records
// own.lhr.
#include <lockhit/cli/replay_tools.hpp>
#include <lockhit/combat/world.hpp>
#include <lockhit/replay/recorder.hpp>
#include <lockhit/rules/load.hpp>

#include <array>
#include <fstream>

using namespace lockhit;

namespace {

constexpr std::string_view rules_text = R"(
skills: {glare: {actions: {area: circle radius=5, line_of_sight: true, damage: 7}}}
units: {gorgon: {health: 100, radius: 0.5, skills: glare}}
)";

class SmokyGame final : public World {
public:
    explicit SmokyGame(const Ruleset& rules) : World{rules, {.name = "test.smoky"}} {}

private:
    [[nodiscard]] bool can_see(Vec2 /*from*/, UnitId target) const override { return target.index != 1; }
};

Result<std::unique_ptr<Simulation>> make_smoky_game(const SimulationInfo& info) {
    const Result<Ruleset> rules = Ruleset::load(info.rules);
    if (!rules) {
        return rules.error();
    }
    return std::unique_ptr<Simulation>{std::make_unique<SmokyGame>(*rules)};
}

bool record(const Ruleset& rules) {
    SmokyGame game{rules};
    for (const int index : {0, 1, 2}) {
        if (!game.spawn({UnitTypeId{0}, static_cast<Team>(index), Seat{0}, {Fixed::from_int(index), {}}})) {
            return false;
        }
    }
    std::ofstream file{"own.lhr", std::ios::binary};
    Result<Recorder> recorder = Recorder::create(file, game);
    const std::array commands{to_command(Seat{0}, 0, Order::cast({0, 0}, 0))};
    game.step(commands);
    return recorder && recorder->record(commands, game) && recorder->finish();
}

} // namespace

int main(int argc, char** argv) {
    if (argc > 1) {
        return run_replay_tools(argc, argv, make_smoky_game);
    }
    const Result<RulesFiles> files = parse_rules(std::array{RulesSource{"rules.yaml", rules_text}});
    return files && record(files->rules) ? 0 : 1;
}
