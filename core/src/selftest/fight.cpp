#include "selftest/fight.hpp"

#include "lockhit/state/snapshot.hpp"

namespace lockhit::detail {
namespace {

void play_half(World& world, SeededPlayers& players, Answer& answer) {
    for (int tick = 0; tick < fight_ticks / 2; ++tick) {
        world.step(players.commands_for(world));
        answer.fold(world.hash());
        for (const Event& event : world.events()) {
            answer.figure += event.kind == EventKind::death ? 1 : 0;
        }
    }
}

} // namespace

Order SeededPlayers::order_for(const World& world, const UnitView& unit, const UnitView& enemy) {
    const auto slot = static_cast<std::uint8_t>(rng_.below(world.rules().skills_of(unit.type).size()));
    const Order cast = Order::cast(unit.id, slot, enemy.id);
    const Vec2 beside = Direction{rng_.angle()} * Fixed::from_int(2);
    const bool casts = rng_.chance(Ratio::from_fraction(2, 3)) && world.check(cast) == Refusal::none;
    return casts ? cast : Order::move(unit.id, clamp_to_world(enemy.body.position + beside));
}

std::vector<Command> SeededPlayers::commands_for(const World& world) {
    std::vector<Command> commands;
    const std::vector<UnitId> ids = world.units();
    for (const UnitId id : ids) {
        const std::optional<UnitView> unit = world.unit(id);
        if (!unit || unit->seat == no_seat || !rng_.chance(Ratio::from_fraction(1, 3))) {
            continue;
        }
        const std::optional<UnitView> other =
            world.unit(ids[static_cast<std::size_t>(rng_.below(ids.size()))]);
        if (other && other->team != unit->team) {
            const std::uint32_t number = commands_sent_[static_cast<std::size_t>(unit->seat)]++;
            commands.push_back(to_command(unit->seat, number, order_for(world, *unit, *other)));
        }
    }
    return commands;
}

// Here and below, whatever is refused changes the answer, which is how it gets reported.
World fight_start(const Ruleset& rules) {
    World world{rules, {.seed = 1}};
    for (int i = 0; i < 12; ++i) {
        static_cast<void>(
            world.spawn({.type = rules.find_unit_type("fighter"),
                         .team = static_cast<Team>(i % 2),
                         .seat = static_cast<Seat>(i),
                         .position = {Fixed::from_int(i % 2 * 12 - 6), Fixed::from_int(i - 6)}}));
    }
    return world;
}

Answer fight_answer() {
    Answer answer;
    const Result<Ruleset> rules = fight_rules();
    if (!rules) {
        return answer;
    }
    World first = fight_start(*rules);
    SeededPlayers players;
    play_half(first, players, answer);

    World second{*rules};
    if (const Result<Snapshot> saved = Snapshot::load(Snapshot{first}.save());
        saved && saved->restore_into(second)) {
        play_half(second, players, answer);
    }
    return answer;
}

} // namespace lockhit::detail
