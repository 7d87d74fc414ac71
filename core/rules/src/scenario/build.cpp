#include "scenario/schema.hpp"

#include "lockhit/base/text.hpp"
#include "lockhit/geometry/body.hpp"
#include "lockhit/math/decimal.hpp"
#include "text/nearest_word.hpp"

#include <fmt/format.h>

#include <bitset>
#include <map>

namespace lockhit::detail::loading {
namespace {

constexpr std::uint32_t seconds_after_last_command = 10;
constexpr std::uint32_t seconds_without_commands = 60;

/// Placed units that follow each other.
struct Selection {
    std::uint32_t first = 0;
    std::uint32_t count = 1;
};

/// Nothing unless the command says exactly one.
std::optional<OrderKind> kind_of(const WrittenCommand& command) {
    const std::array said{command.stop,
                          command.move.has_value(),
                          command.cast.given() && !command.in_range,
                          !command.attack.empty(),
                          command.attack_move.has_value(),
                          command.hold,
                          !command.follow.empty(),
                          command.cast.given() && command.in_range,
                          command.learn.given(),
                          command.buy.given(),
                          command.sell.given()};
    if (std::count(said.begin(), said.end(), true) != 1) {
        return std::nullopt;
    }
    return static_cast<OrderKind>(std::find(said.begin(), said.end(), true) - said.begin());
}

class ScenarioBuilder {
public:
    ScenarioBuilder(const Rules& rules, Problems& problems, std::size_t room)
        : rules_{rules}, problems_{problems}, room_{room} {}

    Scenario build(const WrittenScenario& written) {
        scenario_.name = written.name;
        scenario_.seed = written.seed;
        scenario_.bots = written.bots.value_or(written.commands.empty());
        scenario_.ticks = written.duration ? written.duration->count : 0;
        add_each("units", written.units);
        add_each("commands", written.commands);
        std::stable_sort(scenario_.commands.begin(), scenario_.commands.end(),
                         [](const ScriptedOrder& a, const ScriptedOrder& b) { return a.tick < b.tick; });
        if (!written.duration) {
            scenario_.ticks = scenario_.commands.empty()
                                  ? seconds_without_commands * rules_.ticks_per_second
                                  : count(scenario_.commands.back().tick) +
                                        seconds_after_last_command * rules_.ticks_per_second;
        }
        const auto placed = static_cast<std::uint32_t>(scenario_.units.size());
        const bool has_open_pools = rules_.features.has(Feature::open_pools);
        scenario_.capacities.units =
            written.max_units.value_or(has_open_pools ? 0 : std::clamp(2 * placed, 1024U, 1U << 20U));
        problems_.add_if(written.max_units.value_or(placed) < placed, "max_units",
                         fmt::format("is less than the {} units that are placed", placed));
        return std::move(scenario_);
    }

private:
    template <class Item>
    void add_each(std::string_view key, const std::vector<Item>& items) {
        const auto section = problems_.enter(key);
        for (std::size_t i = 0; i < items.size() && problems_.found().size() < max_problems; ++i) {
            const auto step = problems_.enter(i);
            add(items[i]);
        }
    }

    template <NameKind Kind>
    std::uint16_t find(std::string_view key, const Ref<Kind>& ref) {
        const std::uint16_t id = rules_.find(Kind, ref.name);
        if (id == no_entry && ref.given()) {
            const auto step = problems_.enter(key);
            problems_.add(fmt::format("unknown {} {}", name_kind_words[static_cast<std::size_t>(Kind)],
                                      in_quotes(ref.name)),
                          ref.name, Kind);
        }
        return id;
    }

    bool check_point(std::string_view key, std::optional<Vec2> point) {
        const Result<void> inside = point ? check(Body{*point}) : Result<void>{};
        problems_.add_if(!inside, key, inside.error().message);
        return static_cast<bool>(inside);
    }

