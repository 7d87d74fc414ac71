#include "lockhit/combat/hit_test.hpp"

#include "lockhit/geometry/shape_text.hpp"
#include "lockhit/math/decimal.hpp"

#include <array>

namespace lockhit {
namespace {

template <auto Last, class... Words>
std::string_view word_among(decltype(Last) value, Words... words) {
    static_assert(sizeof...(words) == static_cast<std::size_t>(Last) + 1);
    return value <= Last ? std::array{words...}[static_cast<std::size_t>(value)] : "";
}

} // namespace

std::string_view to_string(HitTestKind kind) {
    return word_among<HitTestKind::targeted>(kind, "area", "sweep", "pulse", "hold", "targeted");
}

std::string_view to_string(HitOutcome outcome) {
    return word_among<HitOutcome::dropped>(outcome, "hit", "immune", "touched", "held", "evaded", "missed",
                                           "wall", "intercepted", "dodged", "filtered", "already_hit",
                                           "not_selected", "dropped");
}

std::string_view to_string(HitRule rule) {
    return word_among<HitRule::target_if>(rule, "none", "side", "requires", "forbids", "skip_target",
                                          "line_of_sight", "untargetable", "select", "max_targets",
                                          "max_hits", "stop_at_tags", "range", "lifetime", "target_if");
}

std::string to_string(const TestMoment& moment) {
    return '"' + to_string(moment.shape) + "\" --at " + to_string(moment.anchor) + " --heading " +
           to_string(moment.heading) + " --target " + to_string(moment.body.position) + " --body " +
           to_string(moment.body.radius);
}

} // namespace lockhit
