#include "combat/trial.hpp"

#include "lockhit/rules/load.hpp"
#include "lockhit/state/snapshot.hpp"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <sstream>

namespace lockhit::test {
namespace {

std::string two_decimals(Amount value) {
    std::ostringstream text;
    text.precision(15);
    text << static_cast<double>(std::llround(real(value) * 100)) / 100;
    return text.str();
}

std::string point_text(Vec2 point) {
    return '(' + two_decimals(point.x) + ' ' + two_decimals(point.y) + ')';
}

std::string unit_text(UnitId id) {
    return id == no_unit ? "nobody" : 'u' + std::to_string(id.index);
}

std::string trial_skill(const std::string& aim, const std::string& actions, const std::string& keys) {
    return '{' + aim + (keys.empty() ? "" : keys + ", ") + "actions: [" +
           (actions.starts_with('{') ? actions : '{' + actions + '}') + "]}";
}

std::string trial_rules(const std::vector<std::string>& skills) {
    std::string text;
    std::string slots;
    char letter = 'a';
    for (const std::string& skill : skills) {
        const bool is_inline = skill.starts_with('{');
        slots += slots.empty() ? "" : ", ";
        slots += is_inline ? std::string{letter} : skill;
        if (is_inline) {
            text += (text.empty() ? "skills:\n  " : "  ") + std::string{letter} + ": " + skill + '\n';
        }
        ++letter;
    }
    text += "units:\n";
    for (const std::string& type : std::vector<std::string>{
             "hero: {radius: 0.5, skills: [" + slots + ']',
             "revenant: {radius: 0.5, respawn: 5 ticks, skills: [" + slots + ']', "dummy: {radius: 0.5",
             "speck: {radius: 0", "orb: {radius: 1", "giant: {radius: 3"}) {
        text +=
            "  " + type + ", health: 1000, resource: 100, speed: 30, stats: {power: 10|20, armour: 100}}\n";
    }
    return text;
}

} // namespace

Vec2 xy(double x, double y) {
    return {Fixed::from_raw(std::llround(x * 65536)), Fixed::from_raw(std::llround(y * 65536))};
}

double real(Amount value) {
    return static_cast<double>(value.raw()) / 65536;
}

std::string project_file(const std::string& path) {
    const std::ifstream file{LOCKHIT_SOURCE_DIR "/" + path, std::ios::binary};
    REQUIRE(file.is_open());
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

std::string cookbook(const std::string& name) {
    return project_file("tools/scenarios/cookbook/" + name + ".yaml");
}

std::string unaimed(const std::string& actions, const std::string& keys) {
    return trial_skill("", actions, keys);
}

std::string at_unit(const std::string& actions, const std::string& keys) {
    return trial_skill("aim: unit, range: 50, target: {affects: [self, ally, enemy]}, ", actions, keys);
}

std::string at_point(const std::string& actions, const std::string& keys) {
    return trial_skill("aim: point, range: 50, ", actions, keys);
}

std::string fighter(const std::string& keys, const std::string& more_units, const std::string& more_skills) {
    return "units:\n  fighter: {health: 1000, radius: 0.5, speed: 30, skills: [swing, bolt, blink], " + keys +
           "}\n" + more_units + R"(
skills:
  swing: {aim: unit, range: 1.5, tags: attack, wind_up: 3 ticks, cooldown: 7 ticks, actions: {damage: 100}}
  bolt: {aim: unit, range: 4, cooldown: 1s, actions: {damage: 7}}
  blink: {aim: point, range: 99, actions: {teleport: point}}
)" + more_skills +
           '\n';
}

std::string errors_of(const std::string& rules) {
    std::vector<Error> errors;
    static_cast<void>(parse_rules(std::vector<RulesSource>{{"rules.yaml", rules}}, {}, &errors));
    std::string text;
    for (const Error& error : errors) {
        text += error.message + '\n';
    }
    return text;
}

Trial::Trial(const std::vector<std::string>& skills, const std::string& rules, const TrialOptions& options) {
    const std::string own = trial_rules(skills);
    std::vector<RulesSource> sources{{"trial.yaml", own}};
    if (!rules.empty()) {
        sources.push_back({"rules.yaml", rules});
    }
    const Result<RulesFiles> files = parse_rules(sources, {.hooks = options.hooks});
    INFO(files.error().message);
    REQUIRE(files);
    for (std::unique_ptr<World>* world : {&world_, &restored_}) {
        *world = options.make ? options.make(files->rules, options.def)
                              : std::make_unique<World>(files->rules, options.def);
    }
    add({.type = files->rules.find_unit_type(options.type), .seat = Seat{0}, .level = options.level});
}

Trial& Trial::add(const UnitDef& def) {
    REQUIRE(world_->spawn(def));
    return *this;
}

Trial& Trial::enemy(double x, double y, const char* type) {
    return add({world_->rules().find_unit_type(type), Team{1}, Seat{1}, xy(x, y)});
}

Trial& Trial::ally(double x, double y, const char* type) {
    return add({world_->rules().find_unit_type(type), Team{0}, Seat{0}, xy(x, y)});
}

Trial& Trial::run_to(std::uint32_t tick) {
    REQUIRE(count(world_->tick()) <= tick);
    while (count(world_->tick()) < tick) {
        const std::uint32_t now = count(world_->tick()) + 1;
        if (const Result<void> restored = Snapshot{*world_}.restore_into(*restored_); !restored) {
            FAIL("before tick " << now << ": " << restored.error().message);
        }
        world_->step(commands_);
        restored_->step(commands_);
        commands_.clear();
        if (world_->hash() != restored_->hash()) {
            FAIL("a restored world differs in tick " << now);
        }
        for (const Event& event : world_->events()) {
            events_.emplace_back(now, event);
            if (!keys_.emplace(event.key.seat, event.key.number, event.key.ordinal).second) {
                FAIL_CHECK("a " << std::string{to_string(event.kind)} << " in tick " << now
                                << " repeats a key");
            }
        }
    }
    return *this;
}

Trial& Trial::send(const Command& command) {
    commands_.push_back(command);
    return *this;
}

Trial& Trial::give(const Order& order) {
    const std::optional<UnitView> unit = world_->unit(order.unit);
    return send(to_command(unit ? unit->seat : Seat{0}, command_count_++, order));
}

Trial& Trial::cast(int unit, int slot) {
    return cast(unit, slot, 0, 0);
}

Trial& Trial::cast(int unit, int slot, int target) {
    return give(Order::cast(id(unit), static_cast<std::uint8_t>(slot), id(target)));
}

Trial& Trial::cast(int unit, int slot, double x, double y) {
    return give(Order::cast(id(unit), static_cast<std::uint8_t>(slot), xy(x, y)));
}

Trial& Trial::move(int unit, double x, double y) {
    return give(Order::move(id(unit), xy(x, y)));
}

Trial& Trial::stop(int unit) {
    return give(Order::stop(id(unit)));
}

std::string Trial::describe(const Event& event) const {
    switch (event.kind) {
    case Kind::command_dropped:
        return std::string{to_string(event.refusal())};
    case Kind::limit_reached:
        return std::string{to_string(event.limit())} + '=' + two_decimals(event.amount);
    case Kind::match_ended:
        return "end";
    case Kind::cast_started:
    case Kind::cast_released:
    case Kind::cast_interrupted:
        return unit_text(event.source);
    case Kind::hit:
    case Kind::spawn:
        return unit_text(event.target);
    case Kind::status_added:
    case Kind::status_removed:
    case Kind::status_resisted:
    case Kind::evaded:
        return unit_text(event.target) + '=' + std::string{world_->rules().name_of(event.status())};
    case Kind::carrier_started:
    case Kind::carrier_ended:
        return point_text(event.point);
    case Kind::wall_hit:
    case Kind::displaced:
        return unit_text(event.target) + '=' + point_text(event.point);
    case Kind::walk_blocked:
        return unit_text(event.target) + '=' + std::string{to_string(event.blockage())};
    case Kind::death:
        return unit_text(event.target) + " by " + unit_text(event.source);
    case Kind::signal:
        return std::string{world_->rules().name_of(event.signal())} + '=' + two_decimals(event.amount);
    default:
        return unit_text(event.target) + '=' + two_decimals(event.amount);
    }
}

std::string Trial::log(Kind kind) const {
    auto events = events_;
    if (kind == Kind::damage || kind == Kind::heal) {
        std::stable_sort(events.begin(), events.end(), [](const auto& a, const auto& b) {
            return std::pair{a.first, a.second.target} < std::pair{b.first, b.second.target};
        });
    }
    std::string text;
    for (const auto& [tick, event] : events) {
        if (event.kind == kind) {
            text += (text.empty() ? "" : " ") + std::to_string(tick) + ':' + describe(event);
        }
    }
    return text;
}

std::vector<Event> Trial::events(Kind kind) const {
    std::vector<Event> found;
    for (const auto& [tick, event] : events_) {
        if (event.kind == kind) {
            found.push_back(event);
        }
    }
    return found;
}

std::vector<EventKey> Trial::keys() const {
    std::vector<EventKey> found;
    found.reserve(events_.size());
    for (const auto& [tick, event] : events_) {
        found.push_back(event.key);
    }
    return found;
}

UnitId Trial::id(int unit) const {
    return {static_cast<std::uint32_t>(unit), 0};
}

UnitView Trial::view(int unit) const {
    const std::optional<UnitView> found = world_->unit(id(unit));
    REQUIRE(found);
    return *found;
}

std::string Trial::place(int unit) const {
    return point_text(view(unit).body.position);
}

double Trial::stat(int unit, const char* name) const {
    const std::optional<Amount> found = world_->stat(id(unit), name);
    REQUIRE(found);
    return std::round(real(*found) * 100) / 100;
}

} // namespace lockhit::test
