#pragma once

#include "roster.hpp"
#include "tracks.hpp"

namespace lockhit::viewer {

/// Writes the `unit` table, whose rows are the roster's numbers.
class UnitTracks {
public:
    UnitTracks(const Ruleset& rules, Tracks& tracks, Roster& roster);

    void add(const World& world, Tick tick);

    /// Whether the rules can hide a unit from a team.
    [[nodiscard]] bool has_vision() const { return has_vision_; }

private:
    struct OrderTexts {
        std::vector<Order> orders;
        std::string words;
        std::string aims;
    };

    ColumnId drawn(const std::string& name, std::int32_t steps, bool is_motion = false);
    ColumnId listed(const std::string& name, std::int32_t steps);
    void set_unless_empty(ColumnId column, std::uint32_t row, const std::string& text);

    void add_body(const UnitView& unit, std::uint32_t row);
    void add_amounts(const World& world, const UnitView& unit, std::uint32_t row);
    void add_orders(const World& world, const UnitView& unit, std::uint32_t row);
    void add_walk(const World& world, const UnitView& unit, std::uint32_t row);
    void add_skills(const World& world, const UnitView& unit, std::uint32_t row, Tick tick);
    void add_vision(const World& world, const UnitView& unit, std::uint32_t row);

    Tracks& tracks_;
    Roster& roster_;
    bool has_vision_ = false;

    ColumnId x_ = drawn("x", exact_steps, true);
    ColumnId y_ = drawn("y", exact_steps, true);
    ColumnId radius_ = drawn("radius", exact_steps);
    ColumnId team_ = drawn("team", 1);
    ColumnId seat_ = drawn("seat", 1);
    ColumnId goal_x_ = drawn("goal_x", exact_steps);
    ColumnId goal_y_ = drawn("goal_y", exact_steps);
    /// The points that it has yet to walk through, as `x,y x,y goal`. One that falls short has no `goal`.
    ColumnId path_ = drawn("path", text_steps);
    /// For each order that has one, its point as `x,y` or its target's number.
    ColumnId aims_ = drawn("aims", text_steps);

    ColumnId state_ = listed("state", text_steps);
    ColumnId level_ = listed("level", 1);
    ColumnId health_ = listed("health", exact_steps);
    ColumnId max_health_ = listed("max_health", exact_steps);
    ColumnId shield_ = listed("shield", exact_steps);
    ColumnId resource_ = listed("resource", exact_steps);
    ColumnId orders_ = listed("orders", text_steps);
    ColumnId route_ = listed("route", text_steps);
    ColumnId statuses_ = listed("statuses", text_steps);
    /// An exact heading changes in nearly every tick of a walk, and would be the largest part of a page.
    ColumnId heading_ = listed("heading", 10);
    ColumnId sight_ = listed("sight", exact_steps);
    ColumnId seen_by_ = listed("seen by teams", text_steps);

    std::vector<std::pair<std::string, ColumnId>> variables_;
    std::map<std::pair<std::uint8_t, SkillId>, ColumnId> skills_;
    /// By row. Orders stay as they are for many ticks, and writing them out takes long.
    std::vector<OrderTexts> order_texts_;
};

} // namespace lockhit::viewer
