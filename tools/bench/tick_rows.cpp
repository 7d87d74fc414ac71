#include "row.hpp"
#include "stretch.hpp"

namespace lockhit::bench {
namespace {

using scenarios::Setup;

/// By then the armies have met, and as many units respawn as die.
constexpr std::uint32_t thick_of_the_fight = 300;
constexpr std::size_t battle_ticks = 30;
constexpr std::size_t arena_ticks = 900;

/// Whole ticks of a scenario, against as many of Box2D's search alone.
class TickAgainstSearch : public Contest {
public:
    TickAgainstSearch(const Setup& setup, std::size_t ticks, std::size_t bodies)
        : stretch_{setup, thick_of_the_fight, ticks}, ticks_{ticks}, search_{even_index_contest(bodies)} {}

    void ours() override { stretch_.play(); }
    void baseline() override {
        for (std::size_t tick = 0; tick < ticks_; tick += index_ticks_per_pass) {
            search_->baseline();
        }
    }
    void compare() override {
        search_->compare();
        stretch_.check();
    }

private:
    Stretch stretch_;
    std::size_t ticks_;
    std::unique_ptr<Contest> search_;
};

/// Whole ticks of a variation on `battle`, against the usual one with 10,000 units.
class TickAgainstBattle : public Contest {
public:
    explicit TickAgainstBattle(const Setup& setup, std::uint32_t first_tick = thick_of_the_fight,
                               bool is_a_fight = true)
        : varied_{setup, first_tick, battle_ticks}, is_a_fight_{is_a_fight} {}

    void ours() override { varied_.play(); }
    void baseline() override { usual_.play(); }
    void compare() override {
        varied_.check(is_a_fight_);
        usual_.check();
    }

private:
    Stretch varied_;
    bool is_a_fight_;
    Stretch usual_{built_in("battle", 10'000), thick_of_the_fight, battle_ticks};
};

/// The soldiers of `battle` stand still, each as `change` leaves it, and nobody gives orders.
template <class Change>
Setup standing_armies(const Change& change) {
    Setup setup = built_in("battle", 10'000);
    setup.scenario.bots = false;
    for (PlacedUnit& unit : setup.scenario.units) {
        unit.def.patrol.reset();
        change(unit.def);
    }
    return setup;
}

} // namespace

std::vector<Row> tick_rows() {
    const auto against_battle = [](std::string_view name, const auto& make) {
        return Row{name, "tick", battle_ticks, "tick_battle_10k", make};
    };
    return {{"tick_battle_10k", "tick", battle_ticks, "Box2D's side of index_10k",
             [] {
                 return std::make_unique<TickAgainstSearch>(built_in("battle", 10'000), battle_ticks, 10'000);
             }},
            {"tick_arena", "tick", arena_ticks, "Box2D's side of index_1k",
             [] { return std::make_unique<TickAgainstSearch>(built_in("arena"), arena_ticks, 1'000); }},
            against_battle("scale_100k",
                           [] { return std::make_unique<TickAgainstBattle>(built_in("battle", 100'000)); }),
            against_battle("scale_idle",
                           [] {
                               const auto never_ready = [](UnitDef& def) { def.ready_in_ticks = 1'000'000; };
                               return std::make_unique<TickAgainstBattle>(standing_armies(never_ready),
                                                                          thick_of_the_fight, false);
                           }),
            against_battle("scale_one_spot", [] {
                const auto to_the_origin = [](UnitDef& def) { def.position = {}; };
                scenarios::Setup crowd = standing_armies(to_the_origin);
                crowd.scenario.capacities.hits = crowd.scenario.capacities.events = 64 * 10'000;
                return std::make_unique<TickAgainstBattle>(std::move(crowd), 0);
            })};
}

} // namespace lockhit::bench
