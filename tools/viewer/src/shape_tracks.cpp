#include "shape_tracks.hpp"

#include "combat/ruleset/rules.hpp"
#include "lockhit/geometry/outline.hpp"
#include "lockhit/geometry/shape_text.hpp"
#include "map_entry.hpp"

#include <nlohmann/json.hpp>

namespace lockhit::viewer {

ShapeTracks::ShapeColumns::ShapeColumns(Tracks& tracks, const std::string& table)
    : outline{tracks.add_column({table, "outline"})}, x{tracks.add_column({table, "x", drawn_steps, true})},
      y{tracks.add_column({table, "y", drawn_steps, true})},
      heading{tracks.add_column({table, "heading", 65536})}, team{tracks.add_column({table, "team"})} {}

void ShapeTracks::add(const World& world) {
    const detail::Rules& rules = detail::RulesetAccess::rules(world.rules());
    for (const CarrierView& carrier : world.carriers()) {
        const std::uint32_t row = carrier_rows_.of(carrier.id);
        add_shape(carrier_, row, carrier.area, carrier.pose, carrier.caster);
        if (const int blocks = rules.carriers[static_cast<std::size_t>(carrier.type)].blocks.bits;
            blocks != 0) {
            tracks_.set(blocks_, row, blocks);
            raised_walls_.insert(blocks);
        }
    }
    std::map<AreaKey, std::uint32_t> alike;
    for (const AreaTest& test : world.area_tests()) {
        const std::uint32_t ordinal = alike[{test.caster, test.skill, test.carrier, 0}]++;
        const std::uint32_t row = area_rows_.of({test.caster, test.skill, test.carrier, ordinal});
        add_shape(area_, row, test.shape, test.pose, test.caster);
        add_units(hit_, row, test.hit);
        add_units(missed_, row, test.missed);
    }
    carrier_rows_.end_tick();
    area_rows_.end_tick();
}

void ShapeTracks::add_shape(const ShapeColumns& columns, std::uint32_t row, const Shape& shape,
                            const Pose& pose, UnitId caster) {
    const std::size_t index = shapes_.index_of(to_string(shape));
    if (index == outlines_.size()) {
        for (const std::vector<Vec2>& loop : outlines_.emplace_back(outline(shape, {}, 96))) {
            size_bytes_ += loop.size() * sizeof(Vec2);
        }
    }
    tracks_.set(columns.outline, row, static_cast<std::int64_t>(index));
    tracks_.set(columns.x, row, in_drawn_steps(pose.anchor.x));
    tracks_.set(columns.y, row, in_drawn_steps(pose.anchor.y));
    tracks_.set(columns.heading, row, pose.direction.heading().raw() >> 16U);
    if (const std::optional<Team> team = roster_.team_of(caster)) {
        tracks_.set(columns.team, row, static_cast<int>(*team));
    }
}

void ShapeTracks::add_units(ColumnId column, std::uint32_t row, const std::vector<UnitId>& units) {
    std::string numbers;
    for (const UnitId id : units) {
        numbers.append(numbers.empty() ? "" : " ").append(std::to_string(roster_.number_of(id)));
    }
    if (!numbers.empty()) {
        tracks_.set_text(column, row, numbers);
    }
}

nlohmann::json ShapeTracks::outlines() const {
    nlohmann::json all = nlohmann::json::array();
    for (const Loops& loops : outlines_) {
        all.push_back(loops_entry(loops));
    }
    return all;
}

} // namespace lockhit::viewer
