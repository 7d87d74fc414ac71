#pragma once

#include "bindings/handles.hpp"

#include <vector>

namespace lockhit::test {

/// The scenario in the folder siege/.
struct Siege {
    explicit Siege(const LockhitWorldDef* def = nullptr) {
        const char* folder = LOCKHIT_SOURCE_DIR "/tests/bindings/siege";
        REQUIRE_OK(lockhit_ruleset_load_files(&folder, 1, nullptr, rules.out()));
        REQUIRE_OK(lockhit_world_create(rules, def, world.out()));
        REQUIRE_OK(lockhit_world_spawn_units(world, "siege"));
        REQUIRE_OK(lockhit_commands_create(commands.out()));
        hero = placed("hero");
        squire = placed("squire");
        rival = placed("rival");
        keep = placed("keep");
    }

    [[nodiscard]] LockhitUnitId placed(const char* name) const {
        return ask<LockhitUnitId>(lockhit_ruleset_find_placed_unit, rules, "siege", name);
    }
    [[nodiscard]] std::uint32_t entry(LockhitEntryKind kind, const char* name) const {
        return ask<std::uint32_t>(lockhit_ruleset_find, rules, kind, name);
    }
    [[nodiscard]] LockhitUnitView view(LockhitUnitId unit) const {
        return ask<LockhitUnitView>(lockhit_world_unit, world, unit);
    }
    [[nodiscard]] LockhitAmount stat(LockhitUnitId unit, const char* name) const {
        return ask<LockhitAmount>(lockhit_world_stat, world, unit, name);
    }

    /// For the next tick, from seat 0.
    void send(const LockhitOrder& order) {
        REQUIRE_OK(lockhit_commands_add_order(commands, 0, number++, &order));
    }

    void run_to(std::uint32_t tick) const {
        while (ask<std::uint32_t>(lockhit_simulation_tick, world) < tick) {
            REQUIRE_OK(lockhit_simulation_step(world, commands));
            REQUIRE_OK(lockhit_commands_clear(commands));
        }
    }

    /// The last tick's only event of that kind.
    [[nodiscard]] LockhitEvent event(LockhitEventKind kind) const {
        std::vector<LockhitEvent> all = list<LockhitEvent>(lockhit_world_events, world);
        std::erase_if(all, [kind](const LockhitEvent& each) { return each.kind != kind; });
        REQUIRE(all.size() == 1);
        return all[0];
    }

    OwnedRules rules;
    OwnedSimulation world;
    OwnedCommands commands;
    std::uint32_t number = 0;
    LockhitUnitId hero = 0;
    LockhitUnitId squire = 0;
    LockhitUnitId rival = 0;
    LockhitUnitId keep = 0;
};

inline LockhitOrder order_of(LockhitOrderKind kind, LockhitUnitId unit,
                             LockhitUnitId target = LOCKHIT_NO_UNIT, LockhitVec2 point = {},
                             std::uint32_t slot = 0) {
    return {sizeof(LockhitOrder), kind, unit, target, point, slot, 0, LOCKHIT_NO_ENTRY, 0};
}

} // namespace lockhit::test
