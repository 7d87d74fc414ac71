#include "viewer/match_data.hpp"

#include "lockhit/base/text.hpp"
#include "lockhit/geometry/outline.hpp"
#include "lockhit/geometry/shape_text.hpp"
#include "lockhit/math/drawing.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>

namespace lockhit::viewer {
namespace {

std::int32_t coarse(Fixed length) {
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

} // namespace

void Film::add_frames_to(Tick tick, const World& world) {
    for (Tick next = first_ + static_cast<std::uint32_t>(frames_.size()); next <= tick; next = next + 1) {
        add_units(next, world);
        frames_.push_back(next == world.tick() ? frame_of(world)
                                               : Json{Json::array(), Json::array(), Json::array()});
        if (next == tick) {
            return;
        }
    }
}

void Film::add_units(Tick tick, const World& world) {
    for (const UnitId id : world.units()) {
        const UnitView unit = *world.unit(id);
        const auto known = track_of_.find(id);
        // After a repair, an id may come back, or as another kind of unit.
        if (known == track_of_.end() || !tracks_[known->second].goes_on_with(unit, tick)) {
            track_of_[id] = tracks_.size();
            tracks_.emplace_back(unit, tick, printable(names_(id)), names_.has_own_name(id));
        }
        tracks_[track_of_[id]].add(world, unit, tick, texts_);
    }
}

Film::Json Film::frame_of(const World& world) {
    Json carriers = Json::array();
    for (const CarrierView& carrier : world.carriers()) {
        carriers.push_back(placed(world, carrier.area, carrier.pose, carrier.caster));
    }
    Json areas = Json::array();
    for (const AreaTest& test : world.area_tests()) {
        Json& area = areas.emplace_back(placed(world, test.shape, test.pose, test.caster));
        for (const std::vector<UnitId>* const units : {&test.hit, &test.missed}) {
            Json& places = area.emplace_back(Json::array());
            for (const UnitId id : *units) {
                places.push_back(place_of(id));
            }
        }
    }
    Json events = Json::array();
    for (const Event& event : world.events()) {
        const std::string text =
            fmt::format("{} {}", to_string(event.kind), scenarios::describe(event, world.rules(), names_));
        events.insert(events.end(),
                      {texts_.place_of(printable(text)), place_of(event.source), place_of(event.target)});
    }
    return {carriers, areas, events};
}

Film::Json Film::placed(const World& world, const Shape& shape, const Pose& pose, UnitId caster) {
    const auto [known, is_new] = outline_of_.try_emplace(to_string(shape), outlines_.size());
    if (is_new) {
        Json& loops = outlines_.emplace_back(Json::array());
        for (const std::vector<Vec2>& points : outline(shape, {}, 96)) {
            Json& loop = loops.emplace_back(Json::array());
            for (const Vec2 point : points) {
                loop.insert(loop.end(), {coarse(point.x), coarse(point.y)});
            }
        }
    }
    const std::optional<UnitView> unit = world.unit(caster);
    return {known->second, coarse(pose.anchor.x), coarse(pose.anchor.y), pose.direction.heading().raw() >> 16,
            unit ? static_cast<int>(unit->team) : -1};
}

Film::Json Film::place_of(UnitId id) const {
    const auto known = track_of_.find(id);
    return known == track_of_.end() ? Json{} : Json(known->second);
}

void Film::add_desync(const DesyncFinding& finding, const Ruleset& rules) {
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
        const Json place = unit == recorded_units.end() ? Json{} : place_of(unit->second.id);
        fields.push_back({field.path, field.expected, field.actual, place});
        const auto is_shown = [&place](const Json& shown) { return shown["unit"] == place; };
        if (!place.is_null() && std::none_of(units.begin(), units.end(), is_shown)) {
            const Body body = unit->second.body;
            units.push_back({{"unit", place},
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

Film::Json Film::finish(const std::string& title, const std::string& verdict, bool is_sound,
                        std::uint32_t ticks_per_second) {
    Json units = Json::array();
    for (const Track& track : tracks_) {
        units.push_back(track.to_json());
    }
    Json film{{"title", title},           {"verdict", verdict},     {"sound", is_sound},
              {"rate", ticks_per_second}, {"first", count(first_)}, {"desync", desync_},
              {"texts", texts_.all()},    {"outlines", outlines_}};
    film["units"] = std::move(units);
    film["frames"] = std::move(frames_);
    return film;
}

} // namespace lockhit::viewer
