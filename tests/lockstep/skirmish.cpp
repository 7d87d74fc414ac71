#include "skirmish.hpp"

#include "lockhit/combat/world.hpp"
#include "lockhit/rules/load.hpp"
#include "state/columns.hpp"
#include "state/walker_access.hpp"

namespace lockhit::test {
namespace {

constexpr RulesSource skirmish_source{"skirmish.yaml", R"(
skills:
  bolt: {aim: point, range: 40, cooldown: 250ms, actions: {start_carrier: bolt}}
  swing: {autocast: true, aim: unit, range: 3, wind_up: 150ms, cooldown: 1s, actions: {damage: 15 + 10 * chance(50%)}}
carriers:
  bolt: {motion: straight, speed: 20, range: 15, area: circle radius=1, on_hit: {add_status: burn, push: 1}}
statuses:
  burn: {duration: 2s, period: 250ms, on_period: {damage: 3}, modifiers: {speed: {percent: -30%}}}
units:
  hero: {health: 100, radius: 0.5, speed: 6, respawn: 1s, skills: [bolt, swing]}
)"};

/// Shows a simulation's columns to another's walker, which has a `tick` of its own.
class InnerWalker final : public StateWalker {
public:
    explicit InnerWalker(StateWalker& outer) : outer_{outer} {}

private:
    std::optional<std::size_t> incoming_rows() override {
        return detail::WalkerAccess::incoming_rows(outer_);
    }
    void visit(const detail::ColumnView& column) override {
        detail::ColumnView shown = column;
        shown.name = column.name == "tick" ? "world_tick" : column.name;
        detail::WalkerAccess::visit(outer_, shown);
    }

    StateWalker& outer_;
};

const Ruleset& skirmish_rules() {
    static const Ruleset rules = parse_rules({&skirmish_source, 1}).or_throw().rules;
    return rules;
}

class Skirmish final : public CommandLog::Part {
public:
    Skirmish();

    void step(std::span<const Command> commands) override;
    void walk(StateWalker& walker) override;
    Result<void> after_restore() override;

private:
    World world_;
};

Skirmish::Skirmish() : world_{skirmish_rules()} {
    for (std::uint8_t seat = 0; seat < 4; ++seat) {
        world_.spawn({UnitTypeId{0}, Team{seat}, Seat{seat}, {Fixed::from_int(2 * seat), {}}}).or_throw();
    }
}

void Skirmish::step(std::span<const Command> commands) {
    std::vector<Command> orders;
    for (const Command& command : commands) {
        if (command.bytes().empty()) {
            orders.push_back(command);
            continue;
        }
        const int value = command.bytes()[0];
        const UnitId hero{static_cast<std::uint32_t>(command.seat()), 0};
        const Vec2 point{Fixed::from_int(value % 8), Fixed::from_int(value / 32)};
        orders.push_back(to_command(command.seat(), command.number(),
                                    value % 3 == 0 ? Order::move(hero, point) : Order::cast(hero, 0, point)));
    }
    world_.step(orders);
}

void Skirmish::walk(StateWalker& walker) {
    InnerWalker inner{walker};
    detail::SimulationAccess::walk(world_, inner);
}

Result<void> Skirmish::after_restore() {
    return detail::SimulationAccess::after_restore(world_);
}

} // namespace

std::unique_ptr<CommandLog::Part> make_skirmish() {
    return std::make_unique<Skirmish>();
}

} // namespace lockhit::test
