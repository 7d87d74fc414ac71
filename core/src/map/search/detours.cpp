#include "map/search/detours.hpp"

#include <utility>

namespace lockhit::detail {
namespace {

/// Enough for most detours.
constexpr std::int64_t legs_of_a_turn = 1'000;
/// Most goals can be reached, and then the search from the goal is wasted.
constexpr std::int64_t legs_of_an_inward_turn = legs_of_a_turn / 4;
constexpr std::size_t recent_goals = 16;

} // namespace

void Detours::begin(const PreparedMap& map, const WallSet& obstacles, Place start) {
    map_ = &map;
    obstacles_ = &obstacles;
    start_ = start;
    grown_.begin(map, obstacles);
    has_searched_inward_ = false;
    is_in_reach_.clear();
    is_cut_off_.clear();
    cut_off_goals_.clear();
}

bool Detours::reaches(Place goal) {
    if (!is_cut_off_.empty() && is_cut_off_[goal.triangle] != 0 && sees_first_corner(goal)) {
        return false;
    }
    if (!is_plainly_cut_off(goal) && search(goal)) {
        return true;
    }
    cut_off_goals_.push_back(goal.point);
    mark_cut_off(goal);
    return false;
}

bool Detours::is_plainly_cut_off(Place goal) const {
    // A gap that is a few steps too narrow may have let the search from a goal through, so this comes first.
    if (is_exhausted() && outward_.is_plainly_joined_to(goal)) {
        return false;
    }
    const auto sees_goal = [&](Vec2 other) { return are_joined(other, goal.point, map_->walls()); };
    const auto recent = std::span{cut_off_goals_}.last(std::min(cut_off_goals_.size(), recent_goals));
    return (has_searched_inward_ && inward_.is_plainly_joined_to(goal)) ||
           std::any_of(recent.rbegin(), recent.rend(), sees_goal);
}

/// The searches from both ends take turns, so that a goal which is cut off costs about as much as the smaller
/// side. The way is always that of a fresh search from the start, whichever of them ends first.
bool Detours::search(Place goal) {
    using Outcome = DetourSearch::Outcome;
    if (is_exhausted() ? !outward_.is_joined_to(goal) : has_searched_inward_ && inward_.is_joined_to(goal)) {
        return false;
    }
    const auto set_off_inward = [&] {
        if (!std::exchange(has_searched_inward_, true)) {
            inward_.begin(grown_);
        }
        inward_.set_off(goal, start_);
    };
    // After one goal that is cut off, the next may well be too.
    const bool is_inward_first = has_searched_inward_ && !is_exhausted();
    if (is_inward_first) {
        set_off_inward();
        if (inward_.run(legs_of_an_inward_turn) == Outcome::cut_off) {
            return false;
        }
    }
    outward_.begin(grown_);
    outward_.set_off(start_, goal);
    Outcome outcome = outward_.run(is_exhausted() ? INT64_MAX : legs_of_a_turn);
    if (outcome == Outcome::unfinished && !is_inward_first) {
        set_off_inward();
    }
    for (; outcome == Outcome::unfinished; outcome = outward_.run(legs_of_a_turn)) {
        if (inward_.run(legs_of_an_inward_turn) == Outcome::cut_off) {
            return false;
        }
    }
    if (outcome == Outcome::cut_off) {
        is_in_reach_.assign(obstacles_->wall_count(), false);
        for (std::uint32_t edge = 0; edge < obstacles_->edge_count(); ++edge) {
            if (outward_.has_seen(edge)) {
                is_in_reach_[obstacles_->edge(edge).wall] = true;
            }
        }
    }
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
