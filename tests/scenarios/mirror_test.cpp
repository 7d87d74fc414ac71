#include "lockhit/math/literals.hpp"
#include "match.hpp"

#include <set>

using namespace lockhit;
using namespace lockhit::literals;

namespace {

/// A reflection in the y axis, or a half turn, which also keeps what spins spinning the same way.
struct Symmetry {
    bool is_half_turn = false;

    Vec2 operator()(Vec2 point) const { return {-point.x, is_half_turn ? -point.y : point.y}; }
    Angle operator()(Angle heading) const {
        return is_half_turn ? heading + 180_deg : Angle{180_deg} - heading;
    }
};

/// All of arena's heroes and one side's soldiers, against their image.
class MirroredFight {
public:
    explicit MirroredFight(Symmetry image) : image_{image} {
        std::vector<UnitDef> side;
        for (const PlacedUnit& unit : setup_.scenario.units) {
            if (unit.def.team == Team{0} || unit.def.seat != no_seat) {
                side.push_back(unit.def);
                side.back().team = Team{0};
                side.back().position.x = -abs(unit.def.position.x);
            }
        }
        half_ = static_cast<std::uint32_t>(side.size());
        for (const UnitDef& def : side) {
            REQUIRE(world_.spawn(def));
        }
        for (UnitDef def : side) {
            def.team = Team{1};
            def.seat = def.seat == no_seat ? no_seat : twin(def.seat);
            def.position = image_(def.position);
            def.heading = image_(def.heading);
            def.patrol = def.patrol ? std::optional{image_(*def.patrol)} : std::nullopt;
            REQUIRE(world_.spawn(def));
        }
    }

    void step() {
        std::vector<Command> commands;
        for (const Seat seat : scenarios::seats_of(setup_.scenario)) {
            std::optional<Order> order = scenarios::bot_order(world_, setup_.scenario, seat);
            if (order && has_image(*order)) {
                commands.push_back(to_command(seat, count(world_.tick()), *order));
                *order = {order->kind, twin(order->unit), order->slot, twin(order->target),
                          image_(order->point)};
                commands.push_back(to_command(twin(seat), count(world_.tick()), *order));
            }
        }
        world_.step(commands);
        for (const Event& event : world_.events()) {
            deaths += event.kind == EventKind::death ? 1 : 0;
            if (event.kind == EventKind::damage) {
                damaging_skills.insert(event.skill);
            }
        }
    }

    /// The first unit that is not its twin's image.
    [[nodiscard]] std::optional<std::uint32_t> odd_one_out() const {
        for (std::uint32_t index = 0; index < half_; ++index) {
            const UnitView unit = *world_.unit({index, 0});
            const UnitView other = *world_.unit(twin(unit.id));
            if (unit.health != other.health || unit.shield != other.shield ||
                image_(unit.heading) != other.heading || image_(unit.body.position) != other.body.position) {
                return index;
            }
        }
        return std::nullopt;
    }

    int deaths = 0;
    std::set<SkillId> damaging_skills;

private:
    static Seat twin(Seat seat) { return static_cast<Seat>(static_cast<int>(seat) + 10); }
    [[nodiscard]] UnitId twin(UnitId id) const {
        return id == no_unit ? id : UnitId{(id.index + half_) % (2 * half_), 0};
    }

    /// The mortar scatters by chance, and two skills turn counter-clockwise in any mirror.
    [[nodiscard]] bool has_image(const Order& order) const {
        const std::string_view skill = order.kind == OrderKind::cast
                                           ? setup_.rules.name_of(world_.skill(order.unit, order.slot)->id)
                                           : "";
        return skill != "mortar" &&
               (image_.is_half_turn || (skill != "searing_sweep" && skill != "blade_dance"));
    }

    Symmetry image_;
    scenarios::Setup setup_ = test::required(scenarios::load_setup({"arena"}));
    World world_{setup_.rules};
    std::uint32_t half_ = 0;
};

} // namespace

TEST_CASE("a mirrored fight without chance stays mirrored") {
    for (const bool is_half_turn : {false, true}) {
        MirroredFight fight{{is_half_turn}};
        for (int tick = 1; tick <= 1800; ++tick) {
            fight.step();
            const std::optional<std::uint32_t> odd = fight.odd_one_out();
            CAPTURE(is_half_turn, tick, odd.value_or(0));
            REQUIRE_FALSE(odd);
        }
        CHECK(fight.deaths > 100);
        CHECK(fight.damaging_skills.size() >= 20);
    }
}
