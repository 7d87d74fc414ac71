#include "shape_tracks.hpp"

#include "combat/ruleset/rules.hpp"
#include "lockhit/base/text.hpp"
#include "lockhit/geometry/shape_text.hpp"
#include "map_entry.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lockhit::viewer {
namespace {

bool is_centred_disc(const Shape& shape) {
    return shape.size() == 1 && shape[0].at == Vec2{} && std::holds_alternative<Circle>(shape[0].figure);
}

} // namespace

ShapeTracks::ShapeColumns::ShapeColumns(Tracks& tracks, const std::string& table)
    : outline{tracks.add_column({table, "outline"})}, x{tracks.add_column({table, "x", drawn_steps, true})},
      y{tracks.add_column({table, "y", drawn_steps, true})},
      heading{tracks.add_column({table, "heading", 65536})}, team{tracks.add_column({table, "team"})},
      key{tracks.add_column({table, "key"})}, caster{tracks.add_column({table, "caster"})},
      skill{tracks.add_column({table, "skill", text_steps})}, carrier{tracks.add_column(
                                                                  {table, "carrier", text_steps})} {}

void ShapeTracks::add(const World& world) {
    for (const Event& event : world.events()) {
        if (event.kind == EventKind::carrier_started) {
            note_carrier(event.carrier_id, event.skill, world.tick());
        }
    }
    area_keys_.clear();
    const auto rows_before = std::exchange(area_rows_, {});
    std::map<std::uint32_t, std::uint32_t> areas_of_key;
    for (const AreaTest& test : world.area_tests()) {
        const std::uint32_t key =
            test.carrier_id == 0 ? ++last_key_ : note_carrier(test.carrier_id, test.skill, world.tick()).key;
        area_keys_.push_back(key);
        const std::pair which{key, areas_of_key[key]++};
        const auto known = rows_before.find(which);
        const std::uint32_t row = area_rows_[which] =
            known == rows_before.end() ? next_area_row_++ : known->second;
        const Placed placed = place(test.shape, test.pose, test.sweep);
        add_shape(area_, row, placed, {key, test.caster, test.skill, test.carrier}, world.rules());
        if (placed.is_sweep && outlines_[placed.outline].size() > 1) {
            tracks_.set(is_pieced_, row, 1);
        }
    }
    const detail::Rules& rules = detail::RulesetAccess::rules(world.rules());
    for (const CarrierView& carrier : world.carriers()) {
        const SeenCarrier& seen = note_carrier(carrier.id, SkillId::none, world.tick());
        add_shape(carrier_, seen.key, place(carrier.area, carrier.pose, std::nullopt),
                  {seen.key, carrier.caster, seen.skill, carrier.type}, world.rules());
        if (const int blocks = rules.carriers[static_cast<std::size_t>(carrier.type)].blocks.bits;
            blocks != 0) {
            tracks_.set(blocks_, seen.key, blocks);
            raised_walls_.insert(blocks);
        }
    }
    // One that has just ended is kept for a tick, since the tick's tests may name it.
    std::erase_if(carriers_, [&world](const auto& each) { return each.second.tick + 1 < world.tick(); });
}

std::uint32_t ShapeTracks::key_of(const HitTest& test) const {
    if (test.area_test && *test.area_test < area_keys_.size()) {
        return area_keys_[*test.area_test];
    }
    const auto seen = carriers_.find(test.carrier_id);
    return seen == carriers_.end() ? 0 : seen->second.key;
}

const ShapeTracks::SeenCarrier& ShapeTracks::note_carrier(std::uint64_t id, SkillId skill, Tick tick) {
    SeenCarrier& seen = carriers_[id];
    seen = {seen.key == 0 ? ++last_key_ : seen.key, seen.skill == SkillId::none ? skill : seen.skill, tick};
    return seen;
}

ShapeTracks::Placed ShapeTracks::place(const Shape& shape, const Pose& pose, std::optional<AreaSweep> sweep) {
    Pose frame = pose;
    std::string name = to_string(shape);
    if (sweep && sweep->from == sweep->to && sweep->turn == Arc{} && sweep->first_shape == shape) {
        sweep.reset();
    } else if (sweep) {
        // A disc covers the same ground whichever way it points, so only the length of its move counts.
        const bool is_disc = is_centred_disc(shape) && sweep->arm == Fixed{};
        frame = Pose::facing(sweep->to,
                             is_disc ? Direction::between(sweep->from, sweep->to, sweep->heading).heading()
                                     : sweep->heading);
        const Vec2 from = frame.to_local(sweep->from);
        sweep =
            AreaSweep{sweep->first_shape,           {from.x / 64 * 64, from.y / 64 * 64}, {}, sweep->arm, {},
                      is_disc ? Arc{} : sweep->turn};
        name +=
            fmt::format(" from {} {} {} {} {}", sweep->from.x.raw(), sweep->from.y.raw(), sweep->arm.raw(),
                        sweep->turn.raw(), sweep->first_shape == shape ? "" : to_string(sweep->first_shape));
    }
    const std::size_t index = shapes_.index_of(name);
    if (index == outlines_.size()) {
        for (const std::vector<Vec2>& loop :
             outlines_.emplace_back(outline(AreaTest{.shape = shape, .sweep = sweep}, 96))) {
            size_bytes_ += loop.size() * sizeof(Vec2);
        }
    }
    return {index, frame, sweep.has_value()};
}

void ShapeTracks::add_shape(const ShapeColumns& columns, std::uint32_t row, const Placed& placed,
                            const Source& source, const Ruleset& rules) {
    tracks_.set(columns.outline, row, static_cast<std::int64_t>(placed.outline));
    tracks_.set(columns.x, row, in_drawn_steps(placed.pose.anchor.x));
    tracks_.set(columns.y, row, in_drawn_steps(placed.pose.anchor.y));
    tracks_.set(columns.heading, row, placed.pose.direction.heading().raw() >> 16U);
    tracks_.set(columns.key, row, source.key);
    if (source.caster != no_unit) {
        tracks_.set(columns.caster, row, roster_.number_of(source.caster));
    }
    if (const std::optional<Team> team = roster_.team_of(source.caster)) {
        tracks_.set(columns.team, row, static_cast<int>(*team));
    }
    tracks_.set_text(columns.skill, row, printable(rules.name_of(source.skill)));
    tracks_.set_text(columns.carrier, row, printable(rules.name_of(source.carrier)));
}

nlohmann::json ShapeTracks::outlines() const {
    nlohmann::json all = nlohmann::json::array();
    for (const Loops& loops : outlines_) {
        all.push_back(loops_entry(loops));
    }
    return all;
}

} // namespace lockhit::viewer
