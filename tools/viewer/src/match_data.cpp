#include "viewer/match_data.hpp"

#include "combat/ruleset/rules.hpp"
#include "lockhit/base/text.hpp"
#include "lockhit/geometry/outline.hpp"
#include "lockhit/geometry/shape_text.hpp"
#include "lockhit/math/drawing.hpp"
#include "viewer/map_drawing.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>

namespace lockhit::viewer {
namespace {

std::int32_t in_1024ths(Fixed length) {
    return (length / 64).raw();
}

/// The N of a path such as `unit[N].health`.
std::optional<std::uint32_t> unit_index_in(std::string_view path) {
    constexpr std::string_view start = "unit[";
    std::uint32_t index = 0;
    const bool is_units =
        path.starts_with(start) &&
        std::from_chars(path.data() + start.size(), path.data() + path.size(), index).ec == std::errc{};
    return is_units ? std::optional{index} : std::nullopt;
}

nlohmann::ordered_json loops_entry(const Loops& loops) {
    std::vector<std::vector<std::int32_t>> entry;
    for (const std::vector<Vec2>& loop : loops) {
        std::vector<std::int32_t>& offsets = entry.emplace_back();
        Vec2 last;
        for (const Vec2 point : loop) {
            offsets.insert(offsets.end(), {in_1024ths(point.x) - in_1024ths(last.x),
                                           in_1024ths(point.y) - in_1024ths(last.y)});
            last = point;
        }
    }
    return entry;
}

const detail::Rules& rules_of(const World& world) {
    return detail::RulesetAccess::rules(world.rules());
}

} // namespace

void MatchData::add_frames_to(Tick tick, const World& world) {
    for (Tick next = first_ + static_cast<std::uint32_t>(frames_.size()); next <= tick; next = next + 1) {
        add_units(next, world);
        frames_.push_back(next == world.tick() ? frame_of(world)
                                               : Json{Json::array(), Json::array(), Json::array()});
        if (next == tick) {
            return;
        }
    }
}

void MatchData::add_units(Tick tick, const World& world) {
    for (const UnitId id : world.units()) {
        const UnitView unit = *world.unit(id);
        const auto known = track_of_.find(id);
        // After a repair, an id may come back, or as another kind of unit.
        if (known == track_of_.end() || !tracks_[known->second].is_continued_by(unit, tick)) {
            track_of_[id] = tracks_.size();
            tracks_.emplace_back(unit, tick, printable(names_(id)), names_.has_own_name(id),
                                 rules_of(world).units[static_cast<std::size_t>(unit.type)].obstacle);
        }
        tracks_[track_of_[id]].add(world, unit, tick, texts_);
    }
}

MatchData::Json MatchData::frame_of(const World& world) {
    Json carriers = Json::array();
    for (const CarrierView& carrier : world.carriers()) {
        carriers.push_back(shape_entry(world, carrier.area, carrier.pose, carrier.caster));
        if (const int blocks = rules_of(world).carriers[static_cast<std::size_t>(carrier.type)].blocks.bits;
            blocks != 0) {
            carriers.back().push_back(blocks);
        }
    }
    Json areas = Json::array();
    for (const AreaTest& test : world.area_tests()) {
        Json& area = areas.emplace_back(shape_entry(world, test.shape, test.pose, test.caster));
        for (const std::vector<UnitId>* const units : {&test.hit, &test.missed}) {
            Json& indices = area.emplace_back(Json::array());
            for (const UnitId id : *units) {
                indices.push_back(index_of(id));
            }
        }
    }
    Json events = Json::array();
    for (const Event& event : world.events()) {
        const std::string text =
            fmt::format("{} {}", to_string(event.kind), scenarios::describe(event, world.rules(), names_));
        events.insert(events.end(),
                      {texts_.index_of(printable(text)), index_of(event.source), index_of(event.target)});
    }
    return {carriers, areas, events};
}

MatchData::Json MatchData::shape_entry(const World& world, const Shape& shape, const Pose& pose,
                                       UnitId caster) {
    const auto [known, is_new] = outline_of_.try_emplace(to_string(shape), outlines_.size());
    if (is_new) {
        Json& loops = outlines_.emplace_back(Json::array());
        for (const std::vector<Vec2>& points : outline(shape, {}, 96)) {
            Json& loop = loops.emplace_back(Json::array());
            for (const Vec2 point : points) {
                loop.insert(loop.end(), {in_1024ths(point.x), in_1024ths(point.y)});
            }
        }
    }
    const std::optional<UnitView> unit = world.unit(caster);
    return {known->second, in_1024ths(pose.anchor.x), in_1024ths(pose.anchor.y),
            pose.direction.heading().raw() >> 16, unit ? static_cast<int>(unit->team) : -1};
}

MatchData::Json MatchData::index_of(UnitId id) const {
    const auto known = track_of_.find(id);
    return known == track_of_.end() ? Json{} : Json(known->second);
}

void MatchData::add_map(const Map& map) {
    const std::optional<Bounds> box = extent_of(map);
    if (!box) {
        return;
    }
    Json layers = Json::array();
    for (const WallDrawing& walls : draw_walls(map)) {
        layers.push_back(
            {{"blocks", detail::flags_of(walls.blocks).bits}, {"loops", loops_entry(walls.loops)}});
    }
    Json kinds = Json::array();
    for (const Blocks blocks : kinds_of_wall(map)) {
        kinds.push_back(detail::flags_of(blocks).bits);
    }
    map_ = {{"left", to_double(box->low.x)},
            {"right", to_double(box->high.x)},
            {"bottom", to_double(box->low.y)},
            {"top", to_double(box->high.y)},
            {"kinds", kinds}};
    map_["layers"] = std::move(layers);
}

void MatchData::add_desync(const DesyncFinding& finding, const Ruleset& rules) {
    const DesyncReport& report = *finding.desync;
    World recorded{rules};
    std::map<std::uint32_t, UnitView> recorded_units;
    if (report.actual && report.actual->restore_into(recorded)) {
        for (const UnitId id : recorded.units()) {
            recorded_units[id.index] = *recorded.unit(id);
        }
    }
    Json fields = Json::array();
    Json units = Json::array();
    for (const FieldDifference& field : report.fields) {
        const auto unit = recorded_units.find(unit_index_in(field.path).value_or(no_unit.index));
        const Json unit_index = unit == recorded_units.end() ? Json{} : index_of(unit->second.id);
        fields.push_back({field.path, field.expected, field.actual, unit_index});
        const auto is_shown = [&unit_index](const Json& shown) { return shown["unit"] == unit_index; };
        if (!unit_index.is_null() && std::none_of(units.begin(), units.end(), is_shown)) {
            const Body body = unit->second.body;
            units.push_back({{"unit", unit_index},
                             {"x", to_double(body.position.x)},
                             {"y", to_double(body.position.y)},
                             {"radius", to_double(body.radius)},
                             {"note", field.path.substr(field.path.find('.') + 1) + ' ' + field.actual}});
        }
    }
    std::vector<std::string> lines = report.explanation;
    lines.insert(lines.end(), finding.notes.begin(), finding.notes.end());
    desync_ = {{"tick", count(report.actual && !report.fields.empty() ? report.actual->tick() : report.tick)},
               {"title", report.headline},
               {"explanation", fmt::format("{}", fmt::join(lines, "\n"))},
               {"fields", fields},
               {"units", units}};
}

MatchData::Json MatchData::finish(const std::string& title, const std::string& verdict, bool is_in_sync,
                                  std::uint32_t ticks_per_second) {
    Json units = Json::array();
    for (const UnitTrack& track : tracks_) {
        units.push_back(track.to_json());
    }
    Json match{{"title", title},           {"verdict", verdict},     {"in_sync", is_in_sync},
               {"rate", ticks_per_second}, {"first", count(first_)}, {"desync", desync_},
               {"texts", texts_.all()},    {"outlines", outlines_}};
    match["map"] = std::move(map_);
    match["units"] = std::move(units);
    match["frames"] = std::move(frames_);
    return match;
}

} // namespace lockhit::viewer
