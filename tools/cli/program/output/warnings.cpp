#include "output/warnings.hpp"

#include "cli/console.hpp"
#include "combat/world/access.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

namespace lockhit::cli {

void Warnings::add_tick(const World& world) {
    const std::span<const Event> events = detail::WorldAccess::warnings(world);
    if (events.empty()) {
        return;
    }
    const std::lock_guard lock{mutex_};
    const Tick tick = world.tick();
    const auto after = counted_.upper_bound(tick);
    if (after == counted_.begin() || std::prev(after)->second + 1 < tick) {
        counted_.emplace(tick, tick);
    } else if (Tick& last = std::prev(after)->second; last < tick) {
        last = tick;
    } else {
        return;
    }
    const Ruleset& rules = world.rules();
    for (const Event& event : events) {
        const Cause cause = event.kind == EventKind::limit_reached
                                ? Cause{event.kind, to_string(event.limit()), rules.name_of(event.skill)}
                                : Cause{event.kind, rules.name_of(event.formula()), ""};
        Tally& tally = tallies_.try_emplace(cause, Tally{0, tick}).first->second;
        tally.times += static_cast<std::uint64_t>(event.amount.round());
        tally.first_tick = std::min(tally.first_tick, tick);
    }
}

std::vector<std::string> Warnings::sentences() const {
    std::vector<std::string> all;
    for (const auto& [cause, tally] : tallies_) {
        const auto& [kind, name, skill] = cause;
        all.push_back(
            kind == EventKind::limit_reached
                ? fmt::format("limit reached: {}{} turned {} away, first in tick {}", name,
                              skill.empty() ? "" : " of the skill " + skill, tally.times,
                              count(tally.first_tick))
                : fmt::format("formula failed: {} divided by zero or overflowed {}, first in tick {}", name,
                              counted(tally.times, "time"), count(tally.first_tick)));
    }
    return all;
}

std::string Warnings::to_text() const {
    std::string text;
    for (const std::string& sentence : sentences()) {
        text += sentence + '\n';
    }
    return text;
}

void Warnings::add_to(nlohmann::ordered_json& summary) const {
    summary["limits_reached"] = summary["formulas_failed"] = nlohmann::ordered_json::object();
    for (const auto& [cause, tally] : tallies_) {
        const auto& [kind, name, skill] = cause;
        nlohmann::ordered_json& counts =
            summary[kind == EventKind::limit_reached ? "limits_reached" : "formulas_failed"];
        counts[name] = counts.value(name, std::uint64_t{0}) + tally.times;
    }
}

} // namespace lockhit::cli
