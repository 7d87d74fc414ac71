// Plays the game of docs/first-game.md. The player buys a sword and pushes the lane against an idle rival.
#include <lockhit/math/literals.hpp>
#include <lockhit/rules/load.hpp>

#include <iostream>

using namespace lockhit;
using namespace lockhit::literals;

namespace {

/// Stands for the mouse and the keyboard.
std::vector<Order> read_input(const World& world, UnitId you) {
    std::vector<Order> orders;
    for (const Order& order : {Order::learn(you, 1), Order::buy(you, world.rules().find_skill("sword"))}) {
        if (world.check(order) == Refusal::none) {
            orders.push_back(order);
        }
    }
    if (const std::optional<UnitView> hero = world.unit(you); hero && hero->alive && !hero->order) {
        orders.push_back(Order::attack_move(you, {21_fx, 0_fx}));
    }
    return orders;
}

} // namespace

int main() {
    const RulesFiles files = load_rules({"first_game"}).or_throw();
    World world = start_world(files.rules, files.scenarios.at(0)).or_throw();
    const UnitId you{0, 0}; // the scenario's first unit

    std::uint32_t number = 0;
    while (!world.match_end() && world.tick() < Tick{files.scenarios.at(0).ticks}) {
        std::vector<Command> commands;
        for (const Order& order : read_input(world, you)) {
            commands.push_back(to_command(Seat{0}, number++, order));
        }
        world.step(commands);
    }

    const bool has_won = world.match_end().value_or(MatchEnd{}).winner == Team{0};
    std::cout << (has_won ? "won" : "did not win") << " in tick " << count(world.tick()) << '\n';
    return has_won && world.stat(you, "level") > 1_amt && world.skill(you, 3) ? 0 : 1;
}
