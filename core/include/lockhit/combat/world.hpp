#pragma once

#include "lockhit/combat/event.hpp"
#include "lockhit/combat/views.hpp"
#include "lockhit/state/simulation.hpp"

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace lockhit {

namespace detail {
struct Fight;
struct GameCalls;
} // namespace detail

/// The most that a world holds. A full pool turns things away and says so with a `limit_reached` event.
/// Memory is taken as it is used. `units` is clamped to 2^20 and the others to 2^24.
struct Capacities {
    std::uint32_t units = 1024;
    /// Each of these is by default a multiple of `units`, as docs/world.md lists.
    std::uint32_t casts = 0;
    std::uint32_t carriers = 0;
    std::uint32_t statuses = 0;
    std::uint32_t delayed_actions = 0;
    std::uint32_t displacements = 0;
    std::uint32_t memories = 0;
    /// Actions run, units that their areas pick and effects gathered in one tick.
    std::uint32_t hits = 0;
    /// In one tick.
    std::uint32_t events = 0;
};

struct WorldDef {
    std::uint64_t seed = 0;
    Capacities capacities{};
    /// What its replays ask for. Names that start with `lockhit.` are reserved. A game that derives from
    /// `World` must give its own: under this one, `lockhit verify` runs a plain world and calls honest
    /// replays a desync.
    std::string name = "lockhit.world";
    /// The game's own number, to raise when its code or columns change a tick. The version of lockhit's own
    /// combat is the rules' `combat_version`.
    std::uint32_t behaviour_version = 1;
};

struct UnitDef {
    UnitTypeId type = UnitTypeId::none;
    Team team{};
    /// Who may give it orders.
    Seat seat = no_seat;
    /// Where it starts and respawns.
    Vec2 position{};
    Angle heading{};
    /// Of the unit and, to begin with, each of its skills. From 1 to 255.
    int level = 1;
    /// With no other order, it walks to and fro between here and its start.
    std::optional<Vec2> patrol{};
    /// How long its skills take to become ready.
    std::uint32_t ready_in_ticks = 0;
    /// The game's own id for it.
    std::uint64_t game_id = 0;
};

/// Why a unit is moving.
enum class MoveKind : std::uint8_t { walk, displacement, teleport };

enum class Relation : std::uint8_t { ally, enemy, neutral };

/// A fight: units run by a ruleset, stepped by commands. Use it as it is, or derive from it to add the game's
/// own state and code. One thread at a time may use a world, for previews too.
class World : public Simulation {
public:
    explicit World(const Ruleset& rules, const WorldDef& def = {});
    World(World&& other) noexcept;
    World& operator=(World&& other) noexcept;
    ~World() override;

    [[nodiscard]] const Ruleset& rules() const;

    /// What happened in the last tick, in order. Valid until the next step or restore.
    [[nodiscard]] std::span<const Event> events() const;

    /// Has each tick from now on keep its `area_tests`. That is slow, and changes no result.
    void keep_area_tests(bool wanted);
    /// Those of the last step, in order. Valid until the next step or restore.
    [[nodiscard]] std::span<const AreaTest> area_tests() const;

    /// Every unit, dead or alive, by index.
    [[nodiscard]] std::vector<UnitId> units() const;
    /// Nothing for a stale id.
    [[nodiscard]] std::optional<UnitView> unit(UnitId id) const;
    /// Nothing for a stale id or an empty slot.
    [[nodiscard]] std::optional<SkillView> skill(UnitId id, std::uint8_t slot) const;
    /// A stat with its modifiers applied. Nothing for a stale id or an unknown stat.
    [[nodiscard]] std::optional<Amount> stat(UnitId id, std::string_view name) const;
    [[nodiscard]] bool has_tag(UnitId id, std::string_view tag) const;
    /// In the order applied.
    [[nodiscard]] std::vector<StatusView> statuses(UnitId id) const;
    /// In the order started.
    [[nodiscard]] std::vector<CarrierView> carriers() const;

    /// Why the order would be dropped in the next tick, whichever seat gave it.
    [[nodiscard]] Refusal check(const Order& order) const;
    /// Who a cast would hit, and its outline. Like every query, it changes nothing.
    [[nodiscard]] Preview preview(const Order& order) const;

    // These change the state. Call them while setting up, before a recorder, a server or a snapshot has seen
    // the world, or inside a tick from `on_command`, `move_units`, `end_tick` or an effect hook. A call
    // between ticks is in no replay, and so is a desync.

    /// Adds a unit in the lowest free slot.
    Result<UnitId> spawn(const UnitDef& def);
    /// Level 0 makes a skill unusable. A passive skill runs at the unit's next respawn, or at once if it was
    /// at 0.
    Result<void> set_skill_level(UnitId id, std::uint8_t slot, int level);

    /// Runs one of the rules' named actions for `call.caster`, on its target or else at its point, with its
    /// `amount`. That is the game's way to deal damage or give a status. From `end_tick` it lands in the next
    /// tick.
    Result<void> run(std::string_view action, const HookCall& call);

protected:
    /// Gives an order as the game itself, for its AI.
    Refusal give(const Order& order);
    /// Puts a living unit somewhere, clamped to the world. Only `move_units` may: elsewhere it is an error.
    /// Carriers are swept against the move unless it is a teleport.
    Result<void> place(UnitId id, Vec2 position, MoveKind kind = MoveKind::walk);
    /// The world's generator, for use inside a tick.
    [[nodiscard]] Rng& rng();

private:
    friend struct detail::GameCalls;

    // What a game may override. Each runs inside the tick, and must be deterministic.

    /// Shows the game's own columns, after the world's.
    virtual void walk_game(StateWalker& /*walker*/) {}
    /// As `Simulation::after_restore`, once the world's own state has passed.
    virtual Result<void> after_game_restore() { return {}; }
    /// Takes a command that starts with `first_game_command` or more. False drops it as malformed.
    virtual bool on_command(const Command& /*command*/) { return false; }
    /// The game's own movement and pathing, through `place`. Runs after the world has moved its units.
    virtual void move_units() {}
    /// Where a move that the world makes really ends, as at a wall.
    [[nodiscard]] virtual Vec2 clip(UnitId /*unit*/, Vec2 /*from*/, Vec2 to, MoveKind /*kind*/) const {
        return to;
    }
    /// For filters with `line_of_sight`.
    [[nodiscard]] virtual bool can_see(Vec2 /*from*/, UnitId /*target*/) const { return true; }
    /// How a caster's team regards another.
    [[nodiscard]] virtual Relation relation(Team caster, Team other) const {
        return caster == other ? Relation::ally : Relation::enemy;
    }
    /// Runs last in a tick, when `events` tells what happened.
    virtual void end_tick() {}

    void run_tick(std::span<const Command> commands) final;
    void walk(StateWalker& walker) final;
    Result<void> after_restore() final;
    void list_events(std::vector<EventKey>& keys) const final;

    std::unique_ptr<detail::Fight> fight_;
};

/// Makes the plain `World` that a replay asks for. It is the factory that `verify` takes.
Result<std::unique_ptr<Simulation>> make_world(const SimulationInfo& info);

} // namespace lockhit
