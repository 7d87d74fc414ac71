#include "baselines/detour.hpp"
#include "lockhit/combat/world.hpp"
#include "lockhit/rules/load.hpp"
#include "lockhit/state/snapshot.hpp"
#include "row.hpp"
#include "scene.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace lockhit::bench {
namespace {

/// From the order until the last of a thousand has joined the others.
constexpr std::size_t march_ticks = 2'000;
/// Until a crowd has long been pressing through its gate and gathering behind it.
constexpr std::size_t pressing_ticks = 450;
constexpr float soldier_radius = 0.5F;
constexpr float soldier_speed = 5;

/// A block of soldiers before a wall, from x = 0 to 2, with a gate. All are sent to one point behind it.
struct Gate {
    std::size_t soldiers = 1'000;
    int ranks = 40;
    int half_width = 5;
    /// Of the ground.
    int half_length = 100;
    int half_breadth = 60;
    int goal_x = 30;
    /// A soldier has arrived within this of the goal, where all of them fit with room to spare.
    float arrival_radius = 25;

    [[nodiscard]] Vec2 goal() const { return {Fixed::from_int(goal_x), {}}; }

    [[nodiscard]] Vec2 start_of(std::size_t soldier) const {
        const int file = static_cast<int>(soldier) / ranks;
        const int rank = static_cast<int>(soldier) % ranks;
        return {Fixed::from_int(-20 - 5 * file) / 4, Fixed::from_int(5 * (2 * rank + 1 - ranks)) / 8};
    }

    [[nodiscard]] Ruleset rules() const {
        const auto box = [](int low_x, int low_y, int high_x, int high_y) {
            return "box from=(" + std::to_string(low_x) + ' ' + std::to_string(low_y) + ") to=(" +
                   std::to_string(high_x) + ' ' + std::to_string(high_y) + ")\n";
        };
        const std::string text =
            "units: {soldier: {health: 100, radius: 0.5, speed: 5, solid: true}}\n"
            "walls:\n  north: " +
            box(0, half_width, 2, half_breadth) + "  south: " + box(0, -half_breadth, 2, -half_width) +
            "map:\n  ground: " + box(-half_length, -half_breadth, half_length, half_breadth);
        return parse_rules(std::array{RulesSource{"gate.yaml", text}}).or_throw().rules;
    }

    /// Each cell is as wide as a soldier's radius.
    [[nodiscard]] DetourMesh mesh() const {
        CellMap cells{4 * half_length, 4 * half_breadth};
        cells.fill(0, 0, cells.width, cells.height, true);
        cells.fill(2 * half_length, 0, 2 * half_length + 4, cells.height, false);
        cells.fill(0, 2 * (half_breadth - half_width), cells.width, 2 * (half_breadth + half_width), true);
        return {cells,
                {{static_cast<float>(-half_length), static_cast<float>(-half_breadth)}, soldier_radius, 1}};
    }

