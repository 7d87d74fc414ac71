#include "unit_tracks.hpp"

#include "combat/ruleset/rules.hpp"
#include "lockhit/base/text.hpp"
#include "lockhit/math/decimal.hpp"

#include <fmt/format.h>

#include <array>

namespace lockhit::viewer {
namespace {

void append(std::string& list, std::string_view separator, std::string_view item) {
    list.append(list.empty() ? "" : separator).append(item);
}

std::string state_text(const UnitView& unit, const Ruleset& rules) {
    if (!unit.alive) {
        return unit.respawns_at ? fmt::format("dead until {}", count(*unit.respawns_at)) : "dead";
    }
    return unit.cast ? "casting " + printable(rules.name_of(unit.cast->skill)) : "alive";
}

std::string statuses_text(const World& world, UnitId id) {
    std::string text;
    for (const StatusView& status : world.statuses(id)) {
        append(text, ", ", printable(world.rules().name_of(status.id)));
        text += status.stacks > 1 ? fmt::format(" ×{}", status.stacks) : "";
        text += status.ends_at ? fmt::format(" until {}", count(*status.ends_at)) : "";
    }
    return text;
}

std::string skill_text(const SkillView& skill, Tick now) {
    if (skill.level == 0) {
        return "not learnt";
    }
    std::string text = skill.passive ? "passive" : "ready";
    if (!skill.passive && skill.recharged_at > now + 1) {
        text = skill.charges == 0 ? "recharged" : fmt::format("{} ready, all", skill.charges);
        text += fmt::format(" at {}", count(skill.recharged_at));
    }
    return skill.level == 1 ? text : fmt::format("level {}, {}", skill.level, text);
}

const char* word_for(OrderKind kind) {
    constexpr std::array words{"stop",   "move",          "cast",  "attack", "attack_move", "hold",
                               "follow", "cast_in_range", "learn", "buy",    "sell"};
    const auto index = static_cast<std::size_t>(kind);
    return index < words.size() ? words[index] : "order";
}

bool is_cast(const Order& order) {
    return order.kind == OrderKind::cast || order.kind == OrderKind::cast_in_range;
}

bool has_point(const World& world, const Order& order) {
    if (!is_cast(order)) {
        return order.kind == OrderKind::move || order.kind == OrderKind::attack_move;
    }
    const std::optional<SkillView> skill = world.skill(order.unit, order.slot);
    return order.target == no_unit && skill && skill->aim != Aim::none;
}

} // namespace

UnitTracks::UnitTracks(const Ruleset& rules, Tracks& tracks, Roster& roster)
    : tracks_{tracks}, roster_{roster} {
    const detail::Rules& all = detail::RulesetAccess::rules(rules);
    has_vision_ = all.has_fog || all.has_detection;
    for (const detail::Variable& variable : all.variables) {
        if (variable.of == detail::VariableOf::unit) {
            variables_.emplace_back(variable.name,
                                    listed("variable " + printable(variable.name), exact_steps));
        }
    }
}

ColumnId UnitTracks::drawn(const std::string& name, std::int32_t steps, bool is_motion) {
    return tracks_.add_column({.table = "unit", .name = name, .steps = steps, .is_motion = is_motion});
}

ColumnId UnitTracks::listed(const std::string& name, std::int32_t steps) {
    return tracks_.add_column({.table = "unit", .name = name, .steps = steps, .is_listed = true});
}

void UnitTracks::set_unless_empty(ColumnId column, std::uint32_t row, const std::string& text) {
    if (!text.empty()) {
        tracks_.set_text(column, row, text);
    }
}

void UnitTracks::add(const World& world, Tick tick) {
    // All are noted first, since one unit's fields name other units and teams.
    std::vector<std::pair<UnitView, std::uint32_t>> units;
    for (const UnitId id : world.units()) {
        const UnitView unit = *world.unit(id);
        units.emplace_back(unit, roster_.note(world, unit, tick));
    }
    for (const auto& [unit, row] : units) {
        add_body(unit, row);
        tracks_.set_text(state_, row, state_text(unit, world.rules()));
        set_unless_empty(statuses_, row, statuses_text(world, unit.id));
        add_amounts(world, unit, row);
        add_orders(world, unit, row);
        add_walk(world, unit, row);
        add_skills(world, unit, row, tick);
        if (has_vision_) {
            add_vision(world, unit, row);
        }
    }
}

void UnitTracks::add_body(const UnitView& unit, std::uint32_t row) {
    tracks_.set(x_, row, unit.body.position.x.raw());
    tracks_.set(y_, row, unit.body.position.y.raw());
    tracks_.set(radius_, row, unit.body.radius.raw());
    tracks_.set(heading_, row, ((std::int64_t{unit.heading.raw()} * 3600 + (1LL << 31)) >> 32) % 3600);
    tracks_.set(team_, row, static_cast<int>(unit.team));
    if (unit.seat != no_seat) {
        tracks_.set(seat_, row, static_cast<int>(unit.seat));
    }
}

void UnitTracks::add_amounts(const World& world, const UnitView& unit, std::uint32_t row) {
    const auto set_unless_zero = [&](ColumnId column, Amount amount) {
        if (amount != Amount{}) {
            tracks_.set_amount(column, row, amount);
        }
    };
    tracks_.set(level_, row, unit.level);
    tracks_.set_amount(health_, row, unit.health);
    tracks_.set_amount(max_health_, row, unit.max_health);
    set_unless_zero(shield_, unit.shield);
    set_unless_zero(resource_, unit.resource);
    for (const auto& [name, column] : variables_) {
        set_unless_zero(column, world.stat(unit.id, name).value_or(Amount{}));
    }
}

void UnitTracks::add_orders(const World& world, const UnitView& unit, std::uint32_t row) {
    order_texts_.resize(std::max<std::size_t>(order_texts_.size(), row + 1));
    OrderTexts& texts = order_texts_[row];
    if (std::vector<Order> orders = world.orders(unit.id); orders != texts.orders) {
        texts = {std::move(orders), {}, {}};
        for (const Order& order : texts.orders) {
            append(texts.words, ", then ", word_for(order.kind));
            texts.words += is_cast(order) ? fmt::format(" slot {}", order.slot) : "";
            if (order.target != no_unit) {
                texts.words += " on " + roster_.name_of(order.target);
                append(texts.aims, " ", std::to_string(roster_.number_of(order.target)));
            }
            if (has_point(world, order)) {
                texts.words += (is_cast(order) ? " at " : " to ") + to_string(order.point);
                append(texts.aims, " ", to_string(order.point));
            }
        }
    }
    set_unless_empty(orders_, row, texts.words);
    set_unless_empty(aims_, row, texts.aims);
}

void UnitTracks::add_walk(const World& world, const UnitView& unit, std::uint32_t row) {
    set_unless_empty(route_, row, printable(world.rules().name_of(unit.route)));
    if (!unit.goal) {
        return;
    }
    tracks_.set(goal_x_, row, unit.goal->x.raw());
    tracks_.set(goal_y_, row, unit.goal->y.raw());
    std::string path;
    for (const Vec2 point : world.path(unit.id)) {
        append(path, " ", point == *unit.goal ? "goal" : to_string(point));
    }
    set_unless_empty(path_, row, path);
}

void UnitTracks::add_skills(const World& world, const UnitView& unit, std::uint32_t row, Tick tick) {
    const auto slots =
        static_cast<std::uint8_t>(detail::RulesetAccess::rules(world.rules()).castable_slots());
    for (std::uint8_t slot = 0; slot < slots; ++slot) {
        if (const std::optional<SkillView> skill = world.skill(unit.id, slot)) {
            const auto [column, is_new] = skills_.try_emplace({slot, skill->id});
            if (is_new) {
                column->second = listed(
                    fmt::format("{}: {}", slot, printable(world.rules().name_of(skill->id))), text_steps);
            }
            tracks_.set_text(column->second, row, skill_text(*skill, tick));
        }
    }
}

void UnitTracks::add_vision(const World& world, const UnitView& unit, std::uint32_t row) {
    if (const Amount sight = world.stat(unit.id, "sight").value_or(Amount{}); sight != Amount{}) {
        tracks_.set_amount(sight_, row, sight);
    }
    std::string teams;
    for (const Team team : roster_.teams()) {
        if (world.sees(team, unit.id)) {
            append(teams, ", ", std::to_string(static_cast<int>(team)));
        }
    }
    set_unless_empty(seen_by_, row, teams);
}

} // namespace lockhit::viewer
