#include "match_page.hpp"

#include "combat/ruleset/rules.hpp"
#include "desync_entry.hpp"
#include "event_table.hpp"
#include "game_tracks.hpp"
#include "hit_rows.hpp"
#include "map_entry.hpp"
#include "page_text.hpp"
#include "shape_tracks.hpp"
#include "unit_tracks.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lockhit::viewer {
namespace {

// What a browser still opens. The page unpacks all events at once, into about 30 bytes each.
constexpr std::size_t most_page_bytes = 250'000'000;
constexpr std::size_t most_page_events = 10'000'000;
constexpr std::uint32_t most_page_ticks = 10'000'000;

Error too_much(Tick first, std::uint32_t ticks) {
    return Error{fmt::format("one page has no room for more than ticks {} to {}: choose a shorter range",
                             count(first), count(first) + ticks - 1)};
}

} // namespace

struct MatchPage::Parts {
    Parts(Ruleset match_rules, Tick first_tick, UnitNames names)
        : rules{std::move(match_rules)}, first{first_tick}, roster{std::move(names)} {}

    Ruleset rules;
    Tick first;
    std::uint32_t tick_count = 0;
    Roster roster;
    Tracks tracks;
    UnitTracks units{rules, tracks, roster};
    GameTracks game{tracks, roster};
    ShapeTracks shapes{tracks, roster};
    EventTable events{first, roster};
    HitRows hits{rules, events};
    std::optional<MatchEnd> ending;
    nlohmann::json desync;
};

MatchPage::MatchPage(const Ruleset& rules, Tick first, UnitNames names)
    : parts_{std::make_unique<Parts>(rules, first, std::move(names))} {}

MatchPage::~MatchPage() = default;

Result<void> MatchPage::add_ticks_to(Tick tick, const World& world) {
    Parts& page = *parts_;
    if (tick < page.first) {
        return {};
    }
    const std::uint32_t wanted = count(tick) - count(page.first);
    if (wanted >= most_page_ticks) {
        return too_much(page.first, most_page_ticks);
    }
    for (; page.tick_count <= wanted; ++page.tick_count) {
        if (page.tracks.size_bytes() + page.shapes.size_bytes() > most_page_bytes ||
            page.events.count() > most_page_events) {
            return too_much(page.first, page.tick_count);
        }
        const Tick next = page.first + page.tick_count;
        page.units.add(world, next);
        page.game.add(world);
        if (next == world.tick()) {
            page.shapes.add(world);
            page.events.add(world);
            page.hits.add(world, page.shapes);
            page.ending = world.match_end();
        }
        page.tracks.end_tick();
    }
    return {};
}

void MatchPage::add_desync(const DesyncFinding& finding, World& spare) {
    parts_->desync = desync_entry(finding, spare, parts_->roster);
}

std::string MatchPage::finish(const PageHeader& header) {
    Parts& page = *parts_;
    page.hits.finish();
    std::vector<std::string> blocks = page.tracks.take_blocks();
    nlohmann::json head{{"title", header.title},
                        {"verdict", header.verdict},
                        {"version", header.version},
                        {"rate", page.rules.ticks_per_second()},
                        {"first", count(page.first)},
                        {"teams", page.roster.teams()},
                        {"has_vision", page.units.has_vision()},
                        {"has_fog", detail::RulesetAccess::rules(page.rules).has_fog},
                        {"raised_walls", page.shapes.raised_walls()}};
    head["units"] = page.roster.to_json(page.rules);
    head["covered"] = box_entry(page.roster.extent());
    head["map"] = map_entry(page.rules.map());
    head["routes"] = routes_entry(page.rules);
    head["outlines"] = page.shapes.outlines();
    head["tracks"] = page.tracks.to_json();
    head["events"] = page.events.to_json();
    head["desync"] = page.desync;
    if (page.ending) {
        head["ending"]["tick"] = count(page.ending->tick);
        if (page.ending->winner) {
            head["ending"]["winner"] = *page.ending->winner;
        }
    }
    return page_text({packed(head.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)),
                      page.events.packed_lists(), std::move(blocks)});
}

} // namespace lockhit::viewer