    /// Throws if a soldier is in the wall.
    [[nodiscard]] std::ptrdiff_t count_arrived(const std::vector<FloatPoint>& positions) const {
        expect(positions.size() == soldiers, "soldiers are missing");
        return std::count_if(positions.begin(), positions.end(), [this](FloatPoint at) {
            expect(at.x <= 0 || at.x >= 2 || std::abs(at.y) <= static_cast<float>(half_width),
                   "a soldier is in the wall");
            return std::hypot(at.x - static_cast<float>(goal_x), at.y) <= arrival_radius;
        });
    }
};

/// Ten times the soldiers, on ground that is about as much larger.
constexpr Gate large_gate{10'000, 125, 16, 316, 190, 68, 63};

/// The march in a `World`, to play again and again.
class March {
public:
    explicit March(const Gate& gate) : gate_{gate}, world_{mustered(gate)}, start_{world_} {
        for (const UnitId unit : world_.units()) {
            orders_.push_back(to_command(Seat{0}, static_cast<std::uint32_t>(orders_.size()),
                                         Order::move(unit, gate.goal())));
        }
    }

    /// Goes back to the start. Then steps each tick, takes its hash and asks for its events.
    void play(std::size_t ticks) {
        start_.restore_into(world_).or_throw();
        for (std::size_t tick = 0; tick < ticks; ++tick) {
            world_.step(std::span{orders_}.first(world_.tick() == Tick{} ? orders_.size() : 0));
            digest_ += world_.hash() + world_.events().size();
        }
    }

    void start_from_here() { start_.capture(world_); }

    [[nodiscard]] std::ptrdiff_t count_walking() const {
        const std::vector<UnitId> units = world_.units();
        return std::count_if(units.begin(), units.end(),
                             [this](UnitId id) { return world_.unit(id)->goal.has_value(); });
    }

    [[nodiscard]] std::ptrdiff_t count_arrived() const {
        std::vector<FloatPoint> positions;
        for (const UnitId unit : world_.units()) {
            positions.push_back(as_float(world_.unit(unit)->body.position));
        }
        return gate_.count_arrived(positions);
    }

    [[nodiscard]] float seconds_per_tick() const {
        return 1 / static_cast<float>(world_.rules().ticks_per_second());
    }

private:
    static World mustered(const Gate& gate) {
        World world{gate.rules(), {.capacities = {.units = static_cast<std::uint32_t>(gate.soldiers)}}};
        const UnitTypeId type = world.rules().find_unit_type("soldier");
        for (std::size_t soldier = 0; soldier < gate.soldiers; ++soldier) {
            world.spawn({.type = type, .seat = Seat{0}, .position = gate.start_of(soldier)}).or_throw();
        }
        return world;
    }

    Gate gate_;
    World world_;
    Snapshot start_;
    std::vector<Command> orders_;
    std::uint64_t digest_ = 0;
};

class MarchAgainstDetour : public Contest {
public:
    MarchAgainstDetour() {
        for (std::size_t soldier = 0; soldier < gate_.soldiers; ++soldier) {
            starts_.push_back(as_float(gate_.start_of(soldier)));
        }
    }

    void ours() override { march_.play(march_ticks); }
    void baseline() override {
        mesh_.send_crowd(starts_, soldier_radius, soldier_speed, as_float(gate_.goal()));
        for (std::size_t tick = 0; tick < march_ticks; ++tick) {
            mesh_.step_crowd(march_.seconds_per_tick());
        }
    }
    void compare() override {
        ours();
        baseline();
        const std::ptrdiff_t mine = march_.count_arrived();
        const std::ptrdiff_t theirs = gate_.count_arrived(mesh_.crowd_positions());
        expect(theirs > 0 && mine >= theirs, std::to_string(mine) + " of ours arrived, and " +
                                                 std::to_string(theirs) + " of DetourCrowd's");
    }

private:
    Gate gate_;
    March march_{gate_};
    DetourMesh mesh_ = gate_.mesh();
    std::vector<FloatPoint> starts_;
};

class MarchAgainstSmaller : public Contest {
public:
    void ours() override { large_.play(pressing_ticks); }
    void baseline() override { small_.play(pressing_ticks); }
    void compare() override {
        ours();
        baseline();
        const std::ptrdiff_t many = large_.count_arrived();
        const std::ptrdiff_t few = small_.count_arrived();
        expect(few > 0 && many >= 2 * few, std::to_string(many) + " arrived through the wide gate, and " +
                                               std::to_string(few) + " through the narrow one");
    }

private:
    March large_{large_gate};
    March small_{Gate{}};
};

class OrderAgainstUsualTick : public Contest {
public:
    OrderAgainstUsualTick() {
        marching_.play(pressing_ticks);
        marching_.start_from_here();
    }

    void ours() override { ordered_.play(1); }
    void baseline() override { marching_.play(1); }
    void compare() override {
        ours();
        baseline();
        expect(ordered_.count_walking() == 1'000 && marching_.count_walking() > 500, "soldiers are standing");
    }

private:
    March ordered_{Gate{}};
    March marching_{Gate{}};
};

} // namespace

std::vector<Row> crowd_rows() {
    return {{"crowd_1k", "tick", march_ticks, "DetourCrowd", contest<MarchAgainstDetour>()},
            {"crowd_10k", "tick", pressing_ticks, "a tenth of the crowd", contest<MarchAgainstSmaller>()},
            {"crowd_order", "tick", 1, "a usual tick", contest<OrderAgainstUsualTick>()}};
}

} // namespace lockhit::bench
