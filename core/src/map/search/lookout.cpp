#include "map/search/lookout.hpp"

#include <utility>

namespace lockhit::detail {
namespace {

/// With fewer, the shadows of the map's walls cost more than they save. They hide nothing that a body could
/// go straight to, so they change no path.
constexpr std::uint32_t least_obstacles_for_walls = 64;
/// A longer line is halved, so that its near part hides what is nearer than its far end.
constexpr std::uint64_t longest_whole_line_squared = squared({8 * Fixed::scale, 0});

constexpr Point gap_between(Point low, Point high, Point point) {
    return {std::clamp(point.x, low.x, high.x) - point.x, std::clamp(point.y, low.y, high.y) - point.y};
}

/// A box that the origin is outside.
constexpr Wedge wedge_of_box(Point low, Point high) {
    const auto pick = [](bool takes_high, bool takes_low, bool else_high, std::int64_t least,
                         std::int64_t most) {
        return takes_high || (!takes_low && else_high) ? most : least;
    };
    const bool east = low.x > 0;
    const bool west = high.x < 0;
    const bool north = low.y > 0;
    const bool south = high.y < 0;
    return {{pick(north, south, west, low.x, high.x), pick(west, east, south, low.y, high.y)},
            {pick(south, north, west, low.x, high.x), pick(east, west, south, low.y, high.y)}};
}

} // namespace

void Lookout::begin(GrownObstacles& grown, const Look& look) {
    grown_ = &grown;
    look_ = look;
    const Point shift = -Point{look.eye};
    const std::int64_t margin = grown.margin_for(grown.obstacles().most_thickness());
    trees_ = {
        {{grown.obstacles().tree().nodes(), {shift - Point{margin, margin}, shift + Point{margin, margin}}},
         {grown.map().walls().tree().nodes(), {shift, shift}}}};
    const std::int64_t spare = look.longest - length_of(Point{look.goal} - look.eye);
    near_squared_ = squared({std::clamp<std::int64_t>(spare / 2 - 2, 0, INT32_MAX), 0});
    is_cut_short_ = false;
    items_.clear();
    turns_.clear();
    shadows_.clear();
    obstacle_boxes_left_ = 0;
    add_box(Kind::obstacles, 0);
    if (grown.obstacles().wall_count() >= least_obstacles_for_walls && !grown.map().walls().empty()) {
        add_box(Kind::walls, 0);
    }
}

std::optional<Lookout::Sighting> Lookout::next() {
    while (obstacle_boxes_left_ != 0) {
        const Turn turn = turns_[0];
        std::pop_heap(turns_.begin(), turns_.end());
        turns_.pop_back();
        const Item item = items_[turn.item];
        obstacle_boxes_left_ -= turn.kind == Kind::obstacles ? 1 : 0;
        if (turn.kind == Kind::shadow) {
            darken(item.wedge);
            obstacle_boxes_left_ = is_hidden(look_.wedge) ? 0 : obstacle_boxes_left_;
            continue;
        }
        if (is_hidden(item.wedge)) {
            continue;
        }
        const std::span<const BoxTree::Node> boxes = tree_of(turn.kind).boxes;
        const std::uint32_t edge = boxes[item.box].item;
        if (is_too_far(turn)) {
            is_cut_short_ = is_cut_short_ || turn.kind == Kind::obstacles;
        } else if (edge == no_index) {
            add_box(turn.kind, item.box + 1);
            add_box(turn.kind, boxes[item.box + 1].after);
        } else if (turn.kind == Kind::walls) {
            cast_wall(grown_->map().walls().edge(edge));
        } else if (const GrownObstacles::Piece piece = grown_->piece_of(edge); piece.sides != 0) {
            cast_piece(piece);
            return Sighting{edge, piece, turn.distance_squared == 0};
        }
    }
    return std::nullopt;
}

bool Lookout::is_hidden(const Wedge& wedge) const {
    const auto shadow = std::partition_point(shadows_.begin(), shadows_.end(), [&](const Wedge& each) {
        return is_right_of(each.left, wedge.left);
    });
    return shadow != shadows_.end() && !is_right_of(wedge.right, shadow->right);
}

bool Lookout::is_too_far(const Turn& turn) const {
    if (turn.distance_squared <= near_squared_) {
        return false;
    }
    const auto [low, high] = tree_of(turn.kind).bounds_of(items_[turn.item].box);
    return static_cast<std::int64_t>(floor_root(turn.distance_squared)) +
               length_of(gap_between(low, high, Point{look_.goal} - look_.eye)) >
           look_.longest;
}

void Lookout::add(Kind kind, std::uint64_t distance_squared, const Item& item) {
    turns_.push_back({distance_squared, size32(items_), kind});
    std::push_heap(turns_.begin(), turns_.end());
    items_.push_back(item);
    obstacle_boxes_left_ += kind == Kind::obstacles ? 1 : 0;
}

void Lookout::add_box(Kind kind, std::uint32_t box) {
    const Tree& tree = tree_of(kind);
    const auto [low, high] = tree.bounds_of(box);
    const auto [right, left] = look_.wedge;
    // Most boxes lie to one side of a narrow wedge, which one of their corners shows.
    if (is_right_of({right.y > 0 ? low.x : high.x, right.x > 0 ? high.y : low.y}, right) ||
        is_right_of(left, {left.y > 0 ? high.x : low.x, left.x > 0 ? low.y : high.y})) {
        return;
    }
    if (const Point gap = gap_between(low, high, {}); gap != Point{}) {
        if (const std::optional<Wedge> seen = wedge_of_box(low, high).within(look_.wedge)) {
            add(kind, squared(gap), {*seen, box});
        }
    } else if (tree.boxes[box].item != no_index) {
        add(kind, 0, {look_.wedge, box});
    } else {
        add_box(kind, box + 1);
        add_box(kind, tree.boxes[box + 1].after);
    }
}

void Lookout::add_shadow(const Wedge& wedge, std::uint64_t depth_squared) {
    if (const std::optional<Wedge> seen = wedge.within(look_.wedge)) {
        add(Kind::shadow, depth_squared, {*seen});
    }
}

void Lookout::cast_line(const Wedge& ends) {
    const auto [right, left] = ends;
    const Point middle{(right.x + left.x) / 2, (right.y + left.y) / 2};
    if (squared(left - right) <=
            std::max(std::min(squared(right), squared(left)), longest_whole_line_squared) ||
        !is_right_of(right, middle) || !is_right_of(middle, left)) {
        add_shadow(ends, std::max(squared(right), squared(left)));
    } else if (ends.within(look_.wedge)) {
        cast_line({right, middle});
        cast_line({middle, left});
    }
}

/// The sides that face the eye run from right to left. Short ones that follow each other cast one shadow.
void Lookout::cast_piece(GrownObstacles::Piece piece) {
    const auto way_to = [&](std::uint32_t i) { return Point{(*grown_)[piece.point(i)].node.at} - look_.eye; };
    // Where a whole outline starts must not split a shadow, since a mirror changes that.
    for (std::uint32_t i = 0; i < piece.sides && piece.is_whole() && is_right_of(way_to(0), way_to(1)); ++i) {
        piece.first = piece.point(1);
    }
    Point from = way_to(0);
    Point right = from;
    std::uint64_t depth_squared = 0;
    for (std::uint32_t i = 1; i <= piece.sides; ++i) {
        const Point to = way_to(i);
        const bool faces_eye = is_right_of(from, to);
        const bool is_short = faces_eye && squared(to - from) <= longest_whole_line_squared;
        if (depth_squared != 0 && (!is_short || !is_right_of(right, to))) {
            add_shadow({right, from}, std::exchange(depth_squared, 0));
        }
        if (is_short) {
            right = depth_squared == 0 ? from : right;
            depth_squared = std::max({depth_squared, squared(from), squared(to)});
        } else if (faces_eye) {
            cast_line({from, to});
        }
        from = to;
    }
    if (depth_squared != 0) {
        add_shadow({right, from}, depth_squared);
    }
}

/// A circle casts the shadow of a line across it.
void Lookout::cast_wall(const WallEdge& edge) {
    Wedge ends{Point{edge.line.from} - look_.eye, Point{edge.line.to} - look_.eye};
    if (ends.right == ends.left && ends.right != Point{}) {
        const Point across = along(left_of(direction_of(ends.right)), edge.thickness - 2);
        ends = {ends.right - across, ends.left + across};
    }
    if (is_right_of(ends.right, ends.left)) {
        cast_line(ends);
    } else if (edge.thickness != 0 && is_right_of(ends.left, ends.right)) {
        cast_line({ends.left, ends.right});
    }
}

void Lookout::darken(Wedge wedge) {
    const auto first = std::partition_point(shadows_.begin(), shadows_.end(), [&](const Wedge& each) {
        return is_right_of(each.left, wedge.right);
    });
    auto end = first;
    for (; end != shadows_.end() && !is_right_of(wedge.left, end->right); ++end) {
        wedge = {is_right_of(end->right, wedge.right) ? end->right : wedge.right,
                 is_right_of(wedge.left, end->left) ? end->left : wedge.left};
    }
    if (first == end) {
        shadows_.insert(first, wedge);
    } else {
        *first = wedge;
        shadows_.erase(first + 1, end);
    }
}

} // namespace lockhit::detail
