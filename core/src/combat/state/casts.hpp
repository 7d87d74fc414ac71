#pragma once

#include "combat/state/column_groups.hpp"

namespace lockhit::detail {

/// A cast that is `released` is paid for, and has yet to start its actions.
enum class Stage : std::uint8_t { winding_up, released, channelling, over, interrupted };
template <>
inline constexpr auto words_of<Stage> = words("winding_up", "released", "channelling", "over", "interrupted");

/// Who casts what, and at what. An order is judged and previewed with one of these, before there is a row.
struct Cast {
    EventKey key{};
    UnitId caster{};
    UnitId target{};
    /// Of a caster that is a summon.
    UnitId owner{};
    Vec2 origin{};
    Vec2 point{};
    /// What was paid for it. A trigger's own cast has that of the cast that set it off.
    Amount cost{};
    Angle heading{};
    Tick release_at{};
    /// The status that put its skill in the slot, until the cast is over.
    std::uint32_t status = no_row;
    /// The ticks for which it is charged up.
    std::uint32_t charged = 0;
    UnitTypeId caster_type{};
    SkillId skill{};
    std::uint8_t caster_level = 1;
    std::uint8_t level = 1;
    std::uint8_t slot = 0;
    Team team{};
    /// Whether it runs the skill's `passive_actions`.
    bool is_passive_part = false;
};

/// Who is behind something. A row lasts as long as anything that it led to, and may outlast the caster.
struct Casts : RecordTable<Casts, Cast> {
    using RecordTable::RecordTable;

    /// `none` has the bits of -1.
    Column<SkillId> skill{this, "skill", {.valid = {-1, rules().skills.size() + 1}}};
    Column<std::uint8_t> level{this, "level", {.initial = 1, .valid = not_zero}};
    Column<std::uint8_t> slot{
        this, "slot", {.valid = {0, std::max<std::size_t>(rules().castable_slots(), 1)}}};
    Column<Stage> stage{this, "stage", {.initial = Stage::over}};
    Column<bool> automatic{this, "automatic"};
    /// A wind-up takes at least one tick, so the true time may be earlier than usual.
    FineTimeColumn release_at{this, "release_at", {}, 3 * fine_tick / 2};
    Column<Tick> ends_at{this, "ends_at"};
    UnitColumn caster{this, "caster"};
    Column<UnitTypeId> caster_type{this, "caster_type", {.valid = entry_of(NameKind::unit_type)}};
    Column<std::uint8_t> caster_level{this, "caster_level", {.initial = 1, .valid = not_zero}};
    Column<Team> team{this, "team"};
    UnitColumn target{this, "target"};
    PointColumn origin{this, "origin_"};
    PointColumn point{this, "point_"};
    Column<Angle> heading{this, "heading"};
    EventKeyColumn key{this};
    /// Set once a passive's own cast has given its unit its statuses.
    OptionalColumn<bool> granted{this, "granted", {.feature = Feature::tied_passives}};
    OptionalColumn<std::uint32_t> status{this, "status_row", source_status};
    OptionalUnitColumn owner{this, "owner", Feature::summon_origins};
    /// The length of a `channel` that is a formula.
    OptionalColumn<FineTime> channel{
        this, "channel", {.valid = fine_lengths, .feature = Feature::formula_numbers}};
    /// The ticks of its wind-up, which a formula may have given.
    OptionalColumn<std::uint32_t> wind_up{this, "wind_up", {.feature = Feature::formula_numbers}};
    OptionalColumn<std::uint32_t> charged{
        this, "charged", {.valid = {0, max_ticks + 2}, .feature = Feature::charged_casts}};
    OptionalColumn<bool> is_passive_part{this, "is_passive_part", {.feature = Feature::passive_parts}};
    /// Of a trigger's own cast: the skill that set it off.
    OptionalColumn<SkillId> cause_skill{this,
                                        "cause_skill",
                                        {.initial = SkillId::none,
                                         .valid = {-1, rules().skills.size() + 1},
                                         .feature = Feature::repeated_casts}};
    OptionalColumn<std::uint8_t> cause_level{
        this, "cause_level", {.initial = 1, .valid = not_zero, .feature = Feature::repeated_casts}};
    OptionalColumn<Amount> cost{this, "cost", {.valid = not_negative, .feature = Feature::cast_costs}};

    [[gnu::always_inline]] static void pair_up(auto& casts, auto& cast, const auto& use) {
        use(casts.key, cast.key);
        use(casts.caster, cast.caster);
        use(casts.target, cast.target);
        use(casts.origin, cast.origin);
        use(casts.point, cast.point);
        use(casts.heading, cast.heading);
        use(casts.release_at.tick, cast.release_at);
        use(casts.caster_type, cast.caster_type);
        use(casts.skill, cast.skill);
        use(casts.caster_level, cast.caster_level);
        use(casts.level, cast.level);
        use(casts.slot, cast.slot);
        use(casts.team, cast.team);
        use(casts.owner, cast.owner);
        use(casts.status, cast.status);
        use(casts.charged, cast.charged);
        use(casts.is_passive_part, cast.is_passive_part);
        use(casts.cost, cast.cost);
    }
};

} // namespace lockhit::detail
