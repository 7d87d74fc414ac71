#pragma once

#include "lockhit/combat/world.hpp"
#include "lockhit/math/literals.hpp"
#include "support/catch.hpp"

#include <functional>
#include <set>
#include <string>
#include <tuple>
#include <vector>

// Expected values in this folder are worked out from docs/rules-reference.md and docs/world.md.
namespace lockhit::test {

using namespace lockhit::literals;
using Kind = EventKind;

[[nodiscard]] Vec2 xy(double x, double y);
[[nodiscard]] double real(Amount value);

/// The text of a file of the project, and of one of the cookbook.
[[nodiscard]] std::string project_file(const std::string& path);
[[nodiscard]] std::string cookbook(const std::string& name);

/// Skills in YAML, with a range of 50 and any side as target. `actions` is the keys of one, or several in
/// braces. `keys` are further keys of the skill.
[[nodiscard]] std::string unaimed(const std::string& actions, const std::string& keys = {});
[[nodiscard]] std::string at_unit(const std::string& actions, const std::string& keys = {});
[[nodiscard]] std::string at_point(const std::string& actions, const std::string& keys = {});

/// The errors of rules that must be refused, one to a line.
[[nodiscard]] std::string errors_of(const std::string& rules);

/// Rules for a `fighter` of radius 0.5 that walks 1 a tick. Its `swing` deals 100 at a range of 1.5, 3 ticks
/// into each
/// 10. In slots 1 and 2 are a `bolt` of 7 with a range of 4, and a `blink`. `keys` are further keys of the
/// unit.
[[nodiscard]] std::string fighter(const std::string& keys = {}, const std::string& more_units = {},
                                  const std::string& more_skills = {});

/// A passive skill that gives its unit the status.
[[nodiscard]] inline std::string always(const std::string& status) {
    return unaimed("add_status: " + status, "passive: true");
}

struct TrialOptions {
    /// The type and level of unit 0.
    std::string type = "hero";
    int level = 1;
    WorldDef def{};
    Hooks hooks{};
    std::function<std::unique_ptr<World>(const Ruleset&, const WorldDef&)> make{};
};

/// A small fight at 30 ticks a second. Unit 0 stands at (0, 0), faces +x and is of team 0. Later units are
/// numbered as they are placed.
///
/// Every type has 1,000 health, 100 resource, a speed of 1 a tick, `power` 10|20 and `armour` 100. A `hero`
/// has the skills, and so has a `revenant`, which respawns after 5 ticks. Those and a `dummy` have radius
/// 0.5, a `speck` 0, an `orb` 1 and a `giant` 3.
///
/// Each step also checks that no event's key has come before, and that a world restored from the tick before
/// reaches the same hash.
class Trial {
public:
    /// A skill is the name of one in `rules`, or one in braces, which is named by its slot: a, b, c.
    explicit Trial(const std::vector<std::string>& skills, const std::string& rules = {},
                   const TrialOptions& options = {});

    Trial& enemy(double x, double y, const char* type = "dummy");
    Trial& ally(double x, double y, const char* type = "dummy");
    Trial& add(const UnitDef& def);

    /// Steps until the next orders fall in `tick`. They fall in tick 1 to begin with.
    Trial& at(std::uint32_t tick) { return run_to(tick - 1); }
    Trial& run_to(std::uint32_t tick);

    /// Orders, each from the unit's own seat.
    Trial& cast(int unit, int slot);
    Trial& cast(int unit, int slot, int target);
    Trial& cast(int unit, int slot, double x, double y);
    Trial& move(int unit, double x, double y);
    Trial& stop(int unit);
    Trial& give(const Order& order);
    Trial& send(const Command& command);

    /// All events of a kind so far, as "TICK:UNIT=AMOUNT", to two decimals and without the parts that the
    /// kind lacks. Damage and healing are sorted by unit within a tick.
    [[nodiscard]] std::string log(Kind kind) const;
    [[nodiscard]] std::string damage() const { return log(Kind::damage); }
    [[nodiscard]] std::string hits() const { return log(Kind::hit); }
    [[nodiscard]] std::string refusals() const { return log(Kind::command_dropped); }
    [[nodiscard]] std::vector<Event> events(Kind kind) const;
    [[nodiscard]] std::vector<EventKey> keys() const;

    [[nodiscard]] UnitId id(int unit) const;
    [[nodiscard]] UnitView view(int unit) const;
    /// As "(X Y)", to two decimals.
    [[nodiscard]] std::string place(int unit) const;
    [[nodiscard]] double stat(int unit, const char* name) const;
    [[nodiscard]] double health(int unit) const { return stat(unit, "health"); }
    [[nodiscard]] bool has(int unit, const char* tag) const { return world_->has_tag(id(unit), tag); }
    [[nodiscard]] World& world() { return *world_; }

private:
    [[nodiscard]] std::string describe(const Event& event) const;

    std::unique_ptr<World> world_;
    std::unique_ptr<World> restored_;
    std::vector<Command> commands_;
    std::uint32_t command_count_ = 0;
    std::vector<std::pair<std::uint32_t, Event>> events_;
    std::set<std::tuple<Seat, std::uint32_t, std::uint64_t>> keys_;
};

} // namespace lockhit::test
