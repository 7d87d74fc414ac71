#pragma once

#include "lockhit/combat/defs.hpp"
#include "lockhit/combat/event.hpp"
#include "lockhit/combat/overrides.hpp"
#include "lockhit/combat/unit_data.hpp"
#include "lockhit/combat/views.hpp"

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace lockhit {

namespace detail {
struct Fight;
struct WorldAccess;
} // namespace detail

/// A fight: units run by a ruleset, stepped by commands. Use it as it is, or derive from it to add the game's
/// own state and code, through the functions in overrides.hpp. One thread at a time may use a world, for
/// previews too.
class World : public detail::WorldOverrides {
public:
    explicit World(const Ruleset& rules, const WorldDef& def = {});
    World(World&& other) noexcept;
    World& operator=(World&& other) noexcept;
    ~World() override;

    [[nodiscard]] const Ruleset& rules() const;

    /// What happened in the last tick, in order. Valid until the next step or restore.
    [[nodiscard]] std::span<const Event> events() const;

    /// Has each tick from now on keep where every unit and carrier came from, for their views to draw between
    /// ticks. It changes no result.
    void keep_previous_poses(bool wanted);

    /// Has each tick from now on keep its `area_tests` and `hit_tests`. That is slow, and changes no result.
    void keep_area_tests(bool wanted);
    /// Those of the last step, in order. Valid until the next step or restore.
    [[nodiscard]] std::span<const AreaTest> area_tests() const;
    /// Each unit that the last step hit or came near, and what came of it. Valid as long as `area_tests`.
    [[nodiscard]] std::span<const HitTest> hit_tests() const;

    /// Every unit, dead or alive, by index.
    [[nodiscard]] std::vector<UnitId> units() const;
    /// Nothing for a stale id.
    [[nodiscard]] std::optional<UnitView> unit(UnitId id) const;
    /// With what its statuses swap in and grant. Nothing for a stale id or an empty slot.
    [[nodiscard]] std::optional<SkillView> skill(UnitId id, std::uint8_t slot) const;
    /// A stat with its modifiers applied, a unit's variable or its `level`. Nothing for a stale id or an
    /// unknown stat.
    [[nodiscard]] std::optional<Amount> stat(UnitId id, std::string_view name) const;
    [[nodiscard]] bool has_tag(UnitId id, std::string_view tag) const;
    /// In the order applied.
    [[nodiscard]] std::vector<StatusView> statuses(UnitId id) const;
    /// In the order started.
    [[nodiscard]] std::vector<CarrierView> carriers() const;

    /// The order that the unit is carrying out, and then those that are queued.
    [[nodiscard]] std::vector<Order> orders(UnitId id) const;
    /// The points that it has yet to walk through, up to its goal.
    [[nodiscard]] std::vector<Vec2> path(UnitId id) const;
    /// Nothing until the match has ended. The world can still be stepped after that.
    [[nodiscard]] std::optional<MatchEnd> match_end() const;

    // Each of these replaces the contents of `found`. From `clip`, units are where they stood as the tick
    // began.

    /// The living units that the shape hits, by index.
    void find_units(const Shape& shape, const Pose& pose, std::vector<UnitId>& found) const;
    /// The `count` living units whose bodies are nearest and within `range`, by distance and then by index.
    void find_nearest(Vec2 from, Amount range, std::size_t count, std::vector<UnitId>& found) const;

    /// Whether the team may aim at the unit, as far as vision goes. False for a stale id.
    [[nodiscard]] bool sees(Team team, UnitId id) const;
    /// Whether the team would see a unit there that has no stealth.
    [[nodiscard]] bool sees(Team team, Vec2 point) const;
    /// To draw fog of war: sets each of `cells` to 1 if the team sees its centre, and otherwise to 0.
    void fill_vision(Team team, const VisionGrid& grid, std::span<std::uint8_t> cells) const;

    /// Why the order would be dropped in the next tick, whichever seat gave it.
    [[nodiscard]] Refusal(check)(const Order& order) const;
    /// Who a cast would hit, and its outline. Like every query, it changes nothing.
    [[nodiscard]] Preview preview(const Order& order) const;

    // These change the state. Call them while setting up, or inside a tick from `on_command`, `move_units`,
    // `end_tick` or an effect hook. A call between ticks is in no replay, so it is an error while a recorder,
    // a server or a client has the world.

    /// Adds a unit in the lowest free slot.
    Result<UnitId> spawn(const UnitDef& def);
    /// Level 0 makes a skill unusable. What a passive skill made follows its level, and ends at 0.
    Result<void> set_skill_level(UnitId id, std::uint8_t slot, int level);

    /// Each of its own skills that is not learnt and was at the unit's level follows it.
    Result<void> set_level(UnitId id, int level);
    /// The unit drops its orders. What it has cast stays with the old team, and what its passives made does
    /// not.
    Result<void> set_team(UnitId id, Team team);
    Result<void> set_seat(UnitId id, Seat seat);
    Result<void> set_heading(UnitId id, Angle heading);
    /// Takes the place of what the unit's type gives at any level. With no value, the type's counts again.
    Result<void> set_base_stat(UnitId id, std::string_view name, std::optional<Amount> value);
    /// A unit's variable. Its `levels` apply, and its bounds and thresholds do not.
    Result<void> set_variable(UnitId id, std::string_view name, Amount value);
    Result<void> set_respawn_point(UnitId id, Vec2 point);
    /// Gives the unit a skill in its first free slot, which it keeps through death, and returns the slot.
    Result<std::uint8_t> grant_skill(UnitId id, SkillId skill, int level = 1);
    /// Empties the slot of a skill that was granted or bought. One of the unit's own goes to level 0.
    Result<void> remove_skill(UnitId id, std::uint8_t slot);
    /// The unit dies at once and for good, as when a lifetime runs out: nobody takes the kill. Its id is
    /// stale after the next tick.
    Result<void> remove(UnitId id);
    /// Cuts off the carrier with this `CarrierView::id`, so its `on_end` does not run.
    Result<void> remove_carrier(std::uint64_t id);
    /// With no winner, it is a draw. A match that ended in an earlier tick stays as it ended.
    Result<void> end_match(std::optional<Team> winner);
    /// Runs one of the rules' named actions for `call.caster`, on its target or else at its point, with its
    /// `amount`. That is the game's way to deal damage or give a status. From `end_tick` it lands in the next
    /// tick. `call.skill` may be `none`.
    Result<void> run(std::string_view action, const HookCall& call);

protected:
    /// Gives an order as the game itself, for its AI. From `on_command`, its events have that command's key,
    /// as do those of `run`.
    Refusal give(const Order& order);
    /// Puts a living unit somewhere, clamped to the world. Only `move_units` may: elsewhere it is an error.
    /// Carriers are swept against the move unless it is a teleport. A walk turns a unit that is not casting.
    Result<void> place(UnitId id, Vec2 position, MoveKind kind = MoveKind::walk);
    /// The world's generator. Between ticks, while a recorder, a server or a client has the world, it is a
    /// spare one that is no part of the state.
    [[nodiscard]] Rng& rng();

private:
    friend struct detail::WorldAccess;

    void run_tick(std::span<const Command> commands) final;
    void walk(StateWalker& walker) final;
    Result<void> after_restore() final;
    void list_events(std::vector<EventKey>& keys) const final;
    [[nodiscard]] bool has_anothers_name() const override;
    [[nodiscard]] bool vouches_for_its_state() const final;
    [[nodiscard]] bool takes_any_vouched_state() const override;
    [[nodiscard]] std::string_view library_base() const final;

    std::unique_ptr<detail::Fight> fight_;
};

/// The simulation itself if it is a `World` or derives from one, and otherwise null. It needs no RTTI.
[[nodiscard]] World* as_world(Simulation& simulation);

/// Makes the plain `World` that a replay asks for. It is the factory that `verify` takes.
Result<std::unique_ptr<Simulation>> make_world(const SimulationInfo& info);

} // namespace lockhit
