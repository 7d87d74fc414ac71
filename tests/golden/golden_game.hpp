#pragma once

#include "lockhit/combat/world.hpp"

#include <algorithm>

namespace lockhit::test {

/// The game of the files in game/, which need its code as it is here.
class GoldenGame : public World {
public:
    explicit GoldenGame(const Ruleset& rules, WorldDef def = {}) : World{rules, named(std::move(def))} {}

    static Hooks hooks() {
        Hooks hooks;
        hooks.conditions["is_far"] = [](const World& world, const HookCall& call) {
            return is_past_wall(world, call.target);
        };
        hooks.values["tally"] = [](const World& world, const HookCall& /*call*/) {
            return static_cast<const GoldenGame&>(world).tally_;
        };
        hooks.selections["last_first"] = [](const World& /*world*/, const HookCall& /*call*/,
                                            std::vector<UnitId>& units) {
            std::reverse(units.begin(), units.end());
        };
        hooks.effects["add_to_tally"] = [](World& world, const HookCall& call) {
            static_cast<GoldenGame&>(world).tally_ += call.amount;
        };
        hooks.damage_formulas["less_one"] = [](const World& /*world*/, const HookCall& call) {
            return call.amount - Amount::from_int(1);
        };
        return hooks;
    }

    static Result<std::unique_ptr<Simulation>> make(const SimulationInfo& info) {
        if (info.behaviour_version != 1) {
            return Error{"this build has only version 1", ErrorCode::unsupported};
        }
        const Result<Ruleset> rules = Ruleset::load(info.rules, hooks());
        if (!rules) {
            return rules.error();
        }
        return std::unique_ptr<Simulation>{std::make_unique<GoldenGame>(*rules)};
    }

protected:
    void walk_game(StateWalker& walker) override { walker.value("tally", tally_); }

private:
    static WorldDef named(WorldDef def) {
        def.name = "golden.game";
        return def;
    }

    static bool is_past_wall(const World& world, UnitId unit) {
        return world.unit(unit)->body.position.x > Fixed::from_int(5);
    }

    [[nodiscard]] bool can_see(Vec2 /*from*/, UnitId target) const override {
        return !is_past_wall(*this, target);
    }

    [[nodiscard]] Relation relation(Team caster, Team other) const override {
        if (caster == other) {
            return Relation::ally;
        }
        return other == Team{2} ? Relation::neutral : Relation::enemy;
    }

    Amount tally_;
};

} // namespace lockhit::test
