#include "lockhit/geometry/shape_text.hpp"
#include "lockhit/geometry/spatial_index.hpp"
#include "lockhit/geometry/sweep.hpp"
#include "selftest/parts.hpp"

namespace lockhit::detail {
namespace {

void add_body(Crowd& crowd, Body body) {
    crowd.x.push_back(body.position.x);
    crowd.y.push_back(body.position.y);
    crowd.radius.push_back(body.radius);
}

/// Closes in on the edge from both ends of the path, and adds a body on each side.
void add_edge_pair(Crowd& crowd, const MovingBody& crossing) {
    auto [missed, hit, radius] = crossing;
    for (int halving = 0; halving < 32; ++halving) {
        const Vec2 middle = hit + (missed - hit) / 2;
        (hits(crowd.shape, crowd.pose, {middle, radius}) ? hit : missed) = middle;
    }
    add_body(crowd, {hit, radius});
    add_body(crowd, {missed, radius});
}

template <class Indexes>
Answer answer_of_hits(const Crowd& crowd, const Indexes& found) {
    Answer answer;
    for (const auto id : found) {
        const auto i = static_cast<std::size_t>(id);
        answer.fold(id);
        answer.fold(i < crowd.x.size() ? crowd.body(i).position : Vec2{});
        answer.figure += i < crowd.lattice_size ? 1 : 0;
    }
    return answer;
}

/// Empty if it refuses the bodies, which then shows in the answers.
SpatialIndex index_of(const Crowd& crowd) {
    std::vector<IndexEntry> entries;
    entries.reserve(crowd.x.size());
    for (std::size_t i = 0; i < crowd.x.size(); ++i) {
        entries.push_back({.id = i, .body = crowd.body(i)});
    }
    SpatialIndex index{crowd.shape.reach() / 3};
    static_cast<void>(index.rebuild(entries));
    return index;
}

void fold_index_queries(Answer& answer, const SpatialIndex& index, const MovingBody& path) {
    std::vector<Neighbour> neighbours;
    index.find_nearest(path.from, Amount::max(), 3, neighbours);
    for (const Neighbour& neighbour : neighbours) {
        answer.fold(neighbour.id);
        answer.fold(neighbour.distance);
    }
    std::vector<Contact> contacts;
    index.find_contacts(path, contacts);
    for (const Contact& contact : contacts) {
        answer.fold(contact.id);
        answer.fold(contact.time);
    }
}

} // namespace

Crowd crowd_around(std::string_view shape_text) {
    const Result<Shape> shape = parse_shape(shape_text);
    const Vec2 anchor{Fixed::from_fraction(-20'000, 3), Fixed::from_fraction(45'000, 7)};
    Crowd crowd{shape ? *shape : Shape{}, Pose::facing(anchor, Angle::from_raw(0x5A5A'5A5A))};

    const Fixed reach = crowd.shape.reach();
    std::vector<Vec2> inside;
    for (int row = -lattice_spacings; row <= lattice_spacings; ++row) {
        for (int column = -lattice_spacings; column <= lattice_spacings; ++column) {
            const Vec2 point =
                anchor + Vec2{reach / lattice_spacings * column, reach / lattice_spacings * row};
            add_body(crowd, {point});
            if (hits(crowd.shape, crowd.pose, {point})) {
                inside.push_back(point);
            }
        }
    }
    crowd.lattice_size = crowd.x.size();

    Scatter scatter;
    for (std::size_t pair = 0; pair < crossings_per_shape && !inside.empty(); ++pair) {
        const Vec2 hit = inside[static_cast<std::size_t>(scatter.bits() % inside.size())];
        const Direction outward{Angle::from_raw(static_cast<std::uint32_t>(scatter.bits()))};
        crowd.crossings.push_back({anchor + outward * (reach + reach / 8), hit, reach / 100 * (pair % 8)});
        add_edge_pair(crowd, crowd.crossings.back());
    }
    return crowd;
}

Answer single_answer(const Crowd& crowd) {
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < crowd.x.size(); ++i) {
        if (hits(crowd.shape, crowd.pose, crowd.body(i))) {
            found.push_back(i);
        }
    }
    return answer_of_hits(crowd, found);
}

Answer kernel_answer(const Crowd& crowd, const Kernel& kernel) {
    std::vector<std::uint32_t> found(crowd.x.size());
    found.resize(find_hits_with(kernel, crowd.shape, crowd.pose, {crowd.x, crowd.y, crowd.radius}, found));
    return answer_of_hits(crowd, found);
}

Answer index_answer(const Crowd& crowd) {
    std::vector<std::uint64_t> found;
    index_of(crowd).find_hits(crowd.shape, crowd.pose, found);
    return answer_of_hits(crowd, found);
}

Answer sweeps_answer(std::span<const Crowd> crowds) {
    Answer answer;
    for (const Crowd& crowd : crowds) {
        const SpatialIndex index = index_of(crowd);
        for (std::size_t i = 0; i < crowd.crossings.size(); ++i) {
            const MovingBody& path = crowd.crossings[i];
            const std::optional<Wide> time = first_contact(crowd.shape, crowd.pose, path);
            answer.figure += time ? 1 : 0;
            answer.fold(time.value_or(Wide::max()));
            answer.fold(distance(crowd.shape, crowd.pose, {path.from, path.radius}));
            answer.fold(first_contact(path, crowd.crossings[i / 2]).value_or(Wide::max()));
            if (i % 16 == 3) {
                fold_index_queries(answer, index, path);
            }
        }
    }
    return answer;
}

} // namespace lockhit::detail