    /// `place` counts the units of one row from 0.
    bool check_position(std::uint32_t place, Vec2 point) {
        const std::string_view key = place == 0 ? "at" : "spacing";
        if (!check_point(key, point)) {
            return false;
        }
        if (rules_.built_map.is_free({point})) {
            return true;
        }
        problems_.add_if(true, key,
                         fmt::format("{} at ({} {}) is inside a wall",
                                     place == 0 ? "the unit" : fmt::format("unit {} of the count", place + 1),
                                     to_string(point.x), to_string(point.y)));
        return false;
    }

    void add(const WrittenUnit& row) {
        const std::uint32_t how_many = row.count.value_or(1);
        problems_.add_if(how_many > 1 && !row.spacing, "spacing", "is required for a count over 1");
        problems_.add_if(row.spacing && !row.count, "spacing", "needs a count");
        problems_.add_if(printable(row.name) != row.name, "name", "must be printable text");
        if (how_many > room_ - scenario_.units.size()) {
            problems_.add_if(true, "count",
                             fmt::format("scenarios place at most {} units in all", max_placed_units));
            return;
        }
        UnitDef def{.type = UnitTypeId{find("unit", row.unit)},
                    .team = static_cast<Team>(row.team),
                    .seat = row.seat ? static_cast<Seat>(*row.seat) : no_seat,
                    .position = row.at,
                    .heading = row.heading,
                    .level = static_cast<int>(row.level),
                    .patrol = row.patrol,
                    .ready_in_ticks = row.ready_in.count,
                    .route = RouteId{find("route", row.route)}};
        problems_.add_if(row.route.given() && row.patrol, "route", "a unit has either a patrol or a route");
        if (row.count && !row.name.empty()) {
            rows_.emplace(row.name, Selection{static_cast<std::uint32_t>(scenario_.units.size()), how_many});
        }
        taken_seats_.set(static_cast<std::size_t>(def.seat));
        bool sound = true;
        for (std::uint32_t i = 0; i < how_many; ++i) {
            sound = sound && check_position(i, def.position) && check_point("patrol", def.patrol);
            std::string name = row.count && !row.name.empty() ? fmt::format("{}[{}]", row.name, i) : row.name;
            if (!name.empty() && !places_.emplace(name, scenario_.units.size()).second && sound) {
                problems_.add_if(true, "name", "another unit is already called " + in_quotes(name));
                sound = false;
            }
            scenario_.units.push_back({std::move(name), def});
            def.position = def.position + row.spacing.value_or(Vec2{});
            if (def.patrol) {
                def.patrol = *def.patrol + row.spacing.value_or(Vec2{});
            }
        }
    }

    std::optional<std::uint32_t> find_placed(std::string_view key, const std::string& name) {
        if (const auto found = places_.find(name); found != places_.end()) {
            return static_cast<std::uint32_t>(found->second);
        }
        if (name.empty()) {
            return std::nullopt;
        }
        std::vector<std::string_view> names;
        for (auto each = places_.begin(); each != places_.end() && names.size() < 10'000; ++each) {
            names.push_back(each->first);
        }
        const std::string first_of_row = name + "[0]";
        problems_.add_if(true, key,
                         "no unit of this scenario has the name " + in_quotes(name) + ' ' +
                             (names.empty() ? "(give one of its units that name)"
                                            : suggestion(places_.contains(first_of_row) ? first_of_row : name,
                                                         names, "names")));
        return std::nullopt;
    }

    std::optional<Selection> find_selection(const std::string& name) {
        if (const auto row = rows_.find(name); row != rows_.end() && !places_.contains(name)) {
            problems_.add_if(row->second.count > max_selection, "unit",
                             fmt::format("a command orders at most {} units", max_selection));
            return row->second;
        }
        const std::optional<std::uint32_t> unit = find_placed("unit", name);
        return unit ? std::optional{Selection{*unit}} : std::nullopt;
    }

