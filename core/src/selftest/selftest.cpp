#include "lockhit/state/simulation.hpp"
#include "selftest/fight.hpp"
#include "selftest/pinned.hpp"

#include <algorithm>

namespace lockhit {
namespace detail {
namespace {

std::string difference_of(const Answer& got, const Answer& pinned, std::string_view figure) {
    const auto text = [figure](const Answer& answer) {
        return "hash " + hash_text(answer.hash) + ", " + std::string{figure} + ' ' +
               std::to_string(answer.figure);
    };
    return got == pinned ? "" : "got " + text(got) + "; expected " + text(pinned);
}

/// Names each shape that differs.
template <class Compute>
std::string difference_of_shapes(const PinnedAnswers& pinned, std::span<const Crowd> crowds,
                                 Compute compute) {
    std::string all;
    for (std::size_t i = 0; i < crowds.size(); ++i) {
        const PinnedShape& shape = pinned.shapes[i];
        if (const std::string one = difference_of(compute(crowds[i]), shape.answer, "hits"); !one.empty()) {
            all += (all.empty() ? "" : ". ") + std::string{shape.kind} + ": " + one;
        }
    }
    return all;
}

} // namespace

SelftestReport selftest_against(const PinnedAnswers& pinned, std::span<const Kernel> kernels) {
    std::vector<SelftestPart> parts{
        {"arithmetic", difference_of(arithmetic_answer(), pinned.arithmetic, "sum of roots")},
        {"trig", difference_of(trig_answer(), pinned.trig, "sum of sines")},
        {"rng", difference_of(rng_answer(), pinned.rng, "chances won")},
        {"hash", difference_of(hash_answer(), pinned.hash, "set bits")}};

    std::vector<Crowd> crowds;
    crowds.reserve(pinned.shapes.size());
    for (const PinnedShape& shape : pinned.shapes) {
        crowds.push_back(crowd_around(shape.text));
    }
    parts.push_back({"shapes", difference_of_shapes(pinned, crowds, single_answer)});
    for (const Kernel& kernel : kernels) {
        const auto compute = [&kernel](const Crowd& crowd) { return kernel_answer(crowd, kernel); };
        parts.push_back(
            {"kernel " + std::string{kernel.name}, difference_of_shapes(pinned, crowds, compute)});
    }
    parts.push_back({"index", difference_of_shapes(pinned, crowds, index_answer)});
    parts.push_back({"sweeps", difference_of(sweeps_answer(crowds), pinned.sweeps, "contacts")});
    parts.push_back({"fight", difference_of(fight_answer(), pinned.fight, "deaths")});
    return {std::move(parts)};
}

} // namespace detail

bool SelftestReport::passed() const {
    return std::all_of(parts.begin(), parts.end(), [](const SelftestPart& part) { return part.passed(); });
}

SelftestReport selftest() {
    return detail::selftest_against(detail::pinned_answers, detail::supported_kernels());
}

} // namespace lockhit
