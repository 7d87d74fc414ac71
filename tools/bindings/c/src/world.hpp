#pragma once

#include "combat_values.hpp"
#include "lockhit/combat/world.hpp"
#include "simulation.hpp"

struct LockhitRuleset {
    lockhit::Ruleset rules;
};

namespace lockhit::c {

/// Every world that C makes. A ruleset with hooks from C runs in no other kind.
class CallbackWorld final : public World, public LockhitSimulation {
public:
    CallbackWorld(const Ruleset& rules, const WorldDef& def, const LockhitWorldCallbacks& callbacks = {});

    Simulation& simulation() override { return *this; }
    [[nodiscard]] bool is_world() const override { return true; }

    [[nodiscard]] void* user() const { return game_.user; }

    using World::give;
    using World::place;
    using World::rng;

    /// These refuse a stale id.
    [[nodiscard]] UnitView view_of(UnitId id) const;
    [[nodiscard]] UnitId existing(UnitId id) const { return view_of(id).id; }
    [[nodiscard]] UnitId existing(LockhitUnitId id) const { return existing(read_unit_id(id)); }

    /// What a selection hook is shown, kept so that a tick need not allocate.
    mutable std::vector<LockhitUnitId> selection;

private:
    /// One with callbacks was made to give its own.
    [[nodiscard]] bool has_anothers_name() const override { return false; }
    void walk_game(StateWalker& walker) override;
    Result<void> after_game_restore() override;
    bool on_command(const Command& command) override;
    void move_units() override;
    [[nodiscard]] Vec2 clip(UnitId id, Vec2 from, Vec2 to, MoveKind kind) const override;
    [[nodiscard]] bool can_see(Vec2 from, UnitId target) const override;
    [[nodiscard]] Relation relation(Team caster, Team other) const override;
    void end_tick() override;

    Callbacks<LockhitWorldCallbacks> game_;
};

const CallbackWorld& read_world(const LockhitWorld* world);

} // namespace lockhit::c
