#pragma once

#include "lockhit/lockhit.h"
#include "support/catch.hpp"

#include <array>
#include <string>
#include <string_view>

#define REQUIRE_OK(call)                                                                                     \
    do {                                                                                                     \
        const LockhitResult required = (call);                                                               \
        INFO(#call << ": " << lockhit_last_error());                                                         \
        REQUIRE(required == LOCKHIT_OK);                                                                     \
    } while (false)

#define CHECK_REFUSED(call, code, words)                                                                     \
    do {                                                                                                     \
        CHECK((call) == (code));                                                                             \
        CHECK_CONTAINS(std::string{lockhit_last_error()}, words);                                            \
    } while (false)

namespace lockhit::test {

/// Destroys a handle at the end of a scope. It passes for the handle, and `out` is the place to make one in.
template <class T, void (*Destroy)(T*)>
class Owned {
public:
    Owned() = default;
    Owned(const Owned&) = delete;
    Owned& operator=(const Owned&) = delete;
    ~Owned() { reset(); }

    void reset() {
        Destroy(handle_);
        handle_ = nullptr;
    }
    T** out() {
        reset();
        return &handle_;
    }
    [[nodiscard]] T* get() const { return handle_; }
    operator T*() const { return handle_; }

private:
    T* handle_ = nullptr;
};

using OwnedShape = Owned<LockhitShape, lockhit_shape_destroy>;
using OwnedIndex = Owned<LockhitIndex, lockhit_index_destroy>;
using OwnedMap = Owned<LockhitMap, lockhit_map_destroy>;
using OwnedPathfinder = Owned<LockhitPathfinder, lockhit_pathfinder_destroy>;
using OwnedCommands = Owned<LockhitCommands, lockhit_commands_destroy>;
using OwnedSimulation = Owned<LockhitSimulation, lockhit_simulation_destroy>;
using OwnedSnapshot = Owned<LockhitSnapshot, lockhit_snapshot_destroy>;
using OwnedRules = Owned<LockhitRuleset, lockhit_ruleset_destroy>;
using OwnedTransport = Owned<LockhitTransport, lockhit_transport_destroy>;
using OwnedNetwork = Owned<LockhitSimulatedNetwork, lockhit_network_destroy>;
using OwnedServer = Owned<LockhitServer, lockhit_server_destroy>;
using OwnedClient = Owned<LockhitClient, lockhit_client_destroy>;
using OwnedRecorder = Owned<LockhitRecorder, lockhit_recorder_destroy>;
using OwnedPlayer = Owned<LockhitReplayPlayer, lockhit_player_destroy>;

/// A struct that can grow, with its defaults.
template <class T>
T sized() {
    T value{};
    value.size = sizeof(T);
    return value;
}

constexpr LockhitFixed whole(int number) {
    return number * LOCKHIT_ONE;
}

/// What a function writes to its last parameter.
template <class Answer, class Function, class... Arguments>
Answer ask(Function function, Arguments&&... arguments) {
    Answer answer{};
    if constexpr (requires { answer.size; }) {
        answer.size = sizeof answer;
    }
    REQUIRE_OK(function(arguments..., &answer));
    return answer;
}

/// The list that a function writes, once it has been asked how long that is.
template <class Item, class Function, class... Arguments>
std::vector<Item> list(Function function, Arguments&&... arguments) {
    std::uint32_t count = 99;
    const LockhitResult asked = function(arguments..., nullptr, 0, &count);
    REQUIRE(asked == (count == 0 ? LOCKHIT_OK : LOCKHIT_SHORT_BUFFER));
    std::vector<Item> items(count);
    if constexpr (requires { items[0].size; }) {
        items.assign(count, sized<Item>());
    }
    REQUIRE_OK(function(arguments..., items.data(), count, &count));
    return items;
}

template <class Function, class... Arguments>
std::string text(Function function, Arguments&&... arguments) {
    const std::vector<char> letters = list<char>(function, arguments...);
    REQUIRE(letters.back() == '\0');
    return letters.data();
}

inline std::uint64_t hash_of(const LockhitSimulation* simulation) {
    return ask<std::uint64_t>(lockhit_simulation_hash, simulation);
}

inline LockhitRulesSource source_of(std::string_view yaml) {
    return {"rules.yaml", reinterpret_cast<const std::uint8_t*>(yaml.data()), yaml.size()};
}

/// Places for answers that no test reads.
struct Sink {
    std::array<char, 65536> text{};
    std::array<std::uint8_t, 65536> bytes{};
    std::array<std::uint32_t, 8> u32s{};
    std::array<std::uint64_t, 8> u64s{};
    std::array<LockhitOutlinePoint, 512> outline{};
    std::uint32_t u32 = 0;
    std::uint64_t u64 = 0;
    std::int64_t i64 = 0;
    LockhitBool yes = 0;
    LockhitVec2 point{};
};

/// A hero at the origin, on seat 0, and two foes at x = 2 and x = 3. All are of the rules' type `knight`.
struct Skirmish {
    static constexpr std::string_view plain_rules = R"(
skills:
  cleave:
    aim: direction
    cooldown: 1s
    actions:
      - {area: sector radius=4 angle=60, damage: 30, add_status: dazed}
      - {start_carrier: mist}
carriers:
  mist: {motion: still, lifetime: 1s, area: ring inner=1 radius=2}
statuses:
  dazed: {duration: 1s, tags: dizzy}
actions:
  strike: {damage: amount}
units:
  knight: {health: 100, radius: 0.5, speed: 30, stats: {power: 40}, skills: cleave}
)";

    explicit Skirmish(std::string_view yaml = plain_rules, const LockhitLoadOptions* options = nullptr,
                      const LockhitWorldDef* def = nullptr) {
        const LockhitRulesSource source = source_of(yaml);
        REQUIRE_OK(lockhit_ruleset_parse(&source, 1, options, rules.out()));
        REQUIRE_OK(lockhit_world_create(rules, def, world.out()));
        REQUIRE_OK(lockhit_commands_create(commands.out()));
        knight.type = ask<std::uint32_t>(lockhit_ruleset_find, rules, LOCKHIT_ENTRY_UNIT_TYPE, "knight");
        knight.has_seat = 1;
        hero = ask<LockhitUnitId>(lockhit_world_spawn, world, &knight);
        knight.team = knight.seat = 1;
        knight.position.x = whole(2);
        near = ask<LockhitUnitId>(lockhit_world_spawn, world, &knight);
        knight.position.x = whole(3);
        far = ask<LockhitUnitId>(lockhit_world_spawn, world, &knight);
        cast.kind = LOCKHIT_ORDER_CAST;
        cast.unit = hero;
        cast.point.x = whole(4);
    }

    void step(const LockhitOrder* order = nullptr) const {
        REQUIRE_OK(lockhit_commands_clear(commands));
        if (order != nullptr) {
            REQUIRE_OK(lockhit_commands_add_order(commands, 0, 0, order));
        }
        REQUIRE_OK(lockhit_simulation_step(world, commands));
    }

    [[nodiscard]] LockhitUnitView view(LockhitUnitId unit) const {
        return ask<LockhitUnitView>(lockhit_world_unit, world, unit);
    }

    OwnedRules rules;
    OwnedSimulation world;
    OwnedCommands commands;
    LockhitUnitDef knight = sized<LockhitUnitDef>();
    LockhitOrder cast = sized<LockhitOrder>();
    LockhitUnitId hero = 0;
    LockhitUnitId near = 0;
    LockhitUnitId far = 0;
};

} // namespace lockhit::test
