#include "scenes.hpp"

#include <numbers>

namespace lockhit::test {
namespace {

constexpr Real half_world = 16'000.0L * 65'536;
constexpr Real full_turn = 2 * std::numbers::pi_v<Real>;

} // namespace

std::string text_of(Vec2 point) {
    return '(' + std::to_string(point.x.raw()) + ' ' + std::to_string(point.y.raw()) + ')';
}

Scene::Scene(SceneKind kind, std::uint64_t seed)
    : rng_{seed * scene_kinds.size() + static_cast<unsigned>(kind)} {
    const std::array reaches{of_any_size(300, 1e5L), of_any_size(1e5L, 1e7L), of_any_size(1e5L, 1e7L),
                             of_any_size(1e7L, half_world), half_world};
    reach = std::floor(reaches[below(reaches.size())] / 60) * 60;
    const auto place = [this] {
        const std::array<Real, 4> places{0, -1, 1, between(-1, 1)};
        return std::trunc(places[below(places.size())] * (half_world - reach));
    };
    centre_ = Spot{place(), place()};
    const std::array<Real, 5> radii{0, between(1, 40), of_any_size(1, reach / 8),
                                    reach * between(0.01L, 0.15L), reach * between(0.01L, 0.15L)};
    set_radius(radii[below(radii.size())]);
    constexpr std::array makers{&Scene::make_clutter, &Scene::make_lattice, &Scene::make_grid,
                                &Scene::make_ground, &Scene::make_gap};
    (this->*makers[static_cast<std::size_t>(kind)])();
}

Real Scene::between(Real low, Real high) {
    return low + (high - low) * static_cast<Real>(rng_.next() >> 11) * 0x1p-53L;
}

Spot Scene::any_turn() {
    return std::polar<Real>(1, below(4) == 0 ? static_cast<Real>(below(8)) * full_turn / 8
                                             : between(0, full_turn));
}

void Scene::set_radius(Real steps) {
    radius = std::clamp(Fixed::from_raw(std::llround(steps)), {}, max_body_radius);
}

Vec2 Scene::any_point() {
    return point_of(centre_ + Spot{between(-reach, reach), between(-reach, reach)});
}

Vec2 Scene::awkward_point() {
    const std::size_t choice = below(6);
    if (choice < 2 || solids.empty()) {
        return any_point();
    }
    const Wall& wall = solids[below(solids.size())];
    const std::size_t corner = below(wall.points.size());
    const Spot from = spot_of(wall.points[corner]);
    const Spot way = spot_of(wall.points[(corner + 1) % wall.points.size()]) - from;
    const std::array<Real, 4> extras{0, 0, between(-20, 40), radius_steps() * between(0, 0.05L)};
    const Real off = radius_steps() + static_cast<Real>(wall.radius.raw()) + extras[below(extras.size())];
    if (choice < 4 || way == Spot{}) {
        return point_of(from + any_turn() * off);
    }
    const Real part = between(0, 1);
    return point_of(from + way * part + way / size_of(way) * Spot{0, below(2) == 0 ? off : -off});
}

/// One that rounding or the world's edge has spoilt is left out.
void Scene::add(const std::vector<Spot>& spots, Real thickness) {
    Wall wall{.radius = std::min(Fixed::from_raw(std::llround(thickness)), max_wall_radius)};
    for (const Spot spot : spots) {
        wall.points.push_back(point_of(centre_ + spot));
    }
    if (check(wall)) {
        def.walls.push_back(wall);
        solids.push_back(wall);
    }
}

void Scene::make_clutter() {
    for (std::size_t count = 2 + below(10); count > 0; --count) {
        const Spot at = spot_of(any_point()) - centre_;
        const Spot way = any_turn();
        const Spot arm = way * reach * between(0.05L, 0.8L);
        switch (below(7)) {
        case 0:
            add({at}, size_of(arm) / 2);
            break;
        case 1:
            add({at - arm, at + arm});
            break;
        case 2:
            add({at - arm, at + arm}, of_any_size(1, reach / 8));
            break;
        case 3:
            add({at - arm, at + arm, at + arm * between(-1, 1) + way * Spot{0, of_any_size(1, 200)}});
            break;
        case 4: {
            const Spot side = way * Spot{0, of_any_size(1, reach / 3)};
            add({at - arm, at + arm, at + arm + side, at - arm + side});
            break;
        }
        default: {
            std::vector<Spot> star(3 + below(6));
            for (std::size_t i = 0; i < star.size(); ++i) {
                const Real angle = (static_cast<Real>(i) + between(0, 0.9L)) / static_cast<Real>(star.size());
                star[i] = at + arm * std::polar(between(0.1L, 1), angle * full_turn);
            }
            add(star);
        }
        }
    }
}

void Scene::make_lattice() {
    const Real pitch = reach / 3;
    const auto spot = [&] {
        return Spot{static_cast<Real>(below(7)) - 3, static_cast<Real>(below(7)) - 3} * pitch;
    };
    if (below(2) == 0) {
        set_radius(pitch / static_cast<Real>(2 << below(2)) + (below(2) == 0 ? 0 : between(-24, 24)));
    }
    for (std::size_t count = 2 + below(8); count > 0; --count) {
        const Spot a = spot();
        const Spot b = below(2) == 0 ? spot() : a + spot() / 3.0L;
        const std::array<std::vector<Spot>, 5> shapes{
            {{a}, {a, b}, {a, b}, {a, b, spot()}, {a, {b.real(), a.imag()}, b, {a.real(), b.imag()}}}};
        const std::size_t shape = below(shapes.size());
        add(shapes[shape], shape < 2 ? pitch / 4 * static_cast<Real>(below(3)) : 0);
    }
}

/// Walls off all that is outside a box, whose corners are counter-clockwise from the lowest.
void Scene::fence_in(const std::vector<Vec2>& corners) {
    const Fixed far = Fixed::from_int(20'000);
    const std::vector<Vec2> frame = Wall::box({-far, -far}, {far, far}).points;
    for (std::size_t i = 0; i < 4; ++i) {
        solids.push_back({{corners[i], frame[i], frame[(i + 1) % 4], corners[(i + 1) % 4]}});
    }
}

void Scene::make_grid() {
    constexpr std::uint32_t width = 6;
    const Real cell = 2 * reach / width;
    if (below(2) == 0) {
        set_radius(cell / 2 + (below(2) == 0 ? 0 : between(-24, 24)));
    }
    const auto corner = [&](std::uint32_t column, std::uint32_t row) {
        return point_of(centre_ + Spot{column * cell - reach, row * cell - reach});
    };
    def.grid = {width, {}, corner(0, 0), Fixed::from_raw(std::llround(cell))};
    for (std::uint32_t i = 0; i < width * width; ++i) {
        def.grid.cells.push_back(below(10) < 3 ? Blocks{} : Blocks::nothing());
        if (def.grid.cells.back().walking) {
            solids.push_back(Wall::box(corner(i % width, i / width), corner(i % width + 1, i / width + 1)));
        }
    }
    fence_in(Wall::box(corner(0, 0), corner(width, width)).points);
    add({spot_of(any_point()) - centre_}, cell / 4);
}

void Scene::make_ground() {
    constexpr std::size_t width = 5;
    std::vector<Vec2> corners;
    for (std::size_t i = 0; i < width * width; ++i) {
        const auto place = [this](std::size_t line) {
            return (static_cast<Real>(line) - 2 + (line % (width - 1) == 0 ? 0 : between(-0.24L, 0.24L))) *
                   reach / 2;
        };
        corners.push_back(point_of(centre_ + Spot{place(i % width), place(i / width)}));
    }
    for (std::size_t i = 0; i + width + 1 < corners.size(); i += i % width == width - 2 ? 2 : 1) {
        for (const std::size_t third : {i + 1, i + width}) {
            const std::vector triangle{corners[i], corners[i + width + 1], corners[third]};
            if (below(4) == 0) {
                solids.push_back({triangle});
            } else {
                def.ground.push_back(triangle);
            }
        }
    }
    fence_in(Wall::box(corners.front(), corners.back()).points);
    add({spot_of(any_point()) - centre_}, reach / 10);
}

/// A wall whose nearest point to the gap is `tip`, and which reaches past the yard.
void Scene::add_jaw(Spot tip, Spot away) {
    const Spot far = tip + away * reach * 0.6L;
    const Real size = std::floor(reach * between(0.02L, 0.15L));
    const Spot side = away * Spot{0, size};
    switch (below(5)) {
    case 0:
        add({tip, far});
        break;
    case 1:
        add({tip + away * size, far}, size);
        break;
    case 2:
        add({tip + away * size}, size);
        add({tip + away * size, far});
        break;
    case 3:
        add({tip, far + side * between(0, 2), far - side});
        break;
    default:
        add({tip - side * between(0, 1), tip + side, far + side, far - side});
    }
}

void Scene::make_gap() {
    const Spot turn = any_turn();
    const std::array<Spot, 5> yard{{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}, {1, 1}}};
    for (std::size_t i = 0; i < 4; ++i) {
        add({yard[i] * turn * (0.55L * reach), yard[i + 1] * turn * (0.55L * reach)});
    }
    // Half of the gaps are just outside the band, where a fault shows first.
    const std::array<Real, 4> spares{17, -17, between(-24, 24), between(-24, 24)};
    const Real half = std::max<Real>(radius_steps() + spares[below(spares.size())], 0);
    add_jaw(turn * half, turn);
    add_jaw(-turn * half, -turn);
    reach /= 2;
}

void Scene::take_obstacles() {
    std::erase_if(def.walls, [this](const Wall& wall) {
        const bool is_taken = below(3) != 0;
        if (is_taken) {
            obstacles.push_back(wall);
        }
        return is_taken;
    });
}

Map Scene::map() const {
    return Map::create(def).or_throw();
}

Pathfinder Scene::pathfinder() const {
    Pathfinder finder = Pathfinder::create(map(), radius).or_throw();
    finder.set_obstacles(obstacles).or_throw();
    return finder;
}

std::string Scene::text() const {
    std::string text = "radius " + std::to_string(radius.raw()) + " steps, among";
    for (const Wall& wall : solids) {
        const bool is_obstacle = std::find(obstacles.begin(), obstacles.end(), wall) != obstacles.end();
        text += (is_obstacle ? "\n  obstacle " : "\n  wall ") + std::to_string(wall.radius.raw());
        for (const Vec2 point : wall.points) {
            text += ' ' + text_of(point);
        }
    }
    return text;
}

} // namespace lockhit::test