    void check_keys(const WrittenCommand& command, std::optional<OrderKind> kind) {
        if (!kind) {
            problems_.add(
                "a command needs exactly one of cast: SKILL, move: POINT, stop: true, attack: NAME, "
                "attack_move: POINT, hold: true, follow: NAME, learn: SKILL, buy: ITEM and sell: ITEM");
        } else if ((*kind > OrderKind::cast || command.queued) &&
                   !rules_.features.has(Feature::lasting_orders)) {
            problems_.add(fmt::format("this order needs rules of version {} or later",
                                      first_version_with(Feature::lasting_orders)));
        }
        problems_.add_if(!command.cast.given() && !command.target.empty(), "target", "needs a cast");
        problems_.add_if(!command.cast.given() && command.point, "point", "needs a cast");
        problems_.add_if(!command.cast.given() && command.in_range, "in_range", "needs a cast");
        problems_.add_if(scenario_.ticks != 0 && command.time.count > scenario_.ticks, "time",
                         "is after the end of the scenario (give it a longer duration)");
        check_point("point", command.point);
        check_point("move", command.move);
        check_point("attack_move", command.attack_move);
    }

    void add(const WrittenCommand& command) {
        const std::optional<OrderKind> kind = kind_of(command);
        check_keys(command, kind);
        const std::optional<Selection> selection = find_selection(command.unit);
        ScriptedOrder order{
            .tick = Tick{std::max(command.time.count, 1U)},
            .kind = kind.value_or(OrderKind::stop),
            .point = command.move.value_or(command.attack_move.value_or(command.point.value_or(Vec2{}))),
            .item = SkillId{find("buy", command.buy)},
            .queued = command.queued};
        for (const auto& [key, name] : {std::pair{"target", &command.target},
                                        {"attack", &command.attack},
                                        {"follow", &command.follow}}) {
            order.target = name->empty() ? order.target : find_placed(key, *name);
        }
        const std::uint16_t skill = find("cast", command.cast);
        if (!selection) {
            return;
        }
        order.unit = selection->first;
        order.unit_count = selection->count;
        UnitDef& def = scenario_.units[order.unit].def;
        if (def.type != UnitTypeId::none) {
            find_slot(command, rules_.units[static_cast<std::size_t>(def.type)], order);
        }
        if (skill != no_entry) {
            check_aim(command, rules_.skills[skill]);
        }
        give_seat(def);
        for (std::uint32_t place = 1; place < order.unit_count; ++place) {
            Seat& seat = scenario_.units[order.unit + place].def.seat;
            seat = seat == no_seat ? def.seat : seat;
        }
        scenario_.commands.push_back(order);
    }

    /// An item has the slot that it gets if every `buy` and `sell` that is written before it goes through.
    void find_slot(const WrittenCommand& command, const UnitType& type, ScriptedOrder& order) {
        std::vector<std::string>& items = items_[order.unit];
        const auto item_named = [&items](const std::string& name) {
            return std::find(items.begin(), items.end(), name);
        };
        if (command.buy.given()) {
            problems_.add_if(order.item != SkillId::none && !rules_.skill(order.item).price, "buy",
                             "this skill has no price");
            *(item_named("") != items.end() ? item_named("") : items.emplace(items.end())) = command.buy.name;
        }
        for (const auto& [key, skill] :
             {std::pair{"cast", &command.cast}, {"learn", &command.learn}, {"sell", &command.sell}}) {
            if (!skill->given() || (skill == &command.cast ? rules_.find(NameKind::skill, skill->name)
                                                           : find(key, *skill)) == no_entry) {
                continue;
            }
            const auto item = item_named(skill->name);
            if (item == items.end()) {
                problems_.add_if(skill == &command.sell, key, "no command before this one buys it");
                order.slot = skill == &command.sell ? 0 : slot_of(key, skill->name, type);
            } else {
                order.slot = static_cast<std::uint8_t>(type.skills.size() +
                                                       static_cast<std::size_t>(item - items.begin()));
                *item = skill == &command.sell ? "" : *item;
            }
        }
    }

