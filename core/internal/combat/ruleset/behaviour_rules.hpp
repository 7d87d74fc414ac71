#pragma once

#include "combat/ruleset/action.hpp"

// What units do by themselves, as data. docs/rules-reference.md says what each key means.
namespace lockhit::detail {

/// One kind of unit that a type attacks. The earlier in its list, the more it is preferred.
struct TargetKind {
    Tags tags;
    Tags defends;
    Condition condition;
    Selection select = Selection::nearest;

    [[nodiscard]] bool answers_calls() const { return !defends.names.empty(); }
};

inline constexpr std::size_t max_target_kinds = 32;

struct Behaviour {
    Fixed notice;
    std::vector<TargetKind> attacks;
    bool keeps_target = true;
    Fixed leash;
    bool escorts = false;
    std::vector<Action> on_leash;
    std::vector<Action> on_return;

    [[nodiscard]] bool acts_by_itself() const { return notice != Fixed{}; }
};

inline constexpr std::size_t max_route_points = 1'000;

struct NamedRoute {
    std::string name;
    PointList points;
    bool loops = false;
};

} // namespace lockhit::detail
