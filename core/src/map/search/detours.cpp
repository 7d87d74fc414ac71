#include "map/search/detours.hpp"

namespace lockhit::detail {
namespace {

/// Enough for most detours, and to go all through a small yard.
constexpr std::int64_t legs_of_a_short_search = 2'000;
constexpr std::size_t recent_goals = 16;
constexpr std::int64_t legs_for_all_goals = 500'000;

} // namespace

void Detours::begin(const PreparedMap& map, const WallSet& obstacles, Place start) {
    map_ = &map;
    obstacles_ = &obstacles;
    start_ = start;
    is_exhausted_ = false;
    is_limited_ = DetourSearch::may_give_up(map, obstacles);
    is_too_far_ = false;
    work_left_ = legs_for_all_goals;
    is_cut_off_.clear();
    cut_off_goals_.clear();
}

bool Detours::reaches(Place goal) {
    if (!is_cut_off_.empty() && is_cut_off_[goal.triangle] != 0 && sees_first_corner(goal)) {
        return false;
    }
    const auto sees_goal = [&](Vec2 other) {
        --work_left_;
        return are_joined(other, goal.point, map_->walls());
    };
    const auto recent = std::span{cut_off_goals_}.last(std::min(cut_off_goals_.size(), recent_goals));
    if (std::none_of(recent.rbegin(), recent.rend(), sees_goal) && search(goal)) {
        return true;
    }
    cut_off_goals_.push_back(goal.point);
    if (!is_limited_) {
        mark_cut_off(goal);
    }
    return false;
}

Place Detours::add_corners_towards(Vec2 aim, std::vector<Waypoint>& path) {
    outward_.run();
    return outward_.add_corners_towards(aim, path);
}

bool Detours::search(Place goal) {
    using Outcome = DetourSearch::Outcome;
    if (is_exhausted_) {
        work_left_ -= outward_.live_count();
        outward_.aim_at(goal);
        const Outcome outcome = outward_.run();
        is_too_far_ = outcome == Outcome::given_up;
        return outcome == Outcome::found;
    }
    work_left_ -= 4 * legs_of_a_short_search;
    outward_.begin(*map_, *obstacles_, start_, goal, is_limited_);
    Outcome outcome = outward_.run(cut_off_goals_.empty() ? legs_of_a_short_search : 0);
    if (outcome == Outcome::unfinished) {
        inward_.begin(*map_, *obstacles_, goal, start_, is_limited_);
        if (inward_.run(legs_of_a_short_search) == Outcome::cut_off) {
            return false;
        }
        outcome = outward_.run();
    }
    is_exhausted_ = outcome == Outcome::cut_off;
    is_too_far_ = outcome == Outcome::given_up;
    return outcome == Outcome::found;
}

/// A sweep gets through gaps that are a few steps too narrow for a search, so this one is wider. From a
/// wall's very edge, a move may be clear one way alone.
bool Detours::are_joined(Vec2 one, Vec2 other, const WallSet& walls) const {
    const auto is_clear_of = [&](const WallSet& set, std::int64_t more) {
        const Fixed radius = Fixed::from_raw(Clearances{map_->radius}.path + more);
        return is_clear(set, {one, other, radius}) && is_clear(set, {other, one, radius});
    };
    return is_clear_of(*obstacles_, 8) && is_clear_of(walls, 11);
}

bool Detours::sees_first_corner(Place place) const {
    return are_joined(place.point, map_->mesh.triangles().start_of(3 * place.triangle), no_walls());
}

/// Spreads from the place through the triangles that have no obstacle on any edge.
void Detours::mark_cut_off(Place place) {
    const Triangulation& mesh = map_->mesh.triangles();
    is_cut_off_.resize(mesh.edge_count() / 3);
    const auto is_open = [&](std::uint32_t edge) {
        return are_joined(mesh.start_of(edge), mesh.end_of(edge), no_walls());
    };
    waiting_.assign(sees_first_corner(place) ? 1 : 0, place.triangle);
    while (!waiting_.empty()) {
        const std::uint32_t first = 3 * waiting_.back();
        waiting_.pop_back();
        if (is_cut_off_[first / 3] != 0 || !is_open(first) || !is_open(first + 1) || !is_open(first + 2)) {
            continue;
        }
        is_cut_off_[first / 3] = 1;
        for (std::uint32_t edge = first; edge < first + 3; ++edge) {
            if (mesh.border_of(edge) == no_index) {
                waiting_.push_back(mesh.twin_of(edge) / 3);
            }
        }
    }
}

} // namespace lockhit::detail
