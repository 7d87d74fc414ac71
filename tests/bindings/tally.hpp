#pragma once

#include "bindings/handles.hpp"

#include <array>
#include <utility>

namespace lockhit::test {

/// A game made of callbacks. Each order adds a row with its first byte and a roll of a die, and is an event.
struct Tally {
    struct Row {
        std::uint8_t byte = 0;
        std::int64_t roll = 0;
    };

    std::array<Row, 64> rows{};
    std::uint32_t row_count = 0;
    std::int32_t sum = 0;
    LockhitRng rng{};
    std::vector<LockhitEventKey> events;
    /// Added to the sum by each tick: a bug that no snapshot holds.
    std::int32_t drift = 0;
    bool fails = false;
    /// Destroyed by the next walk.
    LockhitReplayPlayer* doomed = nullptr;
    int releases = 0;
    /// A factory made it, so its release deletes it.
    bool is_owned = false;

    static Tally& of(void* user) { return *static_cast<Tally*>(user); }

    void run_tick(LockhitSimulation* simulation, const LockhitCommands* commands) {
        events.clear();
        for (std::uint32_t i = 0; i < ask<std::uint32_t>(lockhit_commands_count, commands); ++i) {
            const auto command = ask<LockhitCommand>(lockhit_commands_get, commands, i);
            if (command.byte_count > 0 && row_count < rows.size()) {
                rows[row_count++] = {command.bytes[0], ask<std::int64_t>(lockhit_rng_between, &rng, 1, 6)};
                sum += command.bytes[0];
                events.push_back({command.seat, command.number, 0});
            }
        }
        REQUIRE_OK(lockhit_simulation_end_phase(simulation, "orders"));
        sum += drift;
        if (fails) {
            REQUIRE_OK(lockhit_simulation_fail(simulation, "out of dice"));
        }
        REQUIRE_OK(lockhit_simulation_end_phase(simulation, "upkeep"));
    }

    void walk(LockhitWalker* walker) {
        lockhit_player_destroy(std::exchange(doomed, nullptr));
        lockhit_walk_value(walker, "sum", LOCKHIT_TYPE_I32, &sum);
        lockhit_walk_rng(walker, "rng", &rng);
        lockhit_walk_column(walker, "row", "byte", LOCKHIT_TYPE_U8, &rows[0].byte, sizeof(Row), 64,
                            &row_count);
        lockhit_walk_column(walker, "row", "roll", LOCKHIT_TYPE_I64, &rows[0].roll, sizeof(Row), 64,
                            &row_count);
    }

    LockhitSimulationCallbacks callbacks() {
        return {sizeof(LockhitSimulationCallbacks),
                this,
                [](void* user) {
                    ++of(user).releases;
                    if (of(user).is_owned) {
                        delete &of(user);
                    }
                },
                [](void* user, LockhitSimulation* simulation, const LockhitCommands* commands) {
                    of(user).run_tick(simulation, commands);
                },
                [](void* user, LockhitWalker* walker) { of(user).walk(walker); },
                [](void* user) -> LockhitResult {
                    return of(user).sum >= 0 ? LOCKHIT_OK
                                             : lockhit_fail(LOCKHIT_CORRUPT, "the sum is negative");
                },
                [](void* user, std::uint32_t index, LockhitEventKey* key) -> LockhitBool {
                    if (index >= of(user).events.size()) {
                        return 0;
                    }
                    *key = of(user).events[index];
                    return 1;
                }};
    }

    static LockhitSimulationInfo info() {
        auto info = sized<LockhitSimulationInfo>();
        info.name = "test.tally";
        return info;
    }

    void create(LockhitSimulation** simulation) {
        const LockhitSimulationInfo named = info();
        const LockhitSimulationCallbacks table = callbacks();
        REQUIRE_OK(lockhit_simulation_create(&named, &table, simulation));
    }
};

inline constexpr LockhitSimulationFactory tally_factory{
    sizeof(LockhitSimulationFactory), nullptr,
    [](void* last_made, const LockhitSimulationInfo* asked, LockhitSimulation** simulation) -> LockhitResult {
        if (std::string_view{asked->name} != "test.tally") {
            return lockhit_fail(LOCKHIT_UNSUPPORTED, "only tallies here");
        }
        auto* game = new Tally;
        game->is_owned = true;
        if (last_made != nullptr) {
            *static_cast<Tally**>(last_made) = game;
        }
        game->create(simulation);
        return LOCKHIT_OK;
    }};

inline void add_byte(LockhitCommands* commands, std::uint32_t number, std::uint8_t byte) {
    const LockhitCommand command{sizeof command, LOCKHIT_COMMAND_ORDER, 0, number, &byte, 1};
    REQUIRE_OK(lockhit_commands_add(commands, &command));
}

} // namespace lockhit::test
