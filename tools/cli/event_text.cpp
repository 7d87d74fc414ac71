#include "event_text.hpp"

#include "console.hpp"
#include "lockhit/math/decimal.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lockhit::cli {
namespace {

/// The name of whatever the event's `detail` stands for.
std::string_view detail_of(const Event& event, const Ruleset& rules) {
    switch (event.kind) {
    case EventKind::command_dropped:
        return name_of(event.refusal());
    case EventKind::damage:
        return rules.name_of(event.damage_type());
    case EventKind::absorbed:
    case EventKind::status_added:
    case EventKind::status_removed:
    case EventKind::status_resisted:
        return rules.name_of(event.status());
    case EventKind::signal:
        return rules.name_of(event.signal());
    case EventKind::limit_reached:
        return name_of(event.limit());
    default:
        return {};
    }
}

std::string line_of(const Event& event, const World& world, const UnitNames& names) {
    const Ruleset& rules = world.rules();
    const EventKind kind = event.kind;
    const bool is_of_carrier = kind == EventKind::carrier_started || kind == EventKind::carrier_ended;
    std::string line = fmt::format("tick {:<5} {:<16}", count(world.tick()), name_of(kind));
    const auto add = [&line](std::string_view before, std::string_view text) {
        line += text.empty() ? "" : fmt::format(" {}{}", before, text);
    };
    add("", event.amount != Amount{} || kind == EventKind::damage ? to_string(event.amount) : "");
    add("", is_of_carrier ? rules.name_of(event.carrier) : detail_of(event, rules));
    add(kind == EventKind::death || kind == EventKind::spawn ? "of " : "on ",
        is_of_carrier ? "" : names(event.target));
    add(kind == EventKind::displaced ? "to " : "at ",
        is_of_carrier || kind == EventKind::displaced || kind == EventKind::spawn ? to_string(event.point)
                                                                                  : "");
    add("by ", names(event.source));
    add("with ", rules.name_of(event.skill));
    add("via ", is_of_carrier ? "" : rules.name_of(event.carrier));
    return line;
}

nlohmann::ordered_json json_of(const Event& event, const World& world, const UnitNames& names) {
    const auto or_null = [](std::string_view text) {
        return text.empty() ? nullptr : nlohmann::ordered_json(text);
    };
    return {{"tick", count(world.tick())},
            {"event", name_of(event.kind)},
            {"source", or_null(names(event.source))},
            {"target", or_null(names(event.target))},
            {"skill", or_null(world.rules().name_of(event.skill))},
            {"carrier", or_null(world.rules().name_of(event.carrier))},
            {"detail", or_null(detail_of(event, world.rules()))},
            {"amount", to_string(event.amount)},
            {"point", to_string(event.point)}};
}

} // namespace

std::string UnitNames::operator()(UnitId id) const {
    if (id == no_unit) {
        return {};
    }
    if (id.generation == 0 && id.index < scenario_.units.size() && !scenario_.units[id.index].name.empty()) {
        return scenario_.units[id.index].name;
    }
    const std::optional<UnitView> unit = world_.unit(id);
    return fmt::format("{}[{}]", unit ? world_.rules().name_of(unit->type) : "unit", id.index);
}

void print_events(const World& world, const UnitNames& names, bool as_json) {
    for (const Event& event : world.events()) {
        if (as_json) {
            print_json(json_of(event, world, names));
        } else {
            print_line(line_of(event, world, names));
        }
    }
}

} // namespace lockhit::cli
