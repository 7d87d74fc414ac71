#include "viewer/unit_track.hpp"

#include "lockhit/math/decimal.hpp"
#include "lockhit/math/drawing.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lockhit::viewer {
namespace {

std::string unless_zero(Amount amount) {
    return amount == Amount{} ? "" : to_string(amount);
}

std::string statuses_text(const World& world, UnitId id) {
    std::string text;
    for (const StatusView& status : world.statuses(id)) {
        text += fmt::format("{}{}", text.empty() ? "" : ", ", world.rules().name_of(status.id));
        text += status.stacks > 1 ? fmt::format(" ×{}", status.stacks) : "";
        text += status.ends_at ? fmt::format(" until {}", count(*status.ends_at)) : "";
    }
    return text;
}

std::string skill_text(const std::optional<SkillView>& content, Tick now) {
    if (!content) {
        return "taken away";
    }
    const SkillView& skill = *content;
    if (skill.passive || skill.level == 0) {
        return skill.level == 0 ? "not learnt" : "passive";
    }
    if (skill.recharged_at <= now + 1) {
        return "ready";
    }
    return fmt::format("{} at {}",
                       skill.charges == 0 ? "recharged" : fmt::format("{} ready, all", skill.charges),
                       count(skill.recharged_at));
}

} // namespace

void UnitTrack::Path::add(Fixed next) {
    const std::int64_t moved = next.raw() - std::exchange(position, next.raw());
    if (moved != velocity) {
        changes.insert(changes.end(), {std::exchange(waited, 0), moved - std::exchange(velocity, moved)});
    }
    ++waited;
}

void UnitTrack::add(const World& world, const UnitView& unit, Tick tick, StringTable& texts) {
    const bool is_first = fields_.empty();
    x_.add(unit.body.position.x);
    y_.add(unit.body.position.y);

    std::size_t next = 0;
    // Most numbers stay as they are for many ticks, and writing one out takes long.
    const auto note = [&](std::string_view name, bool may_differ, const auto& make_text) {
        Field& field = is_first ? fields_.emplace_back(Field{std::string{name}}) : fields_[next++];
        if (std::string text = is_first || may_differ ? make_text() : field.text; text != field.text) {
            field.changes.insert(field.changes.end(), {count(tick), texts.index_of(text)});
            field.text = std::move(text);
        }
    };
    note("state", true,
         [&] { return std::string{!unit.alive ? "dead" : (unit.casting ? "casting" : "alive")}; });
    note("heading", unit.heading != unit_.heading, [&] { return to_string(unit.heading.degrees()); });
    note("goal", unit.goal != unit_.goal, [&] { return unit.goal ? to_string(*unit.goal) : ""; });
    note("health", unit.health != unit_.health, [&] { return to_string(unit.health); });
    note("max_health", unit.max_health != unit_.max_health, [&] { return to_string(unit.max_health); });
    note("shield", unit.shield != unit_.shield, [&] { return unless_zero(unit.shield); });
    note("resource", unit.resource != unit_.resource, [&] { return unless_zero(unit.resource); });
    note("statuses", true, [&] { return statuses_text(world, unit.id); });
    std::uint8_t slot = 0;
    for (const SkillId id : world.rules().skills_of(unit.type)) {
        const std::string name = is_first ? fmt::format("{}: {}", slot, world.rules().name_of(id)) : "";
        note(name, true, [&] { return skill_text(world.skill(unit.id, slot), tick); });
        ++slot;
    }
    unit_ = unit;
    last_ = tick;
}

nlohmann::ordered_json UnitTrack::to_json() const {
    using Json = nlohmann::ordered_json;
    Json fields = Json::object();
    for (const Field& field : fields_) {
        fields[field.name] = field.changes;
    }
    return {{"name", name_},
            {"named", has_own_name_},
            {"index", unit_.id.index},
            {"team", static_cast<int>(unit_.team)},
            {"seat", unit_.seat == no_seat ? Json{} : Json(static_cast<int>(unit_.seat))},
            {"radius", to_double(unit_.body.radius)},
            {"obstacle", is_obstacle_},
            {"first", count(first_)},
            {"last", count(last_)},
            {"x", x_.changes},
            {"y", y_.changes},
            {"fields", fields}};
}

} // namespace lockhit::viewer
