#include "combat/trial.hpp"

#include "lockhit/state/snapshot.hpp"
#include "support/replay_edit.hpp"

#include <algorithm>

namespace lockhit::test {
namespace {

/// A saved state, whose values can be changed as docs/replay-format.md lays them out.
class Forger {
public:
    struct Column {
        /// Such as `unit.health`.
        std::string name;
        std::size_t rows = 0;
        std::size_t width = 0;
        std::size_t offset = 0;
    };

    explicit Forger(const World& world) {
        const std::vector<std::uint8_t> saved = Snapshot{world}.save();
        bytes_.assign(saved.begin(), saved.end() - 8);
        // Every varint here is one byte.
        std::size_t at = 8;
        const auto text = [&] {
            const std::size_t start = at + 1;
            at = start + saved[at];
            return bytes_.substr(start, at - start);
        };
        text();
        for (at += 12; at < bytes_.size(); at += columns.back().rows * columns.back().width) {
            std::string name = text();
            name.append(".").append(text());
            const std::size_t width =
                std::array<std::size_t, 14>{1, 2, 4, 8, 1, 2, 4, 8, 1, 4, 8, 8, 8, 4}.at(saved[at++]);
            for (int labels = saved[at++]; labels > 0; --labels) {
                text();
            }
            at += 4;
            columns.push_back({name, static_cast<std::uint32_t>(value_at(bytes_, at - 4, 4)), width, at});
        }
    }

    Result<void> restore(World& world, const Column& column, std::size_t row, std::uint64_t value) const {
        std::string sealed;
        append_sealed(sealed, std::string{bytes_}.replace(column.offset + row * column.width, column.width,
                                                          bytes_of(value, column.width)));
        const Result<Snapshot> state =
            Snapshot::load(std::vector<std::uint8_t>{sealed.begin(), sealed.end()});
        return state ? state->restore_into(world) : state.error();
    }

    Result<void> restore(World& world, const std::string& name, std::size_t row, std::uint64_t value) const {
        const auto column = std::find_if(columns.begin(), columns.end(),
                                         [&](const Column& each) { return each.name == name; });
        REQUIRE((column != columns.end() && row < column->rows));
        return restore(world, *column, row, value);
    }

