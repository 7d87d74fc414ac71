#pragma once

#include "combat/state/column_groups.hpp"
#include "lockhit/combat/event.hpp"

namespace lockhit::detail {

template <>
inline constexpr auto words_of<EventKind> = words(
    "seat_joined", "seat_left", "command_dropped", "cast_started", "cast_released", "cast_interrupted", "hit",
    "damage", "absorbed", "heal", "status_added", "status_removed", "status_resisted", "carrier_started",
    "carrier_ended", "displaced", "death", "spawn", "signal", "limit_reached", "formula_failed",
    "walk_blocked", "wall_hit", "evaded", "level_changed", "skill_changed", "match_ended");
template <>
inline constexpr auto words_of<Blockage> = words("game", "wall", "crowd");
template <>
inline constexpr auto words_of<Limit> = words("units", "casts", "carriers", "statuses", "delayed_actions",
                                              "displacements", "memories", "hits", "events", "trigger_depth",
                                              "runaway", "hops");
template <>
inline constexpr auto words_of<Refusal> = words("none", "malformed", "stale_unit", "not_yours", "dead_unit",
                                                "no_such_skill", "blocked", "busy", "cooling_down",
                                                "cannot_pay", "bad_target", "out_of_range", "world_full",
                                                "formula_failed", "between_ticks", "unseen", "unreachable",
                                                "queue_full", "cannot_learn", "items_full", "vetoed");

struct Events : RecordTable<Events, Event> {
    using RecordTable::RecordTable;

    Column<EventKind> kind{this, "kind"};
    Column<std::uint16_t> detail{this, "detail"};
    Column<SkillId> skill{this, "skill"};
    Column<CarrierTypeId> carrier{this, "carrier"};
    UnitColumn source{this, "source"};
    UnitColumn target{this, "target"};
    Column<Amount> amount{this, "amount"};
    PointColumn point{this, "", {}};
    Column<Angle> heading{this, "heading"};
    EventKeyColumn key{this};
    OptionalUnitColumn owner{this, "owner", Feature::summon_origins};

    static void pair_up(auto& events, auto& event, const auto& use) {
        use(events.kind, event.kind);
        use(events.detail, event.detail);
        use(events.skill, event.skill);
        use(events.carrier, event.carrier);
        use(events.source, event.source);
        use(events.target, event.target);
        use(events.amount, event.amount);
        use(events.point, event.point);
        use(events.heading, event.heading);
        use(events.key, event.key);
        use(events.owner, event.owner);
    }
};

/// A table of its own, so that an event with no carrier costs nothing more. Its rows follow the events'
/// order.
struct CarrierEvents : Table {
    using Table::Table;

    Column<std::uint32_t> event{this, "event_row", {.valid = row_of("event")}};
    Column<std::uint64_t> carrier_id{this, "carrier_id"};
};

/// The events of one tick.
class EventLog {
public:
    explicit EventLog(Tables* tables) : events_{tables, "event"}, of_carriers_{tables, "carrier_event"} {}

    [[nodiscard]] std::uint32_t size() const { return events_.size(); }
    /// Ends the life of every span that `list` gave.
    void clear();

    void add(const Event& event) {
        const std::uint32_t row = events_.add(event);
        if (event.carrier_id != 0) {
            const std::uint32_t link = of_carriers_.add_row();
            of_carriers_.event[link] = row;
            of_carriers_.carrier_id[link] = event.carrier_id;
        }
    }

    /// The span stays valid as more are added, since the game may add a unit while it goes through them.
    [[nodiscard]] std::span<const Event> list() const;
    /// Call it after a restore.
    void forget_list() { listed_ = 0; }
    [[nodiscard]] Result<void> check() const;

private:
    Events events_;
    CarrierEvents of_carriers_;

    /// As structs, the first `listed_` of them, and the earlier lists that those outgrew.
    mutable std::vector<Event> list_;
    mutable std::uint32_t listed_ = 0;
    mutable std::vector<std::vector<Event>> outgrown_;
};

} // namespace lockhit::detail
