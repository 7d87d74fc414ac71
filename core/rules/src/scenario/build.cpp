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
                    .ready_in_ticks = row.ready_in.count};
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

    void add(const WrittenCommand& command) {
        const int verbs = (command.cast.given() ? 1 : 0) + (command.move ? 1 : 0) + (command.stop ? 1 : 0);
        if (verbs != 1) {
            problems_.add("a command needs exactly one of cast: SKILL, move: POINT and stop: true");
        }
        problems_.add_if(!command.cast.given() && !command.target.empty(), "target", "needs a cast");
        problems_.add_if(!command.cast.given() && command.point, "point", "needs a cast");
        problems_.add_if(scenario_.ticks != 0 && command.time.count > scenario_.ticks, "time",
                         "is after the end of the scenario (give it a longer duration)");
        check_point("point", command.point);
        check_point("move", command.move);

        const std::optional<std::uint32_t> unit = find_placed("unit", command.unit);
        ScriptedOrder order{.tick = Tick{std::max(command.time.count, 1U)},
                            .unit = unit.value_or(0),
                            .kind = command.move ? OrderKind::move : OrderKind::stop,
                            .target = find_placed("target", command.target),
                            .point = command.move.value_or(command.point.value_or(Vec2{}))};
        const std::uint16_t skill = find("cast", command.cast);
        if (!unit) {
            return;
        }
        UnitDef& def = scenario_.units[*unit].def;
        if (skill != no_entry && def.type != UnitTypeId::none) {
            order.kind = OrderKind::cast;
            order.slot = slot_of(command, rules_.units[static_cast<std::size_t>(def.type)]);
            check_aim(command, rules_.skills[skill]);
        }
        give_seat(def);
        scenario_.commands.push_back(order);
    }

    std::uint8_t slot_of(const WrittenCommand& command, const UnitType& type) {
        // A skill that is swapped in is ordered by the slot of the one that it takes the place of.
        std::vector<std::string_view> names{command.cast.name};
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
        problems_.add_if(found == type.skills.end() && !is_granted, "cast",
                         in_quotes(command.cast.name) + " is not among the skills of " +
                             in_quotes(type.name));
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