    std::vector<Column> columns;

private:
    std::string bytes_;
};

/// Every table has rows. Unit 1 is winding up, unit 2 is channelling, and slot 3 kills everybody.
Trial busy_fight() {
    Trial t{
        {at_unit(
             "{add_status: s, push: {distance: 9, speed: 1}}, {start_carrier: shot}, {start_carrier: bolt}, "
             "{start_carrier: blade}, {delay: 3 ticks, repeat: 2, interval: 1 tick, heal: "
             "at_cast(caster.power)}"),
         unaimed("spawn: dummy", "wind_up: 9 ticks"), unaimed("heal: 1", "channel: 9 ticks"),
         unaimed("area: circle radius=99, affects: [self, ally, enemy], damage: 9999"),
         at_unit("damage: 1", "tags: attack")},
        R"(statuses:
  s: {duration: 1s, period: 1 tick, max_stacks: 2, modifiers: {max_health: stacks}, on_period: {heal: 1, trigger_cooldown: 1s}}
carriers:
  shot: {motion: straight, speed: 1/tick, range: 9, area: circle radius=3, end_area: circle radius=4, max_hits: 9, on_hit: {delay: 1 tick, damage: 1}}
  bolt: {motion: homing, speed: 1, on_hit: {start_carrier: {carrier: bolt, max_hops: 2}}}
  blade: {motion: orbit, orbit_radius: 1, spin: 90, lifetime: 1s, area: circle radius=2, on_leave: {heal: 1}})"};
    t.enemy(2, 0, "revenant").ally(-9, 0, "hero").cast(0, 0, 1).cast(1, 1).cast(2, 2);
    t.give(Order::attack_move(t.id(0), xy(9, 0))).give(Order::follow(t.id(0), t.id(1)).as_queued());
    World& world = t.world();
    REQUIRE((world.grant_skill(t.id(2), SkillId{0}) && world.set_base_stat(t.id(2), "speed", 3_amt) &&
             world.end_match({})));
    t.run_to(2);
    return t;
}

} // namespace

TEST_CASE(
    "a snapshot with a reference to nothing or a level of 0 is refused, and the world stays as it was") {
    Trial t = busy_fight();
    const Forger forger{t.world()};
    const std::uint64_t sound = t.world().hash();
    const auto check_refused = [&](std::string name, std::uint64_t value) {
        const Result<void> restored = forger.restore(t.world(), name, 0, value);
        CHECK_CONTAINS(restored.error().message, name.insert(name.find('.'), "[0]"));
        CHECK(t.world().hash() == sound);
    };
    for (const char* name : {"unit.type", "unit.cast_row", "cast.skill", "cast.caster_type", "cast.slot",
                             "delayed.entry", "delayed.cast_row", "delayed.carrier_row", "carrier.type",
                             "carrier.cast_row", "status.type", "status.holder", "status.cast_row",
                             "displacement.unit", "memory.owner_row", "carrier_event.event_row"}) {
        check_refused(name, 99);
    }
    for (const char* name : {"unit.level", "cast.level", "cast.caster_level", "carrier.id"}) {
        check_refused(name, 0);
    }
    CHECK(forger.restore(t.world(), "unit.team", 0, 99));
}

TEST_CASE("a snapshot with a wind-up that its caster does not know of is refused") {
    Trial t = busy_fight();
    CHECK_CONTAINS(Forger{t.world()}.restore(t.world(), "unit.cast_row", 1, UINT32_MAX).error().message,
                   "cast[1].caster");
}

TEST_CASE("a homing carrier that a snapshot makes as old as can be still flies forwards") {
    Trial t{{at_unit("start_carrier: c")}, "carriers: {c: {motion: homing, speed: 1/tick}}"};
    const Forger young{t.enemy(8, 0).cast(0, 0, 1).run_to(2).world()};
    const Fixed before = t.world().carriers().at(0).pose.anchor.x;
    REQUIRE(young.restore(t.world(), "carrier.age", 0, UINT32_MAX));
    t.world().step({});
    CHECK(t.world().carriers().at(0).pose.anchor.x == before + Fixed::from_int(1));
}

TEST_CASE("a push that a snapshot makes as old as can be is over, and does not go backwards") {
    Trial t{{at_unit("push: {distance: 9, speed: 1/tick}")}};
    const Forger young{t.enemy(2, 0).cast(0, 0, 1).run_to(2).world()};
    REQUIRE(young.restore(t.world(), "displacement.age", 0, UINT32_MAX));
    t.world().step({});
    CHECK(t.place(1) == "(3 0)");
    t.world().step({});
    CHECK(t.place(1) == "(3 0)");
}

TEST_CASE("a state with any one value at an extreme is refused, or leads only to states that restore") {
    Trial t = busy_fight();
    const Forger forger{t.world()};
    const std::vector<Command> kill_all{to_command(t.view(0).seat, 9, Order::cast(t.id(0), 3))};
    World& world = t.world();
    World other{world.rules()};
    int accepted = 0;
    for (const Forger::Column& column : forger.columns) {
        REQUIRE(column.rows > 0);
        const std::uint64_t sign = std::uint64_t{1} << (8 * column.width - 1);
        for (std::size_t row = 0; row < std::min<std::size_t>(column.rows, 3); ++row) {
            for (const std::uint64_t value : std::array<std::uint64_t, 8>{0, 1, 2, sign - 1, sign, sign + 1,
                                                                          UINT64_MAX - 1, UINT64_MAX}) {
                if (!forger.restore(world, column, row, value)) {
                    continue;
                }
                ++accepted;
                for (int tick = 0; tick < 4; ++tick) {
                    world.step(tick == 1 ? kill_all : std::span<const Command>{});
                    if (const Result<void> restored = Snapshot{world}.restore_into(other); !restored) {
                        FAIL(column.name << " of row " << row << " as " << value << ": "
                                         << restored.error().message);
                    }
                }
            }
        }
    }
    CHECK(accepted > 1000);
}

} // namespace lockhit::test
