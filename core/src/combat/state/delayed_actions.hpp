#pragma once

#include "combat/ruleset/schema.hpp"
#include "combat/state/column_groups.hpp"

namespace lockhit::detail {

/// What an action came from: a skill's own list, something that followed from that, or a status's trigger.
/// A `reaction` comes from an adjustment's effects or an `on_healed`, neither of which sets itself off again.
enum class StartedBy : std::uint8_t { timeline, follow_on, status, reaction };
template <>
inline constexpr auto words_of<StartedBy> = words("timeline", "follow_on", "status", "reaction");

/// A target that another unit killed has `died` only for an effect that asks so, and has otherwise
/// `survived`.
enum class Outcome : std::uint8_t { unknown, survived, killed, died };
template <>
inline constexpr auto words_of<Outcome> = words("unknown", "survived", "killed", "died");

/// What follows from this many triggers, repeated links and hops may be part of a loop.
inline constexpr std::uint8_t loop_depth = 2;

/// What an action runs with. Its fields are the words that formulas can use.
struct ActionContext {
    std::uint64_t ordinal = 0;
    Amount amount{};
    Amount travelled{};
    UnitId target{};
    Vec2 point{};
    Angle heading{};
    std::uint32_t cast = no_row;
    std::uint32_t carrier = no_row;
    std::uint32_t status = no_row;
    std::uint32_t stacks = 0;
    std::uint32_t hit_count = 1;
    std::uint16_t repeat = 0;
    std::uint8_t hop = 0;
    /// How many triggers and repeated links led here, and hops before the last of them. It stops at
    /// `loop_depth`.
    std::uint8_t depth = 0;
    /// For an action that names none.
    Anchor anchor = Anchor::caster;
    StartedBy started_by = StartedBy::follow_on;
    Outcome outcome = Outcome::unknown;
};

/// Actions that are waiting for their time, and effects that waited to learn whether they killed. An effect
/// that is `never` due holds the context of a displacement, for as long as that refers to it.
struct DelayedActions : RecordTable<DelayedActions, ActionContext> {
    using RecordTable::RecordTable;

    Column<Tick> due{this, "due"};
    /// In `Rules::effect_table` if `is_effect`, and otherwise in `Rules::action_table`.
    Column<std::uint32_t> entry{this, "entry"};
    Column<bool> is_effect{this, "is_effect"};
    /// The row is dropped if this unit dies first.
    UnitColumn bound_to{this, "bound_to"};
    Column<std::uint32_t> cast{this, "cast_row", {.valid = row_of("cast")}};
    Column<std::uint32_t> carrier{
        this, "carrier_row", {.initial = no_row, .valid = row_or_none_of("carrier")}};
    Column<std::uint64_t> ordinal{this, "ordinal"};
    Column<StartedBy> started_by{this, "started_by"};
    Column<Anchor> anchor{this, "anchor"};
    UnitColumn target{this, "target"};
    PointColumn point{this, "point_"};
    Column<Angle> heading{this, "heading"};
    Column<Amount> amount{this, "amount"};
    Column<Amount> travelled{this, "travelled"};
    Column<std::uint32_t> stacks{this, "stacks"};
    Column<std::uint32_t> hit_count{this, "hit_count"};
    Column<std::uint16_t> repeat{this, "repeat"};
    Column<std::uint8_t> hop{this, "hop"};
    Column<Outcome> outcome{this, "outcome"};
    OptionalColumn<std::uint8_t> depth{this, "depth", {.feature = Feature::open_pools}};
    OptionalColumn<std::uint32_t> status{this, "status_row", source_status};
    /// What a `repeat` that is a formula came to.
    OptionalColumn<std::uint16_t> repeats{
        this, "repeats", {.valid = {0, max_repeats + 1}, .feature = Feature::formula_numbers}};

    [[gnu::always_inline]] static void pair_up(auto& delayed, auto& context, const auto& use) {
        use(delayed.ordinal, context.ordinal);
        use(delayed.amount, context.amount);
        use(delayed.travelled, context.travelled);
        use(delayed.target, context.target);
        use(delayed.point, context.point);
        use(delayed.heading, context.heading);
        use(delayed.cast, context.cast);
        use(delayed.carrier, context.carrier);
        use(delayed.status, context.status);
        use(delayed.stacks, context.stacks);
        use(delayed.hit_count, context.hit_count);
        use(delayed.repeat, context.repeat);
        use(delayed.hop, context.hop);
        use(delayed.depth, context.depth);
        use(delayed.anchor, context.anchor);
        use(delayed.started_by, context.started_by);
        use(delayed.outcome, context.outcome);
    }
};

} // namespace lockhit::detail
