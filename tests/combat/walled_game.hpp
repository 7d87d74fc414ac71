#pragma once

#include "combat/trial.hpp"

namespace lockhit::test {

/// A wall at x = 5 stops all but teleports and hides what is behind it. Team 2 is neutral, and 3 is
/// everyone's ally.
class WalledGame : public World {
public:
    using World::give;
    using World::place;
    using World::rng;
    using World::World;

    std::int32_t gold = 0;
    std::function<void(WalledGame&)> moves;
    std::function<void(WalledGame&)> thinks;

private:
    void walk_game(StateWalker& walker) override { walker.value("gold", gold); }
    Result<void> after_game_restore() override {
        return gold < 0 ? Result<void>{Error{"in debt"}} : Result<void>{};
    }
    bool on_command(const Command& command) override {
        const bool is_known = command.bytes().size() == 2;
        gold += is_known ? command.bytes()[1] : 0;
        return is_known;
    }
    void move_units() override {
        if (moves) {
            moves(*this);
        }
    }
    [[nodiscard]] Vec2 clip(UnitId /*unit*/, Vec2 from, Vec2 to, MoveKind kind) const override {
        return kind != MoveKind::teleport && from.x <= 5_fx && to.x > 5_fx ? Vec2{5_fx, to.y} : to;
    }
    [[nodiscard]] bool can_see(Vec2 from, UnitId target) const override {
        return (from.x <= 5_fx) == (unit(target)->body.position.x <= 5_fx);
    }
    [[nodiscard]] Relation relation(Team caster, Team other) const override {
        if (caster == other || other == Team{3}) {
            return Relation::ally;
        }
        return other == Team{2} ? Relation::neutral : Relation::enemy;
    }
    void end_tick() override {
        if (thinks) {
            thinks(*this);
        }
    }
};

inline TrialOptions walled(const std::function<void(WalledGame&)>& moves = {},
                           const std::function<void(WalledGame&)>& thinks = {}) {
    return {.def = {.name = "test.walled"}, .make = [=](const Ruleset& rules, const WorldDef& def) {
                auto game = std::make_unique<WalledGame>(rules, def);
                game->moves = moves;
                game->thinks = thinks;
                return game;
            }};
}

inline WalledGame& game_of(Trial& trial) {
    return static_cast<WalledGame&>(trial.world());
}

} // namespace lockhit::test