    std::uint8_t slot_of(std::string_view key, const std::string& skill_name, const UnitType& type) {
        // A skill that is swapped in is ordered by the slot of the one that it takes the place of.
        std::vector<std::string_view> names{skill_name};
        auto found = type.skills.end();
        bool is_granted = false;
        for (std::size_t next = 0;
             next < std::min(names.size(), max_skill_slots) && found == type.skills.end(); ++next) {
            const std::string_view name = names[next];
            found = std::find_if(type.skills.begin(), type.skills.end(),
                                 [name](const auto& skill) { return skill.name == name; });
            for (std::size_t i = 0; i < rules_.statuses.size() && found == type.skills.end(); ++i) {
                is_granted = is_granted || rules_.statuses[i].grants.name == name;
                for (const Swap& swap : rules_.statuses[i].swaps) {
                    if (swap.with.name == name) {
                        names.push_back(swap.name);
                    }
                }
            }
        }
        problems_.add_if(found == type.skills.end() && !is_granted, key,
                         in_quotes(skill_name) + " is not among the skills of " + in_quotes(type.name));
        return static_cast<std::uint8_t>(found - type.skills.begin());
    }

    /// Its slot may then hold a skill that is aimed in another way.
    [[nodiscard]] bool may_be_swapped(std::string_view skill) const {
        return std::any_of(rules_.statuses.begin(), rules_.statuses.end(), [skill](const Status& status) {
            return std::any_of(status.swaps.begin(), status.swaps.end(),
                               [skill](const Swap& swap) { return swap.name == skill && swap.with.given(); });
        });
    }

    void check_aim(const WrittenCommand& command, const Skill& skill) {
        const bool has_target = !command.target.empty();
        problems_.add_if(has_target && command.point, "point", "give either target or point");
        if (may_be_swapped(command.cast.name)) {
            return;
        }
        problems_.add_if(skill.passive, "cast", "a passive skill cannot be cast");
        problems_.add_if(skill.aim == Aim::none && (has_target || command.point),
                         has_target ? "target" : "point", "the skill is not aimed");
        problems_.add_if(skill.aim == Aim::unit && !has_target && !skill.aims_at, "target",
                         "is required for a skill aimed at a unit");
        problems_.add_if((skill.aim == Aim::point || skill.aim == Aim::direction) && !has_target &&
                             !command.point,
                         "point", "a point or a target is required to aim the skill");
    }

    void give_seat(UnitDef& def) {
        for (std::size_t seat = 0; def.seat == no_seat && seat < static_cast<std::size_t>(no_seat); ++seat) {
            if (!taken_seats_[seat]) {
                taken_seats_.set(seat);
                def.seat = static_cast<Seat>(seat);
            }
        }
        problems_.add_if(def.seat == no_seat, "unit",
                         "all 255 seats are taken (let some units share a seat)");
    }

    const Rules& rules_;
    Problems& problems_;
    std::size_t room_;
    Scenario scenario_;
    std::map<std::string, std::size_t> places_;
    std::bitset<256> taken_seats_;
    /// The units that each name with a `count` stands for.
    std::map<std::string, Selection> rows_;
    /// By unit, the items that its commands so far have bought. One that was sold leaves an empty name.
    std::map<std::uint32_t, std::vector<std::string>> items_;
};

} // namespace

std::vector<Scenario> build_scenarios(const Named<WrittenScenario>& all, const Rules& rules,
                                      Problems& problems) {
    const auto section = problems.enter("scenarios");
    std::vector<Scenario> scenarios;
    std::size_t room = max_placed_units;
    for (const WrittenScenario& written : all) {
        const auto step = problems.enter(written.name);
        if (written.name.empty() || printable(written.name) != written.name) {
            problems.add("a name must be printable text");
        }
        scenarios.push_back(ScenarioBuilder{rules, problems, room}.build(written));
        room -= scenarios.back().units.size();
    }
    return scenarios;
}

} // namespace lockhit::detail::loading
